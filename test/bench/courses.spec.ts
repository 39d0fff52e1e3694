// Flies the daily course for three years and on 2,000 other seeds, and prints the table in the manual.

import { expect, test } from '@playwright/test';
import { PILOTS } from '../../src/engine.ts';
import { kindOf } from '../../src/modes/course/course.ts';
import { randomAt } from '../../src/sim/random.ts';
import { days, timeOn } from '../unit/modes/courses.ts';
import { clumsy } from '../unit/pilot/clumsy.ts';

const THREE_YEARS = days(157 * 7);
const OTHERS = Array.from({ length: 2000 }, (_, index) => Math.floor(randomAt(1, index) * 2 ** 32));

const shareOf = (times) => times.filter(Boolean).length / times.length;
const percent = (share) => `${(100 * share).toFixed(1)} %`;
const range = (times) => `${Math.floor(Math.min(...times))} to ${Math.ceil(Math.max(...times))} s`;

test('every day can be finished, and the week gets harder', () => {
  const week = THREE_YEARS.slice(0, 7).map(kindOf);
  const rows = week.map((kind) => {
    const seeds = THREE_YEARS.filter((seed) => kindOf(seed) === kind);
    const [auto, ace, hands] = [PILOTS.auto, PILOTS.ace, clumsy(PILOTS.auto)].map((pilot) =>
      seeds.map((seed) => timeOn(seed, pilot)),
    );
    console.log(
      `${kind}: autopilot ${range(auto)}, ace ${range(ace)}, clumsy ${percent(shareOf(hands))}`,
    );
    return { auto, ace, finished: shareOf(hands) };
  });
  expect(shareOf(rows.flatMap(({ auto, ace }) => [...auto, ...ace]))).toBe(1);
  expect(rows.flatMap(({ auto }) => auto).filter((time) => time < 25 || time > 120)).toEqual([]);
  const finished = rows.map((row) => row.finished);
  expect(finished[0]).toBeGreaterThanOrEqual(0.9);
  expect(finished).toEqual(finished.toSorted((a, b) => b - a));
});

for (const name of ['auto', 'ace']) {
  test(`${name} finishes random courses`, () => {
    const share = shareOf(OTHERS.map((seed) => timeOn(seed, PILOTS[name])));
    console.log(`${name} finishes ${percent(share)} of ${OTHERS.length} random courses.`);
    expect(share).toBeGreaterThanOrEqual(0.995);
  });
}
