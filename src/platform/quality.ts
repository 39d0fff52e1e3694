// When frames run late, the picture gets plainer. The game never gets slower.

const WINDOW_SECONDS = 1.5;
const QUALITY_STEP = 0.25;
/** A little over one frame at 50 Hz. */
const LATE_SECONDS = 0.022;
/** After this many windows on time, a finer picture is tried again. */
const CALM_WINDOWS = 20;

/** The function returned takes the length of each frame. */
export function createQualityGovernor(setQuality: (quality: number) => void): (s: number) => void {
  let quality = 1;
  let late = LATE_SECONDS;
  let frameAtFullQuality = 0;
  let calmWindows = 0;
  let seconds = 0;
  let frames = 0;

  function judge(frame: number): number {
    if (quality === 1) frameAtFullQuality = frame;
    calmWindows = frame > late ? 0 : calmWindows + 1;
    if (frame <= late) return calmWindows % CALM_WINDOWS === 0 ? quality + QUALITY_STEP : quality;
    if (quality > 0 || frame < 0.9 * frameAtFullQuality) return quality - QUALITY_STEP;
    // The plainest picture is no quicker, so it is the display that is slow, as in low-power mode.
    late = 1.3 * frame;
    return 1;
  }

  return (elapsed) => {
    seconds += elapsed;
    frames++;
    if (seconds < WINDOW_SECONDS) return;
    const next = Math.max(0, Math.min(1, judge(seconds / frames)));
    seconds = frames = 0;
    if (next !== quality) setQuality((quality = next));
  };
}
