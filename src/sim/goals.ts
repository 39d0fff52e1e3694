// What a flight must do to count as landed. With no goals, any good landing counts.

import type { Pad } from './terrain.ts';

/** Come to rest on one pad, named by its place in the terrain's list. */
export interface Goal {
  kind: 'land';
  pad: number;
}

/** The pads on which a landing meets every goal. */
export function padsToLandOn(pads: Pad[], goals: Goal[] = []): Pad[] {
  return pads.filter((_, index) => goals.every(({ pad }) => pad === index));
}
