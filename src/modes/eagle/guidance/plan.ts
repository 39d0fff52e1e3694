// What the computer's programs hand back to it.

export type Program = 'orbit' | 'doi' | 'coast' | 'p63' | 'p64' | 'p65' | 'contact';

/** What a program wants of the lander. */
export interface Demand {
  angle: number;
  throttle: number;
  /** Until the next moment that the player should not miss under time warp. */
  secondsToEvent: number;
}

export interface Burn {
  /** The next burn, while coasting toward it. */
  burnX: number | null;
  secondsToBurn: number | null;
  /** What is left of the descent burn, before it and during it. */
  burnDeltaV: number | null;
}

export const NO_BURN: Burn = { burnX: null, secondsToBurn: null, burnDeltaV: null };

export interface Plan extends Demand, Burn {
  program: Program;
}
