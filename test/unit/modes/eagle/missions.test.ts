import { describe, expect, it } from 'vitest';
import { disperse } from '../../../../src/modes/eagle/dispersion.ts';
import { EAGLE, eagle } from '../../../../src/modes/eagle/eagle.ts';
import { pdiTime } from '../../../../src/modes/eagle/history.ts';
import { propellantKg } from '../../../../src/modes/eagle/lunar-module.ts';
import { BASE_X, MOON_WIDTH } from '../../../../src/modes/eagle/moon.ts';
import { createFlight } from '../../../../src/sim/flight.ts';

const [, , pdi, orbit] = EAGLE.map((mission) => mission.setup(1));

it('leads from the lesson through the descents, shortest first, to the lift-off', () => {
  const story = [
    'eagle-school',
    'eagle-low-gate',
    'eagle-high-gate',
    'eagle-pdi',
    'eagle-orbit',
    'eagle-liftoff',
    'eagle-rendezvous',
    'eagle-docking',
  ];
  expect(eagle.missions.map(({ id }) => id)).toEqual(story);
  expect(story.map((id) => eagle.after(id, true))).toEqual([
    ...story.slice(1, 6),
    undefined,
    undefined,
    undefined,
  ]);
  expect(eagle.after('eagle-school', false)).toBeUndefined();
});

it('starts PDI 481.1 km short of the site and 14,879 m above the datum', () => {
  const { x, height } = createFlight(pdi).telemetry;
  expect(pdi.targetX + MOON_WIDTH - x).toBe(481_100);
  expect(height).toBeCloseTo(14_879, 6);
});

it('carries the real loads of propellant', () => {
  expect(propellantKg(orbit.params, 100)).toBeCloseTo(8248, 0);
  expect(propellantKg(pdi.params, 50)).toBeCloseTo(8127 / 2, 0);
  expect(pdi.params.propellantShare).toBeCloseTo(0.536, 3);
});

it('has kilometres of relief round the Moon, and a site at the datum', () => {
  const { heightAt, ceiling } = createFlight(pdi).terrain;
  const heights = Array.from({ length: 1000 }, (_, n) => heightAt((n * MOON_WIDTH) / 1000));
  expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(4000);
  expect(ceiling).toBeLessThan(4000);
  expect(Math.abs(heightAt(BASE_X))).toBeLessThan(2.5);
});

it('finds PDI at the first low ignition, not at the descent burn', () => {
  const lit = (time, height, vx) => ({ name: 'ignition', time, height, vx });
  const cut = (time, vx) => ({ name: 'cutoff', time, vx });
  const descentBurn = [lit(60, 111_000, 1629), cut(90, 1607)];
  const braking = [lit(3500, 15_000, 1695), cut(3580, 1500), lit(3600, 9000, 1500)];
  expect(pdiTime('eagle-orbit', [...descentBurn, ...braking], { vx: 0 })).toBe(3500);
  expect(pdiTime('eagle-orbit', descentBurn, { vx: 1607 })).toBe(0);

  const blip = [lit(3000, 20_000, 1690), cut(3001, 1689)];
  expect(pdiTime('eagle-orbit', [...descentBurn, ...blip, ...braking], { vx: 0 })).toBe(3500);
  expect(pdiTime('eagle-orbit', [...descentBurn, ...blip], { vx: 1689 })).toBe(0);
});

describe('dispersion', () => {
  const setups = Array.from({ length: 200 }, (_, seed) => disperse({ ...pdi, seed }));

  it.each([
    ['height', 500, ({ start }) => start.altitude],
    ['range', 5000, ({ start }) => start.x],
    ['forward speed', 5, ({ start }) => start.vx],
    ['climb', 5, ({ start }) => start.vy],
    ['thrust', 0.01, ({ params }) => params.enginePower / pdi.params.enginePower],
  ])('spreads the %s over ±%f', (_name, most, read) => {
    const errors = setups.map((setup) => (read(setup) - read(pdi)) / most);
    expect(Math.max(...errors.map(Math.abs))).toBeLessThanOrEqual(1);
    expect(Math.max(...errors) - Math.min(...errors)).toBeGreaterThan(1.9);
  });

  it('is the same for a seed, and leaves its input alone', () => {
    expect(disperse(pdi)).toEqual(setups[1]);
    expect(pdi).toEqual(EAGLE[2].setup(1));
  });
});
