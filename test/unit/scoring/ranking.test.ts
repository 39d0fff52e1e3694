import { expect, it } from 'vitest';
import { rankFlights } from '../../../src/scoring/ranking.ts';

const placings = (...flights) =>
  rankFlights(flights, ([, time, hash]) => ({ time, hash })).map(({ entry, rank, copyOf }) => [
    entry[0],
    rank,
    copyOf?.[0],
  ]);

it('ranks by time, shares a rank between equal times, and leaves the rest unranked in their order', () => {
  expect(placings(['x', null], ['c', 9], ['a', 7], ['y', null], ['b', 7])).toEqual([
    ['a', 1, undefined],
    ['b', 1, undefined],
    ['c', 3, undefined],
    ['x', null, undefined],
    ['y', null, undefined],
  ]);
});

it('points each copy of a flight at the first, and takes no equal time for a copy', () => {
  expect(placings(['a', 7, '1'], ['b', 7, '2'], ['c', 7, '1'], ['d', null, '1'])).toEqual([
    ['a', 1, undefined],
    ['b', 1, undefined],
    ['c', 1, 'a'],
    ['d', null, 'a'],
  ]);
});
