import { describe, expect, it } from 'vitest';
import { atan2, cos, ease, roundTo, shortestWay, sin, tan, wrap } from '../../../src/sim/maths.ts';
import { createRandom } from '../../../src/sim/random.ts';

const RADIAN = Math.PI / 180;

function draws(seed, low, high, stream = 0) {
  const random = createRandom(seed, stream);
  return Array.from({ length: 20_000 }, () => random.between(low, high));
}

function worst(errors) {
  return Math.max(...errors.map(Math.abs));
}

describe('trigonometry', () => {
  it('agrees with the built-in sine and cosine to 1e-15', () => {
    const angles = draws(1, -180, 180);
    expect(worst(angles.map((a) => sin(a) - Math.sin(a * RADIAN)))).toBeLessThan(1e-15);
    expect(worst(angles.map((a) => cos(a) - Math.cos(a * RADIAN)))).toBeLessThan(1e-15);
  });

  it('agrees with the built-in tangent on any slope that can be stood on', () => {
    expect(worst(draws(2, -45, 45).map((a) => tan(a) - Math.tan(a * RADIAN)))).toBeLessThan(1e-15);
  });

  it('agrees with the built-in atan2 in every quadrant', () => {
    const ys = draws(3, -10, 10);
    const errors = draws(4, -10, 10).map((x, i) => atan2(ys[i], x) * RADIAN - Math.atan2(ys[i], x));
    expect(worst(errors)).toBeLessThan(1e-15);
  });

  it('is exact at quarter turns, however many', () => {
    expect([sin(90), cos(180), sin(-90), cos(360e6)]).toEqual([1, -1, -1, 1]);
    expect(worst([sin(180), cos(90), sin(360e6)])).toBe(0);
    expect([atan2(0, 0), atan2(1, 0), atan2(0, -1), atan2(-1, 0)]).toEqual([0, 90, 180, -90]);
  });
});

describe('arithmetic on a loop', () => {
  it('wraps into the period, and never onto it', () => {
    expect([wrap(-1, 800), wrap(800, 800), wrap(2401, 800)]).toEqual([799, 0, 1]);
    expect([wrap(-1e-20, 800), wrap(-800, 800)]).toEqual([0, 0]);
  });

  it('takes the short way across the seam', () => {
    expect([shortestWay(790, 10, 800), shortestWay(10, 790, 800)]).toEqual([20, -20]);
  });
});

it('eases from 0 to 1, and stays there outside them', () => {
  expect([-1, 0, 0.5, 1, 2].map(ease)).toEqual([0, 0, 0.5, 1, 1]);
});

it('never rounds to a negative zero, which JSON would lose', () => {
  expect(roundTo(-0.001, 10)).toBe(0);
});

describe('random numbers', () => {
  it('repeat for a seed, and differ between seeds and between streams', () => {
    expect(draws(5, 0, 1)).toEqual(draws(5, 0, 1));
    expect(draws(5, 0, 1)[0]).not.toBe(draws(6, 0, 1)[0]);
    expect(draws(5, 0, 1)[0]).not.toBe(draws(5, 0, 1, 1)[0]);
  });

  it('fill their range evenly', () => {
    const tenths = draws(0, 0, 10).map(Math.floor);
    const counts = Array.from({ length: 10 }, (_, n) => tenths.filter((t) => t === n).length);
    expect(worst(counts.map((count) => count - 2000))).toBeLessThan(150);
  });
});
