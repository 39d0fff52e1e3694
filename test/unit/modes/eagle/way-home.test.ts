import fc from 'fast-check';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { disperse } from '../../../../src/modes/eagle/dispersion.ts';
import { FLOWN_HOME, homeEventsOf } from '../../../../src/modes/eagle/history.ts';
import { createHomeComputer } from '../../../../src/modes/eagle/home/computer.ts';
import { WAY_HOME } from '../../../../src/modes/eagle/home/missions.ts';
import { PILOTS } from '../../../../src/modes/pilots.ts';
import { dockingFigures } from '../../../../src/sim/docking/capture.ts';
import { briefingOf, createFlight } from '../../../../src/sim/flight.ts';
import { fly } from '../../../../src/sim/fly.ts';
import { conflictIn, PARAM_RANGES, START_RANGES } from '../../../../src/sim/limits.ts';
import { someOf } from './descents.ts';
import { flyByCues, missionOf, promptHand, RESTING, sloppyHand } from './home-flights.ts';

vi.setConfig({ testTimeout: 60_000, hookTimeout: 60_000 });

const [LIFT_OFF, RENDEZVOUS, DOCKING] = WAY_HOME.map(({ setup }) => setup(1));
const HOLDING = { ...RESTING, hold: true };

describe('the guided flight from lift-off', () => {
  let flight;
  let beforeTpi;
  const warpsNearBurns = new Set();
  beforeAll(() => {
    const pilot = (briefing) => {
      const computer = createHomeComputer(briefing);
      return (now) => {
        const { burn, program, secondsToBurn, maxWarp, command } = computer(now);
        if (burn === 'tpi' && secondsToBurn <= 60) beforeTpi ??= now;
        if (program === 'coast' && secondsToBurn < 3) warpsNearBurns.add(maxWarp);
        return command;
      };
    };
    flight = fly(LIFT_OFF, pilot, 20_000);
  });

  test('has each event once, and no warp just before a burn', () => {
    expect(flight.events.map(({ name }) => name).join(' ')).toBe(
      'lift-off insertion csi cdh tpi braking approach docking docked landed',
    );
    expect([...warpsNearBurns]).toEqual([1]);
  });

  test('agrees with the record', () => {
    const byName = (events) => Object.fromEntries(events.map((event) => [event.name, event]));
    const model = byName(homeEventsOf(flight.events, flight.telemetry, LIFT_OFF));
    const flown = byName(FLOWN_HOME);
    const late = (name) => Math.abs(model[name].time - flown[name].time);
    const off = (name) => Math.abs(model[name].deltaV / flown[name].deltaV - 1);
    expect(late('insertion')).toBeLessThan(5);
    expect(off('insertion')).toBeLessThan(0.015);
    expect(off('csi')).toBeLessThan(0.15);
    expect(off('tpi')).toBeLessThan(0.15);
    expect(flown.braking.time - flown.insertion.time).toBeCloseTo(11_262);
    expect(late('docked')).toBeLessThan(15 * 60);
  });

  test('passes through the start of eagle-rendezvous', () => {
    const start = createFlight(RENDEZVOUS).telemetry;
    const lead = ({ x, other }) => other.x - x;
    expect(Math.abs(lead(start) - lead(beforeTpi))).toBeLessThan(20);
    for (const [name, most] of Object.entries({
      x: 500,
      height: 5,
      vx: 0.02,
      vy: 0.02,
      angle: 0.5,
      fuel: 0.02,
    })) {
      expect(Math.abs(start[name] - beforeTpi[name]), name).toBeLessThan(most);
    }
  });

  test('passes near the start of eagle-docking', () => {
    const start = createFlight(DOCKING);
    const passed = flight.events.find(({ name }) => name === 'docking');
    expect(
      Math.abs(start.telemetry.other.x - start.telemetry.x - (passed.other.x - passed.x)),
    ).toBeLessThan(10);
    for (const [name, most] of Object.entries({
      x: 10_000,
      height: 10,
      vx: 1,
      vy: 1,
      angle: 1,
      fuel: 0.1,
    })) {
      expect(Math.abs(start.telemetry[name] - passed[name]), name).toBeLessThan(most);
    }
    expect(createHomeComputer(briefingOf(start))(start.telemetry).range).toBeCloseTo(150, 0);
    expect(dockingFigures(start.telemetry, briefingOf(start)).offAxis.isWithin).toBe(false);
  });
});

test.each(['eagle-rendezvous', 'eagle-docking'])('both pilots dock %s, dispersed too', (id) => {
  const { setup, timeLimit } = missionOf(id);
  expect(fly(setup(1), PILOTS.auto, timeLimit).telemetry.status).toBe('landed');
  expect(fly(disperse(setup(2)), PILOTS.ace, timeLimit).telemetry.status).toBe('landed');
});

