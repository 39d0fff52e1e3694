// Dynamic resolution: when frames run late, the picture is drawn at a lower quality, so that the game
// never runs slower.

import { clamp } from '../sim/maths.ts';

/** The first frames are the most expensive, so drawing starts at the lowest quality and works up. */
export const FIRST_QUALITY = 0;
/** While it works up, the frame rate is judged over this many short windows of time. */
const TRIAL = { windows: 10, seconds: 0.3 };

const WINDOW_SECONDS = 1.5;
const QUALITY_STEP = 0.25;
/** A little over one frame at 50 Hz, and at the 30 Hz of a phone's low-power mode. */
const LATE_SECONDS = 0.022;
const LOW_POWER_SECONDS = 0.036;
/** After this many windows on time, a finer picture is tried again. */
const CALM_WINDOWS = 20;

/** The function returned takes the length of each frame, in seconds. */
export function createQualityGovernor(
  setQuality: (quality: number) => void,
): (elapsed: number) => void {
  let quality = FIRST_QUALITY;
  let trials = TRIAL.windows;
  let late = LATE_SECONDS;
  let calmWindows = 0;
  let seconds = 0;
  let frames = 0;

  function judge(frame: number): number {
    if (frame <= late) {
      // A step at a time, since one frame at the finest can hold a slow phone up for long.
      const mayRise = trials > 0 || ++calmWindows % CALM_WINDOWS === 0;
      if (quality + QUALITY_STEP >= 1) trials = 0;
      return mayRise ? quality + QUALITY_STEP : quality;
    }
    calmWindows = 0;
    if (trials > 0) trials = quality > 0 ? 0 : trials - 1;
    // Late even at the plainest, it may be the display that is slow, as in low-power mode.
    else if (quality === 0 && frame <= LOW_POWER_SECONDS) {
      late = 1.1 * frame;
      trials = 1;
    }
    return quality - QUALITY_STEP;
  }

  return (elapsed) => {
    seconds += elapsed;
    frames++;
    if (seconds < (trials > 0 ? TRIAL.seconds : WINDOW_SECONDS)) return;
    const next = clamp(judge(seconds / frames), 0, 1);
    seconds = frames = 0;
    if (next !== quality) setQuality(next);
    quality = next;
  };
}
