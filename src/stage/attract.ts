// The attract mode, as an arcade machine has: behind the menus, the autopilot makes one landing.

import { RUN_MISSION } from '../modes/modes.ts';
import { randomSeed } from '../navigation/addresses.ts';
import { autopilot } from '../pilot/autopilot.ts';
import { recordFlight } from '../replay/recorder.ts';
import { recordingOf } from '../replay/recording.ts';
import type { SettingsStore } from '../storage/settings.ts';
import { frameOfRecording, sceneOf, type NextFrame, type Stage } from './stage.ts';

/** The landing is joined at this altitude, so that the first thing seen is the best part. */
const JOIN_ALTITUDE = 28;

/** The function returned shows it. If it is already on stage, it carries on. */
export function createAttractMode(stage: Stage, settings: SettingsStore): () => void {
  let nextFrame: NextFrame | null = null;

  return () => {
    const { reducedMotion } = settings.current;
    if (nextFrame && stage.isPlaying(nextFrame) && !reducedMotion) return;
    const setup = RUN_MISSION.setup(randomSeed());
    const recording = recordingOf(recordFlight(setup, autopilot, RUN_MISSION.timeLimit));
    let time = recording.states.find(({ altitude }) => altitude < JOIN_ALTITUDE)?.time ?? 0;
    nextFrame = (elapsed) => {
      time += elapsed;
      const mayStopDrawing = time > recording.result.final.time;
      return {
        ...frameOfRecording(recording, time),
        elapsed,
        showsEdgeArrows: false,
        mayStopDrawing,
      };
    };
    if (reducedMotion) stage.still(sceneOf(setup), nextFrame(0));
    else stage.play(sceneOf(setup), nextFrame);
  };
}
