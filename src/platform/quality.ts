// When frames run late, the picture gets plainer. The game never gets slower.

/** The first frames are the dearest, so a device must keep up at this before it is given finer. */
export const FIRST_QUALITY = 0.25;
/** It has this many short windows to do so. */
const TRIAL = { windows: 10, seconds: 0.3 };

const WINDOW_SECONDS = 1.5;
const QUALITY_STEP = 0.25;
/** A little over one frame at 50 Hz, and at the 30 Hz of a phone's low-power mode. */
const LATE_SECONDS = 0.022;
const LOW_POWER_SECONDS = 0.036;
/** After this many windows on time, a finer picture is tried again. */
const CALM_WINDOWS = 20;

/** The function returned takes the length of each frame. */
export function createQualityGovernor(setQuality: (quality: number) => void): (s: number) => void {
  let quality = FIRST_QUALITY;
  let trials = TRIAL.windows;
  let late = LATE_SECONDS;
  let frameAtBest = 0;
  let calmWindows = 0;
  let seconds = 0;
  let frames = 0;

  function judge(frame: number): number {
    if (quality === 1 || trials > 0) frameAtBest = frame;
    if (trials > 0) {
      // A step at a time, since one frame at the finest can hold a slow phone up for long.
      if (frame <= late) trials = quality + QUALITY_STEP < 1 ? trials : 0;
      else trials = quality > FIRST_QUALITY ? 0 : trials - 1;
      return frame > late
        ? Math.max(FIRST_QUALITY, quality - QUALITY_STEP)
        : quality + QUALITY_STEP;
    }
    calmWindows = frame > late ? 0 : calmWindows + 1;
    if (frame <= late) return calmWindows % CALM_WINDOWS === 0 ? quality + QUALITY_STEP : quality;
    if (quality > 0 || frame < 0.9 * frameAtBest || frame > LOW_POWER_SECONDS)
      return quality - QUALITY_STEP;
    // The plainest picture is no quicker, so it is the display that is slow, as in low-power mode.
    late = 1.3 * frame;
    return 1;
  }

  return (elapsed) => {
    seconds += elapsed;
    frames++;
    if (seconds < (trials > 0 ? TRIAL.seconds : WINDOW_SECONDS)) return;
    const next = Math.max(0, Math.min(1, judge(seconds / frames)));
    seconds = frames = 0;
    if (next !== quality) setQuality((quality = next));
  };
}
