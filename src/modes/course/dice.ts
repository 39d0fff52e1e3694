// The seeded choices that a course is made by. Every course is released, so they must never change.

import { wrap } from '../../sim/maths.ts';
import { createRandom } from '../../sim/random.ts';

export interface Dice {
  /** A whole number, from and to. */
  roll: (low: number, high: number) => number;
  pick: <const Items extends readonly [unknown, ...unknown[]]>(items: Items) => Items[number];
  /** Deals a list round, from a place that moves on each week, so no week is like the last. */
  deal: <const Items extends readonly [unknown, ...unknown[]]>(items: Items) => Items[number];
}

export function diceOf(seed: number, week: number): Dice {
  const random = createRandom(seed);
  const roll = (low: number, high: number): number => Math.floor(random.between(low, high + 1));
  const dealt = new Map<unknown, number>();
  return {
    roll,
    pick: (items) => items[roll(0, items.length - 1)] ?? items[0],
    deal(items) {
      const place = (dealt.get(items) ?? week) + (dealt.has(items) ? roll(1, 2) : 0);
      dealt.set(items, place);
      return items[wrap(place, items.length)] ?? items[0];
    },
  };
}
