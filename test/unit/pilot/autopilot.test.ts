import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CLASSIC } from '../../../src/modes/classic.ts';
import { autopilot } from '../../../src/pilot/autopilot.ts';
import { briefingOf, createFlight } from '../../../src/sim/flight.ts';
import { fly } from '../../../src/sim/fly.ts';
import { PARAM_RANGES, START_RANGES } from '../../../src/sim/limits.ts';
import { stepFlight } from '../../../src/sim/step.ts';
import { changed, landingRate, ODD_LANDERS, TIME_LIMIT } from '../experiments/surveys.ts';
import { madeUp, MIDDLE } from '../sim/flights.ts';

const classicWith = (changes) => (seed) => changed(CLASSIC.setup(seed), changes);

describe('the autopilot', () => {
  it('lands Classic', () => {
    expect(landingRate(CLASSIC.setup, autopilot, 80)).toBe(1);
  });

  it.each(ODD_LANDERS)('lands with %o', (params) => {
    expect(landingRate(classicWith({ params }), autopilot, 4)).toBe(1);
  });

  it.each([
    { vx: 20 },
    { vx: -15, altitude: 20 },
    { vx: 0, altitude: 2 },
    { vy: -5, angle: 30 },
    { vy: 15, altitude: 300 },
  ])('takes over at %o', (start) => {
    expect(landingRate(classicWith({ start }), autopilot, 4)).toBe(1);
  });

  it('rights a lander that is upside down', () => {
    const setup = classicWith({ params: { maxTilt: 180 }, start: { angle: 170, altitude: 120 } });
    expect(landingRate(setup, autopilot, 4)).toBe(1);
  });

  it('never lands with an engine weaker than gravity', () => {
    expect(landingRate(classicWith({ params: { enginePower: 1.7 } }), autopilot, 10)).toBe(0);
  });

  it('takes the pad nearest to the place that is wished for', () => {
    const setup = CLASSIC.setup(1);
    const { x } = setup.terrain.pads[1];
    const wishing = (briefing) => autopilot(briefing, { aimX: x + 12 });
    const { telemetry } = fly(setup, wishing, TIME_LIMIT);
    expect(telemetry.status).toBe('landed');
    expect(telemetry.x).toBeCloseTo(x, 0);
  });

  it('climbs over a ridge that is higher than its start', () => {
    const terrain = { shapes: [{ kind: 'hill', x: MIDDLE - 60, width: 50, height: 50 }] };
    const setup = madeUp({ terrain, start: { x: MIDDLE - 120, altitude: 10, vx: 3 } });
    const { telemetry } = fly(setup, autopilot, TIME_LIMIT);
    expect(telemetry.status).toBe('landed');
    expect(telemetry.x).toBeCloseTo(MIDDLE, 0);
  });

  it.each([
    ['among boulders', { hazards: [{ from: MIDDLE - 20, to: MIDDLE + 40 }] }],
    ['on a slope', { shapes: [{ kind: 'hill', x: MIDDLE + 15, width: 60, height: 12 }] }],
  ])('lands beside a target that is %s', (_, terrain) => {
    const { telemetry } = fly(madeUp({ terrain }), autopilot, TIME_LIMIT);
    expect(telemetry.status).toBe('landed');
    expect(Math.abs(telemetry.x - MIDDLE)).toBeLessThan(35);
  });

  it('lands more firmly when a leak leaves no time to land softly', () => {
    const leaking = fly(madeUp({ params: { fuelLeak: 4.1 } }), autopilot, TIME_LIMIT);
    const sound = fly(madeUp(), autopilot, TIME_LIMIT);
    expect(leaking.telemetry.status).toBe('landed');
    expect(leaking.touchdown.vy).toBeLessThan(sound.touchdown.vy - 0.3);
  });

  it.each([3, 10, 60, 500])('drops %i m on at most 1.10 times the least fuel', (altitude) => {
    const flight = fly(madeUp({ start: { altitude } }), autopilot, TIME_LIMIT);
    const { gravity, enginePower, fuelRate } = flight.setup.params;
    // The least fuel is a free fall, then full thrust to contact (Meditch, 1964).
    const braking = enginePower - gravity;
    const sink = -flight.touchdown.vy;
    const ignition = Math.sqrt((2 * braking * altitude + sink ** 2) / (1 + braking / gravity));
    const least = ((ignition - sink) / braking) * fuelRate;
    expect(flight.telemetry.status).toBe('landed');
    expect((100 - flight.telemetry.fuel) / least).toBeLessThan(1.1);
  });

  it('gives finite commands for any parameters and start', () => {
    const within = (ranges) =>
      fc.record(
        Object.fromEntries(
          Object.entries(ranges).map(([name, [min, max]]) => [
            name,
            fc.oneof(fc.constantFrom(min, max), fc.double({ min, max, noNaN: true })),
          ]),
        ),
      );
    const property = fc.property(within(PARAM_RANGES), within(START_RANGES), (params, start) => {
      const flight = createFlight(classicWith({ params: { ...params, radius: 0 }, start })(1));
      const control = autopilot(briefingOf(flight));
      for (let step = 0; step < 30; step++) {
        const command = control(flight.telemetry);
        if (!Number.isFinite(command.throttle + command.turn)) return false;
        stepFlight(flight, command);
      }
      return true;
    });
    fc.assert(property, { seed: 11, numRuns: 250 });
  });
});
