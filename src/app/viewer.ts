// Plays a recording: it draws the stored states and runs no physics.

import '../ui/styles/pages.css';
import { commandAt } from '../replay/commands.ts';
import { stateAt } from '../replay/playback.ts';
import type { Recording } from '../replay/recording.ts';
import type { Frame } from '../render/scene.ts';
import { briefingOf, createFlight } from '../sim/flight.ts';
import { showScreen } from '../ui/screen.ts';
import { createTransport } from '../ui/screens/transport.ts';
import type { Game, Page } from './game.ts';
import { linkOf, missionOf, saveRecording } from './links.ts';
import { goTo } from './navigation.ts';

const SPEEDS = { flat: [1, 2, 4, 0.25, 0.5], round: [1, 4, 20, 100, 1000, 0.5] };
/** Seconds that the picture goes on after the end, for the dust and wreckage to settle. */
const EPILOGUE = 4;

export function viewerPage(
  { stage }: Game,
  recording: Recording,
  outcome: string,
  share?: () => unknown,
): Page {
  const { setup, commands, result } = recording;
  const duration = result.final.time;
  const speeds = setup.params.radius > 0 ? SPEEDS.round : SPEEDS.flat;
  // Never stepped: it is only there to describe the ground.
  const unflown = createFlight(setup);
  let time = 0;
  let speed = 1;
  let isPlaying = true;
  let secondsSinceEnd = 0;

  const transport = createTransport(recording, outcome, {
    toggle,
    share,
    seek(to) {
      time = to;
      secondsSinceEnd = 0;
      stage.still({ ...frame(0), jumped: true });
      if (isPlaying) stage.play(direct);
    },
    nextSpeed() {
      speed = speeds[(speeds.indexOf(speed) + 1) % speeds.length] ?? 1;
      frame(0);
    },
    race: () => goTo(`#/race/${linkOf(recording)}`),
    save: () => saveRecording(recording),
  });

  function frame(elapsed: number): Frame {
    const lander = stateAt(recording, time);
    const command = commandAt(commands, lander.tick);
    transport.show({ lander, command, time, speed, isPlaying: isPlaying && time < duration });
    const turn = time < duration ? command.turn : 0;
    return { lander, turn, elapsed, aids: false, pointers: true };
  }

  function direct(elapsed: number): Frame {
    time = Math.min(duration, time + elapsed * speed);
    if (time === duration) secondsSinceEnd += elapsed;
    if (secondsSinceEnd > EPILOGUE) stage.play(null);
    return frame(elapsed);
  }

  function toggle(): void {
    const isAtEnd = time >= duration;
    isPlaying = isAtEnd || !isPlaying;
    if (isAtEnd) time = secondsSinceEnd = 0;
    stage.still({ ...frame(0), jumped: isAtEnd });
    if (isPlaying) stage.play(direct);
  }

  showScreen(transport.element, () => goTo('#/'));
  stage.setScene(setup, missionOf(setup));
  frame(0);
  stage.play(direct);
  return {
    act: (action) => action === 'pause' && toggle(),
    flight: () => ({ briefing: briefingOf(unflown), telemetry: stateAt(recording, time) }),
    leave: () => stage.play(null),
  };
}