describe('a sloppy hand on the cues', () => {
  test('goes from lift-off to docking in under five real minutes', () => {
    const { outcome, realSeconds } = flyByCues(disperse(LIFT_OFF), sloppyHand(1));
    expect(outcome).toBe('landed');
    expect(realSeconds.docking).toBeGreaterThan(80);
    expect(realSeconds.all).toBeLessThan(300);
  });

  test.each([1, 2, 3, 4])('docks from 150 m in about two minutes, with seed %i', (seed) => {
    const { outcome, realSeconds } = flyByCues(disperse({ ...DOCKING, seed }), sloppyHand(seed));
    expect(outcome).toBe('landed');
    expect(realSeconds.all).toBeLessThan(140);
  });
});

describe('the computer copes with', () => {
  /** Follows the cues, except where `slip` gives a hand of its own. */
  const flyWith = (setup, slip) =>
    flyByCues(setup, (cues, now, briefing) => slip(cues, now) ?? promptHand(cues, now, briefing));

  test('a late lift-off, a gap in the ascent, and no csi at all', () => {
    const { outcome, names } = flyWith(LIFT_OFF, ({ burn }, { time }) =>
      time < 20 || (time > 200 && time < 205) || burn === 'csi' ? RESTING : undefined,
    );
    expect(outcome).toBe('landed');
    expect(names).not.toContain('csi');
  });

  test.each([
    [
      'an intercept that is let go by once',
      (_, { time }) => (time < 100 ? RESTING : undefined),
      'tpi',
    ],
    [
      'an intercept that is 3 m/s short',
      ({ burn, burnDeltaV }) => (burn === 'tpi' && burnDeltaV < 3 ? RESTING : undefined),
      'trim',
    ],
    [
      'an intercept that is 5 m/s over',
      ({ burn, burnDeltaV }, { push }) =>
        burn === 'tpi' && push && burnDeltaV > -5 ? HOLDING : undefined,
      'trim',
    ],
    ['no braking', ({ burn }) => (burn === 'braking' ? RESTING : undefined), 'approach'],
  ])('%s', (_name, slip, remedy) => {
    const { outcome, names } = flyWith(RENDEZVOUS, slip);
    expect(outcome).toBe('landed');
    expect(names).toContain(remedy);
  });

  test('a hand that flies past Columbia', () => {
    let furthest = -Infinity;
    const { outcome } = flyWith(DOCKING, (_, { time, x, other }) => {
      furthest = Math.max(furthest, x - other.x);
      return time < 45 ? { ...RESTING, forward: time < 14 ? 1 : 0 } : undefined;
    });
    expect(furthest).toBeGreaterThan(15);
    expect(outcome).toBe('landed');
  });
});

test.each([
  ['fell-back', LIFT_OFF, (_, { time }) => (time < 60 ? HOLDING : RESTING), 200],
  ['dry', LIFT_OFF, () => HOLDING, 460],
  ['adrift', DOCKING, () => ({ ...RESTING, forward: -1 }), 60],
  ['adrift', DOCKING, () => RESTING, 1800],
])('a flight that goes wrong ends as %s', (reason, setup, hand, seconds) => {
  const { outcome, flight } = flyByCues(setup, hand);
  expect(outcome).toBe(reason);
  expect(flight.telemetry.time).toBeLessThan(seconds);
});

test('long after the moment to lift off, the computer waits for Columbia to come round', () => {
  const flight = fly(LIFT_OFF, PILOTS.idle, 600);
  const { secondsToBurn, maxWarp, command } = createHomeComputer(briefingOf(flight))(
    flight.telemetry,
  );
  expect([maxWarp, command.throttle]).toEqual([1000, 0]);
  // One orbit takes 7,132 s.
  expect(600 + secondsToBurn).toBeCloseTo(7132, -2);
});

test('it gives only finite advice, whatever the parameters and the start', () => {
  const setups = fc.constantFrom(LIFT_OFF, RENDEZVOUS, DOCKING);
  const property = fc.property(
    setups,
    someOf(PARAM_RANGES),
    someOf(START_RANGES),
    (setup, params, start) => {
      const changed = {
        ...setup,
        params: { ...setup.params, ...params },
        start: { ...setup.start, ...start },
      };
      fc.pre(!conflictIn(changed.params));
      const faults = [];
      const pilot = (briefing) => {
        const computer = createHomeComputer(briefing);
        return (now) => {
          const { command, wanted, ...cues } = computer(now);
          const entries = [command, wanted ?? {}, cues, now, now.other].flatMap(Object.entries);
          faults.push(
            ...entries.filter(([, value]) => typeof value === 'number' && !Number.isFinite(value)),
          );
          return command;
        };
      };
      fly(changed, pilot, 1);
      expect(faults.slice(0, 3)).toEqual([]);
    },
  );
  fc.assert(property, { seed: 1969, numRuns: 150 });
});
