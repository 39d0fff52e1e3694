// What a player has earned on one mission, and what to try for next.

import { medalFor, MEDALS, rankOf, type Medal, type MedalTimes } from '../scoring/medals.ts';
import type { Quickest } from './records.ts';

export type Award =
  /** Star 0 is for finishing. */
  { kind: 'star'; star: number } | { kind: 'medal'; medal: Medal; time: number };

export function medalOf(
  best: Pick<Quickest, 'time' | 'wings'> | undefined,
  times: MedalTimes | null,
): Medal | null {
  return best?.wings ? 'wings' : medalFor(best?.time, times);
}

/** The stars come first, and then the medals. Null once there is nothing left to earn. */
export function nextAward(best: Quickest | undefined, times: MedalTimes | null): Award | null {
  const star = best ? best.stars.indexOf(false) : 0;
  if (star >= 0) return { kind: 'star', star };
  const medal = MEDALS[rankOf(medalOf(best, times))];
  return medal && times ? { kind: 'medal', medal, time: times[medal] } : null;
}
