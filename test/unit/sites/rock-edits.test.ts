import { expect, test } from 'vitest';
import { findMission } from '../../../src/modes/modes.ts';
import { plainSetup, withCraft } from '../../../src/screens/editor/presets.ts';
import { createFlight } from '../../../src/sim/flight.ts';
import { add, changeGoal, move, remove, reorder } from '../../../src/sites/edits.ts';
import { refitFailures, setFailure, setWhen } from '../../../src/sites/failure-edits.ts';
import { decodeSiteLink, encodeSiteLink } from '../../../src/sites/link.ts';
import { boxOf, unwrapper } from '../../../src/sites/objects.ts';
import { buriedIn, flipRock, rockAt, stretchRock } from '../../../src/sites/rock-edits.ts';
import { makeSite } from '../../../src/sites/site.ts';

const plus = (setup, piece, x, y = 90) => add(setup, piece, { x, y }).setup;
const ROCK = { kind: 'rock', index: 0 } as const;
const goal = (index) => ({ kind: 'goal', index }) as const;
const roofed = plus(plainSetup(), 'roof', 400, 200);
const [shape] = roofed.terrain.rocks;
const hopper = withCraft(plainSetup(), 'hopper');

test('rock is put where it is asked for, and leaves no trace when it goes', () => {
  expect([200, 230].map((y) => rockAt(roofed, { x: 400, y }))).toEqual([0, -1]);
  expect(flipRock(roofed, 0)).not.toEqual(roofed);
  expect(flipRock(flipRock(roofed, 0), 0)).toEqual(roofed);
  expect(remove(roofed, ROCK)).toStrictEqual(plainSetup());
});

test('rock keeps its shape at the edge of the world, and through shrinking and growing', () => {
  const atEdge = move(roofed, ROCK, { x: -10, y: 200 });
  expect(boxOf(atEdge.terrain.rocks[0]).right).toBe(800);
  const { left, right } = boxOf(shape);
  expect(move(atEdge, ROCK, { x: (left + right) / 2, y: 200 })).toEqual(roofed);
  const small = stretchRock(roofed, 0, { shape, axis: 'x', size: 10 });
  expect(boxOf(small.terrain.rocks[0])).toEqual({ ...boxOf(shape), left: 395, right: 405 });
  expect(stretchRock(small, 0, { shape, axis: 'x', size: right - left })).toEqual(roofed);
});

test('the editor places as much rock as a link can hold, and no more', () => {
  const full = Array.from({ length: 19 }).reduce((setup) => plus(setup, 'arch', 9), roofed);
  const site = makeSite({ title: '', briefing: '', look: 'pit' }, full);
  expect(decodeSiteLink(encodeSiteLink(site))).toEqual(site);
  expect(add(full, 'arch', { x: 0, y: 0 })).toBe('full');
});

test('what is inside rock is named', () => {
  const gated = plus(plainSetup(), 'gate', 600, 150);
  const places = [
    [350, 152],
    [450, 94],
    [600, 150],
    [450, 130],
  ];
  const buried = places.map(([x, y]) => buriedIn(plus(gated, 'roof', x, y)));
  expect(buried).toEqual(['start', 'pad', 'gate', null]);
});

test('a course that is longer than half the world is laid out along its way', () => {
  const padded = move(plainSetup(), { kind: 'pad', index: 0 }, { x: 200, y: 0 });
  const long = plus(plus(padded, 'gate', 600, 120), 'gate', 50, 120);
  expect([350, 600, 50, 200].map(unwrapper(long))).toEqual([350, 600, 850, 1000]);
});

test('a new hoop takes the pace of the last', () => {
  const slow = plus(hopper, 'gate', 380, 120);
  const fast = changeGoal(slow, 0, { ...slow.goals[0], speed: 14 });
  expect([slow, fast].map((setup) => plus(setup, 'gate', 420, 120).goals[1].speed)).toEqual([
    undefined,
    14,
  ]);
});

test('a failure follows its goal, and outlives it', () => {
  const gated = plus(plus(hopper, 'gate', 380, 120), 'gate', 420, 120);
  const failing = setWhen(setFailure(gated, 0, 'fuelLeak'), 0, { goal: 1 });
  const leak = { parameter: 'fuelLeak', value: 0.6 };
  for (const edited of [
    reorder(failing, 1, -1),
    remove(failing, goal(0)),
    remove(failing, goal(1)),
  ])
    expect(edited.failures).toEqual([{ ...leak, goal: 0 }]);
  expect(remove(remove(failing, goal(1)), goal(0)).failures).toEqual([{ ...leak, time: 10 }]);
  expect(setFailure(failing, 0, null)).toStrictEqual(gated);
});

test('a failed engine lifts 1.25 times the loaded weight, or the edit is refused', () => {
  expect(setFailure(findMission('apollo11-1').setup(1), 0, 'enginePower')).toBe('tooWeak');
  const failing = setFailure(plus(hopper, 'load', 300), 0, 'enginePower');
  const loaded = (mass) =>
    refitFailures(failing, changeGoal(failing, 0, { ...failing.goals[0], mass }));
  expect(failing.failures[0].value).toBe(2.56);
  expect(loaded(0.05).failures).toEqual(failing.failures);
  expect(loaded(0.4).failures[0].value / 1.4 / 1.62).toBeCloseTo(1.252, 3);
  expect(loaded(0.6)).toBe('tooWeak');
  const lander = refitFailures(failing, withCraft(failing, 'lander'));
  expect([createFlight(lander).params.enginePower, lander.failures[0].value]).toEqual([2.7, 2.33]);
});
