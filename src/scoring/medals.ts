// Medals for a quick flight. Each is a multiple of the ace's time, and wings are for beating it.

import { roundTo } from '../sim/maths.ts';
import type { Setup } from '../sim/setup.ts';

/** From the easiest to the hardest. */
export const MEDALS = ['bronze', 'silver', 'gold', 'wings'] as const;

export type Medal = (typeof MEDALS)[number];

/** Seconds. The time for wings must be beaten, and the others need only be matched. */
export type MedalTimes = Record<Medal, number>;

/** A flight with goals has more room, since there is more in it to go wrong. */
const MULTIPLES = {
  landing: { bronze: 1.5, silver: 1.15, gold: 1.05 },
  errand: { bronze: 2, silver: 1.5, gold: 1.15 },
};

/** Null where the ace has no time. */
export function medalTimes(
  ace: number | null | undefined,
  { goals, deadline = Infinity }: Pick<Setup, 'goals' | 'deadline'>,
): MedalTimes | null {
  if (!ace) return null;
  const { bronze, silver, gold } = goals?.length ? MULTIPLES.errand : MULTIPLES.landing;
  const times = (multiple: number): number => Math.min(deadline, roundTo(multiple * ace, 100));
  return { bronze: times(bronze), silver: times(silver), gold: times(gold), wings: ace };
}

/** The best that a time earns. A flight that did not land has no time. */
export function medalFor(time: number | null | undefined, times: MedalTimes | null): Medal | null {
  if (typeof time !== 'number' || !times) return null;
  const isEarned = (medal: Medal): boolean =>
    medal === 'wings' ? time < times.wings : time <= times[medal];
  return MEDALS.findLast(isEarned) ?? null;
}

/** 0 for none, and then from 1 for bronze to 4 for wings. */
export function rankOf(medal: Medal | null): number {
  return medal ? MEDALS.indexOf(medal) + 1 : 0;
}
