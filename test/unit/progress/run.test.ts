import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyOverrides, fly, PILOTS } from '../../../src/engine.ts';
import {
  leastFuel,
  afterFailure,
  afterLanding,
  CRASH_FUEL_COST,
  isRunOver,
  setupOfLeg,
  startRun,
} from '../../../src/progress/run.ts';
import { fuelBurned } from '../../../src/scoring/score.ts';

it('a landing carries score and fuel to the next leg', () => {
  const run = afterLanding({ seed: 5, leg: 2, fuel: 100, score: 100 }, 96, 450);
  expect(run).toEqual({ seed: 5, leg: 3, fuel: 96, score: 550 });
});

it('a failure costs fuel and repeats the leg', () => {
  expect(afterFailure(startRun(5), 96)).toEqual({ ...startRun(5), fuel: 96 - CRASH_FUEL_COST });
  expect(afterFailure(startRun(5), 3).fuel).toBe(0);
});

it('a run is never over while the autopilot could land, nor alive on half of what that burns', () => {
  const property = fc.property(fc.nat(1e6), fc.integer({ min: 1, max: 30 }), (seed, leg) => {
    const run = { ...startRun(seed), leg };
    const burned = fuelBurned(fly(setupOfLeg(run), PILOTS.auto, 300));
    expect([burned, burned / 2].map((fuel) => isRunOver({ ...run, fuel }))).toEqual([false, true]);
  });
  fc.assert(property, { seed: 11, numRuns: 150 });
});

it('the least fuel is within 3 % of the best straight drop that the engine can fly', () => {
  const leg = setupOfLeg(startRun(1));
  const setup = applyOverrides(leg, { 'start.x': leg.targetX, 'start.vx': 0 });
  const burns = Array.from({ length: 100 }, (_, index) => {
    const lateBurn = () => (now) => ({ throttle: Number(now.tick > 150 + index), turn: 0 });
    const flight = fly(setup, lateBurn, 30);
    return flight.telemetry.status === 'landed' ? fuelBurned(flight) : Infinity;
  });
  expect(leastFuel(setup) / Math.min(...burns)).toBeGreaterThan(0.97);
  expect(leastFuel(setup) / Math.min(...burns)).toBeLessThan(1);
});
