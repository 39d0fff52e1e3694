// Properties of contact. The ground is checked here by sampling, with none of the engine's geometry.

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CLASSIC } from '../../../src/modes/classic.ts';
import { createFlight } from '../../../src/sim/flight.ts';
import { createTerrain } from '../../../src/sim/terrain.ts';
import { LUNAR_MODULE } from '../../../src/sim/vehicle.ts';
import { coast, hold, madeUp, MIDDLE } from './flights.ts';

const RUNS = { seed: 1969, numRuns: 120 };
const ROUNDING = 1e-6;
/** Between two looks at the ground, a corner may clip the tip of a peak by less than a stride. */
const GRAZE = 0.1;
const MAX_STEPS = 240;

const seeds = fc.integer({ min: 0, max: 0xffff_ffff });
const between = (low, high) =>
  fc.integer({ min: low * 1000, max: high * 1000 }).map((n) => n / 1000);
const speeds = fc.oneof(between(-3, 3), between(-100, 100), between(-2000, 2000));

const SAMPLES = LUNAR_MODULE.outline.flatMap((from, index) => {
  const to = LUNAR_MODULE.outline[(index + 1) % LUNAR_MODULE.outline.length];
  return [0, 0.2, 0.4, 0.6, 0.8].map((f) => [
    from.x + (to.x - from.x) * f,
    from.y + (to.y - from.y) * f,
  ]);
});

/** How far the deepest part of the outline is inside the ground. */
function depth(terrain, { x, height, angle }) {
  const [s, c] = [Math.sin((angle * Math.PI) / 180), Math.cos((angle * Math.PI) / 180)];
  let deepest = -Infinity;
  for (const [across, up] of SAMPLES) {
    const ground = terrain.heightAt(x + across * c + up * s);
    deepest = Math.max(deepest, ground - (height - across * s + up * c));
  }
  return deepest;
}

function depthAlong(terrain, from, to) {
  if (Math.min(from.height, to.height) > terrain.ceiling + LUNAR_MODULE.span) return -Infinity;
  const short = (way, period) => way - period * Math.round(way / period);
  const [across, up] = [short(to.x - from.x, terrain.width), to.height - from.height];
  const turn = short(to.angle - from.angle, 360);
  const looks = Math.ceil(Math.hypot(across, up) / 0.37) + 1;
  const depths = Array.from({ length: looks }, (_, look) => {
    const f = look / looks;
    const pose = { x: from.x + across * f, height: from.height + up * f };
    return depth(terrain, { ...pose, angle: from.angle + turn * f });
  });
  return Math.max(...depths);
}

/** Classic's ground, which may be made much rougher. */
function ground(seed, roughness) {
  const { terrain } = CLASSIC.setup(seed);
  const rubble = { kind: 'noise', segments: 200, amplitude: roughness };
  return { ...terrain, shapes: [...terrain.shapes, rubble] };
}
const grounds = fc.tuple(seeds, fc.constantFrom(0, 0.5, 3)).map((each) => ground(...each));

it('finds no way through the ground and no NaN, at any attitude and up to 2,000 m/s', () => {
  const starts = fc.record({
    x: between(0, 800),
    altitude: between(0, 20),
    vx: speeds,
    vy: fc.oneof(between(-3, 3), between(-2000, 0)),
    angle: between(-180, 180),
  });
  const commands = fc.record({ throttle: between(0, 1), turn: between(-1, 1) });
  let contacts = 0;
  const property = fc.property(grounds, starts, commands, (terrain, start, command) => {
    const flight = createFlight(madeUp({ params: { maxTilt: 180 }, terrain, start }));
    while (flight.telemetry.status === 'flying' && flight.telemetry.tick < MAX_STEPS) {
      const before = flight.telemetry;
      const now = hold(flight, command, 1).telemetry;
      if (Object.values(now).some(Number.isNaN)) return false;
      if (depth(flight.terrain, now) > ROUNDING) return false;
      if (depthAlong(flight.terrain, before, now) > GRAZE) return false;
    }
    if (flight.touchdown) contacts++;
    return true;
  });
  fc.assert(property, RUNS);
  expect(contacts).toBeGreaterThan(RUNS.numRuns / 2);
});

it('always ends settling, on the ground and never below it', () => {
  const starts = fc.record({
    x: between(0, 800),
    altitude: between(0, 0.5),
    vx: between(-1, 1),
    vy: between(-1, 0),
    angle: between(-9.9, 9.9),
  });
  const outcomes = new Set();
  const property = fc.property(grounds, starts, (terrain, start) => {
    const flight = coast(madeUp({ terrain, start }), 10);
    const { status, reason } = flight.telemetry;
    outcomes.add(reason ?? status);
    expect(status).not.toBe('flying');
    expect(depth(flight.terrain, flight.telemetry)).toBeLessThan(ROUNDING);
    if (status === 'landed') expect(flight.telemetry.altitude).toBeLessThan(ROUNDING);
  });
  fc.assert(property, RUNS);
  expect([...outcomes]).toEqual(expect.arrayContaining(['landed', 'hull', 'slope', 'footing']));
});

it('lands any gentle arrival on either of Classic’s pads', () => {
  const arrivals = fc.record({ altitude: between(0, 0.3), angle: between(-9.9, 9.9) });
  const property = fc.property(
    seeds,
    fc.nat(1),
    between(-2, 2),
    arrivals,
    (seed, n, off, start) => {
      const setup = CLASSIC.setup(seed);
      const x = setup.terrain.pads[n].x + off;
      const flight = coast({ ...setup, start: { ...setup.start, ...start, x, vx: 0 } }, 10);
      expect(flight.telemetry.reason ?? flight.telemetry.status).toBe('landed');
    },
  );
  fc.assert(property, RUNS);
});

it('lays both of Classic’s pads to specification, on ground below its ceiling', () => {
  const property = fc.property(seeds, (seed) => {
    const { pads, heightAt, ceiling } = createTerrain(CLASSIC.setup(seed).terrain);
    expect(pads.map(({ width }) => width)).toEqual([23.625, 14.175]);
    for (const { x, width, height, slope } of pads) {
      expect(Math.abs(slope)).toBeLessThan(5);
      for (const offset of [-width / 2, 0.3, width / 2]) {
        const plane = height + offset * Math.tan((slope * Math.PI) / 180);
        expect(heightAt(x + offset)).toBeCloseTo(plane, 9);
      }
    }
    expect(Math.max(...Array.from({ length: 800 }, (_, x) => heightAt(x)))).toBeLessThan(ceiling);
  });
  fc.assert(property, RUNS);
});

it('meets a wall one post thick at 2,000 m/s, wherever in a step it stands', () => {
  const terrain = { shapes: [{ kind: 'hill', x: MIDDLE, width: 2, height: 50 }] };
  for (let x = 300; x < 334; x++) {
    const { telemetry } = coast(madeUp({ terrain, start: { x, altitude: 20, vx: 2000 } }), 1);
    expect(telemetry.reason).toBe('drift');
    expect(telemetry.x).toBeCloseTo(MIDDLE - 0.6 - LUNAR_MODULE.span / 2, 2);
  }
});
