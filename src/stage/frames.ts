// Frames, at the display's own rate.

/** A longer frame is a stall, and catching up on it would only throw the player. */
const LONGEST_FRAME = 0.1;

/** Calls `onFrame` with the seconds since the last frame, until the returned function is called. */
export function runFrames(onFrame: (elapsed: number) => void): () => void {
  let last: number | null = null;
  let running = true;
  let request = requestAnimationFrame(function frame(now) {
    onFrame(last === null ? 0 : Math.min(LONGEST_FRAME, (now - last) / 1000));
    last = now;
    // Asked for last, so that an error stops the loop instead of repeating on every frame.
    if (running) request = requestAnimationFrame(frame);
  });
  return () => {
    running = false;
    cancelAnimationFrame(request);
  };
}
