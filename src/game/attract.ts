// The scene behind the menus, as an arcade machine has: the autopilot, landing at one site after another.

import { RUN_MISSION } from '../modes/modes.ts';
import { autopilot } from '../pilot/autopilot.ts';
import { frameOfRecording } from './playback-frame.ts';
import { recordFlight } from '../replay/recorder.ts';
import { recordingOf } from '../replay/recording.ts';
import type { SettingsStore } from '../storage/settings.ts';
import { randomSeed } from './addresses.ts';
import { sceneOf, type NextFrame, type Stage } from './stage.ts';

/** Seconds to stand on the pad before moving on. */
const ADMIRE = 5;
/** The landing is joined here, so that the first thing seen is the best part. */
const JOIN_ALTITUDE = 28;

/** The function returned shows it. If it is already playing, it carries on. */
export function createAttractMode(stage: Stage, settings: SettingsStore): () => void {
  let nextFrame: NextFrame | null = null;

  function showNextSite(): void {
    const setup = RUN_MISSION.setup(randomSeed());
    const recording = recordingOf(recordFlight(setup, autopilot, RUN_MISSION.timeLimit));
    let time = recording.states.find(({ altitude }) => altitude < JOIN_ALTITUDE)?.time ?? 0;
    nextFrame = (elapsed) => {
      time += elapsed;
      if (time > recording.result.final.time + ADMIRE) showNextSite();
      return { ...frameOfRecording(recording, time), elapsed, pointers: false };
    };
    if (settings.current.reducedMotion) stage.still(sceneOf(setup), nextFrame(0));
    else stage.play(sceneOf(setup), nextFrame);
  }

  return () => {
    if (!nextFrame || !stage.isPlaying(nextFrame) || settings.current.reducedMotion) showNextSite();
  };
}
