import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fuelBurned } from '../../../src/scoring/score.ts';
import { fullThrust } from '../../../src/sim/dynamics.ts';
import { copyFlight, createFlight } from '../../../src/sim/flight.ts';
import { hashFlight } from '../../../src/sim/hash.ts';
import { stepFlight } from '../../../src/sim/step.ts';
import { HOPPER, LUNAR_MODULE } from '../../../src/sim/vehicle.ts';
import { coast, hold, madeUp, MIDDLE } from './flights.ts';

const SEEDED = { seed: 1969, numRuns: 100 };
const between = (min, max) => fc.double({ min, max, noNaN: true });
const anyCraft = fc.constantFrom(LUNAR_MODULE, HOPPER);
const pad = (x, slope = 0) => ({ x, width: 30, slope, multiplier: 1 });
const land = (index) => ({ kind: 'land', pad: index });
const gate = (x, altitude = 20) => ({ kind: 'gate', x, altitude, size: 12 });
const names = ({ events }) =>
  events.map(({ name }) => name).filter((name) => name !== 'contact-light');

/** Just above the first of two pads, with the second still to reach. */
function errand({ start = {}, params = {}, slope = 0, ...rest } = {}) {
  const setup = madeUp({
    params: { padsRequired: 1, enginePower: 3, ...params },
    terrain: { pads: [pad(MIDDLE, slope), pad(MIDDLE + 100)] },
    start: { altitude: 0.1, ...start },
  });
  return { ...setup, goals: [land(1)], ...rest };
}
const rested = (changes) => hold(createFlight(errand(changes)), {}, 60);

/** Straight up a little way, and gently down again. */
function bounce(flight) {
  hold(flight, { throttle: 1 }, 60);
  for (let step = 0; step < 600 && !flight.telemetry.resting; step++) {
    stepFlight(flight, { throttle: Number(flight.telemetry.vy < -0.8), turn: 0 });
  }
  return hold(flight, {}, 1);
}

describe('at rest', () => {
  it('never creeps, sinks or burns fuel with its throttle closed', () => {
    const turns = fc.array(between(-1, 1), { minLength: 1, maxLength: 20 });
    const property = fc.property(
      anyCraft,
      between(-4, 4),
      between(0, 3),
      turns,
      (vehicle, slope, fuelLeak, each) => {
        const flight = rested({ vehicle, slope, params: { fuelLeak } });
        const before = flight.telemetry;
        expect(before.resting).toBe(true);
        for (const turn of each) hold(flight, { turn }, 30);
        expect({ ...flight.telemetry, tick: before.tick, time: before.time }).toEqual(before);
      },
    );
    fc.assert(property, SEEDED);
  });

  it('lifts off only when thrust is more than weight', () => {
    const flight = hold(rested(), { throttle: 0.59 }, 120);
    expect(flight.telemetry).toMatchObject({ resting: true, vy: 0 });
    expect(fuelBurned(flight)).toBeGreaterThan(0);
    expect(hold(flight, { throttle: 0.62 }, 120).telemetry.resting).toBe(false);
    expect(names(flight)).toEqual(['pad', 'lift-off']);
  });

  it('keeps its engine cut after contact until the throttle has been closed', () => {
    const flight = createFlight(errand({ start: { vy: -1 } }));
    expect(hold(flight, { throttle: 1 }, 180).telemetry).toMatchObject({
      resting: true,
      throttle: 0,
    });
    expect(hold(hold(flight, {}, 1), { throttle: 1 }, 60).telemetry.resting).toBe(false);
  });

  it('gets clear with the stick hard over, from any pad', () => {
    const property = fc.property(
      anyCraft,
      between(-4, 4),
      between(-1, 1),
      (vehicle, slope, turn) => {
        const flight = hold(rested({ vehicle, slope }), { throttle: 1, turn }, 300);
        expect(names(flight)).toEqual(['pad', 'lift-off']);
      },
    );
    fc.assert(property, SEEDED);
  });

  it('may try again from beside its pad', () => {
    const flight = rested({ goals: [land(0)], start: { x: MIDDLE + 14 } });
    expect(flight.telemetry).toMatchObject({ status: 'flying', resting: true, done: [false] });
  });

  it('fills up at a depot, and counts the refill as it is burned', () => {
    const flight = hold(rested({ depots: [0], start: { fuel: 10 } }), {}, 300);
    expect([flight.telemetry.fuel, fuelBurned(flight)]).toEqual([100, expect.closeTo(0)]);
    expect(names(flight)).toEqual(['pad', 'refuel']);
  });

  it.each([
    ['dry', { start: { fuel: 0 } }],
    ['late', { deadline: 5 }],
  ])('ends as %s', (reason, changes) => {
    expect(coast(errand(changes), 10).telemetry).toMatchObject({ status: 'crashed', reason });
  });
});

