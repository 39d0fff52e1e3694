import { expect, test } from 'vitest';
import { LONG_AGO, shakeOf, stepCraft } from '../../../src/render/craft/craft.ts';
import { stepExhaust, type Exhaust } from '../../../src/render/craft/exhaust.ts';
import { film, frameOf } from './scenes.ts';

test.each([
  [1, 32, 30],
  [1, 128, 30],
  [0.5, 64, 15],
  [0, 64, 0],
])('throttle %d at %d Hz lets out %d particles in half a second', (throttle, rate, count) => {
  const exhaust: Exhaust = { particles: [], pending: 0 };
  for (let frame = 0; frame < rate / 2; frame++)
    stepExhaust(exhaust, { throttle, angle: 0 }, 1 / rate);
  expect(exhaust.particles).toHaveLength(count);
});

test('exhaust goes down and left from a lander that leans right, and then dies out', () => {
  const exhaust: Exhaust = { particles: [], pending: 0 };
  stepExhaust(exhaust, { throttle: 1, angle: 30 }, 0.2);
  expect(exhaust.particles.filter(({ x, y }) => x < 0 && y < 0)).toHaveLength(12);
  stepExhaust(exhaust, { throttle: 0, angle: 30 }, 1);
  expect(exhaust.particles).toEqual([]);
});

const { frames } = film('classic', 'idle');
const crashed = frames.at(-1)!.lander;

function afterCrash(seconds: number) {
  let craft = stepCraft(null, frames[0]!);
  for (let time = 0; time < seconds; time += 0.02) craft = stepCraft(craft, frameOf(crashed, 0.02));
  return craft;
}

test('a crash freezes, then shakes, then is still', () => {
  const shakes = [0.1, 0.2, 1].map((seconds) => shakeOf(afterCrash(seconds), crashed));
  expect(shakes.map(({ x, y }) => Math.hypot(x, y) > 0)).toEqual([false, true, false]);
});

test('a seek shows an ending at the time that the frame gives, or else finished', () => {
  expect(stepCraft(null, { ...frameOf(crashed), secondsOver: 2 }).secondsOver).toBe(2);
  expect(stepCraft(null, frameOf(crashed)).secondsOver).toBe(LONG_AGO);
});

test('a lander in the wrong place stays whole', () => {
  expect(stepCraft(null, frameOf({ ...crashed, reason: 'off-pad' })).secondsBroken).toBe(0);
});
