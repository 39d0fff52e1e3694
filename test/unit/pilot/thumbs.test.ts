// The ace can be beaten. After a change to a mission or to the ace: node tools/find-thumbs.js

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fly, MISSIONS, PILOTS } from '../../../src/engine.ts';
import { STEPS_PER_SECOND } from '../../../src/sim/params.ts';
import { flyByThumbs, THUMBS_FILE } from './thumbs.ts';

const FOUND = JSON.parse(readFileSync(THUMBS_FILE, 'utf8'));

/** In any one second. A move of both thumbs is two changes, and so is the first touch. */
function mostChanges(moves) {
  const ticks = moves.flatMap(([tick, ...thumbs], index) =>
    thumbs.filter((place, thumb) => place !== moves[index - 1]?.[thumb + 1]).map(() => tick),
  );
  const inSecondFrom = (from) =>
    ticks.filter((tick) => tick >= from && tick < from + STEPS_PER_SECOND);
  return Math.max(...ticks.map((from) => inSecondFrom(from).length));
}

test('the stick and the lever are counted together', () => {
  expect(
    mostChanges([
      [0, 1, 0],
      [20, 0, 1],
      [40, 1, 0],
      [100, 1, 1],
    ]),
  ).toBe(6);
});

test.each(MISSIONS.filter(({ kind }) => kind === 'campaign'))(
  'thumbs beat the ace on $id, with at most five changes a second',
  ({ id, setup, timeLimit }) => {
    const moves = FOUND[id];
    expect(moves, 'Run node tools/find-thumbs.js').toBeDefined();
    expect(mostChanges(moves)).toBeLessThanOrEqual(5);
    const { telemetry, touchdown } = flyByThumbs(setup(1), moves, timeLimit);
    expect(telemetry.status).toBe('landed');
    expect(touchdown.time).toBeLessThan(fly(setup(1), PILOTS.ace, timeLimit).touchdown.time);
  },
);
