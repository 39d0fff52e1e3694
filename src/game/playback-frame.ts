// What to draw at any moment of a recording.

import type { Frame } from '../render/scene.ts';
import { commandAt } from '../replay/commands.ts';
import { stateAt } from '../replay/playback.ts';
import type { Recording } from '../replay/recording.ts';

export function frameOfRecording(recording: Recording, time: number): Frame {
  const lander = stateAt(recording, time);
  const { turn } = commandAt(recording.commands, lander.tick);
  return { lander, turn, elapsed: 0, aids: false, pointers: true };
}