describe('a landing that would break the gear', () => {
  it('breaks it on any pad', () => {
    const tooMuch = fc.oneof(
      between(2.5, 30).map((sink) => [{ vy: -sink }, 'sink']),
      between(1.2, 10).map((vx) => [{ vx }, 'drift']),
      between(10, 25).map((angle) => [{ angle }, 'tilt']),
    );
    const uses = fc.constantFrom(
      {},
      { depots: [0] },
      { goals: [land(0)] },
      { goals: [land(0), land(1)] },
      { goals: [{ kind: 'load', pad: 0, mass: 0.2 }] },
    );
    const property = fc.property(anyCraft, tooMuch, uses, (vehicle, [start, reason], use) => {
      const flight = coast(errand({ vehicle, start, ...use }), 5);
      expect(flight.telemetry.reason).toBe(reason);
      expect(flight.telemetry.done).not.toContain(true);
      expect(names(flight)).toEqual(['touchdown', 'crashed']);
    });
    fc.assert(property, SEEDED);
  });
});

describe('a gate', () => {
  const weightless = (start, goals, anyOrder = false) =>
    errand({ params: { gravity: 0 }, start: { altitude: 16.5, ...start }, goals, anyOrder });

  it('is never missed at any speed, either way, or across the edge of the world', () => {
    const property = fc.property(
      between(1, 2000),
      fc.constantFrom(-1, 1),
      between(0, 800),
      between(-5.9, 5.9),
      (speed, way, x, off) => {
        const start = {
          x: x - way * 0.9 * Math.min(speed, 300),
          vx: way * speed,
          altitude: 16.5 + off,
        };
        expect(coast(weightless(start, [gate(x)]), 1).telemetry.done).toEqual([true]);
      },
    );
    fc.assert(property, { ...SEEDED, numRuns: 500 });
  });

  it.each([10, 23])('does not count from %d m, outside its rim', (altitude) => {
    expect(coast(weightless({ vx: 50, altitude }, [gate(MIDDLE + 10)]), 1).telemetry.done).toEqual([
      false,
    ]);
  });

  it('counts only in its turn, even within one step', () => {
    const goals = [gate(MIDDLE + 20), gate(MIDDLE + 10)];
    const doneBy = (anyOrder) =>
      coast(weightless({ vx: 2000 }, goals, anyOrder), 0.01).telemetry.done;
    expect([doneBy(false), doneBy(true)]).toEqual([
      [true, false],
      [true, true],
    ]);
  });
});

describe('a goal counts once', () => {
  it('however often a gate is passed', () => {
    const property = fc.property(between(900, 2000), fc.boolean(), (vx, anyOrder) => {
      const goals = [gate(100), gate(500), land(1)];
      const setup = errand({
        params: { gravity: 0 },
        start: { altitude: 16.5, vx },
        goals,
        anyOrder,
      });
      expect(names(coast(setup, 4))).toEqual(['gate', 'gate']);
    });
    fc.assert(property, SEEDED);
  });

  it('however often a load is landed by, and the load weighs what it says', () => {
    const property = fc.property(between(0, 0.4), fc.nat(3), (mass, bounces) => {
      const flight = rested({
        goals: [
          { kind: 'load', pad: 0, mass },
          { kind: 'unload', pad: 1, load: 0 },
        ],
      });
      for (let each = 0; each < bounces; each++) bounce(flight);
      expect(names(flight).filter((name) => name !== 'lift-off')).toEqual([
        'load',
        ...Array(bounces + 1).fill('pad'),
      ]);
      expect(fullThrust(flight.params, 100)).toBeCloseTo(3 / (1 + mass));
    });
    fc.assert(property, { ...SEEDED, numRuns: 30 });
  });
});

it('a copy of a flight flies on by itself', () => {
  const flight = rested();
  const [hash, events] = [hashFlight(flight), names(flight)];
  const copy = bounce(copyFlight(flight));
  expect([hashFlight(flight), names(flight)]).toEqual([hash, events]);
  expect(hashFlight(copy)).toBe(hashFlight(bounce(flight)));
});
