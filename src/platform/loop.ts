// The game loop. Frames come at the display's rate, and steps at 60 a second whatever that is.

import { STEP } from '../sim/params.ts';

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

export interface Accumulator {
  /** Adds game time, and gives the number of whole steps that are now due. */
  add(seconds: number): number;
  /** How far the picture is into the next step, from 0 to 1. */
  fraction(): number;
}

export function createAccumulator(): Accumulator {
  // Starting halfway keeps a 60 Hz display's jitter from giving some frames no step and some two.
  let owed = 0.5;
  return {
    add(seconds) {
      owed += seconds / STEP;
      const due = Math.floor(owed);
      owed -= due;
      return due;
    },
    fraction: () => owed,
  };
}
