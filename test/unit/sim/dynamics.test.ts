import { describe, expect, it } from 'vitest';
import { quantise } from '../../../src/sim/command.ts';
import { flown, hold, MIDDLE } from './flights.ts';

describe('the reference figures', () => {
  it('climbs at 0.37833 m/s and burns 0.63292 % in two seconds of full throttle', () => {
    const { vy, fuel } = flown({}, { throttle: 1 }, 120).telemetry;
    expect(vy).toBeCloseTo(0.37833, 5);
    expect(100 - fuel).toBeCloseTo(0.63292, 5);
  });

  it('falls at 1.8 m/s², and moves by the new velocity', () => {
    const { vy, height } = flown({}, {}, 60).telemetry;
    expect(vy).toBeCloseTo(-1.8, 12);
    expect(height).toBeCloseTo(100 - (1.8 * 61) / 120, 10);
  });

  it('turns 11.5° in a tenth of a second, and moves nothing else', () => {
    const turned = flown({}, { turn: 1 }, 6).telemetry;
    const still = flown({}, {}, 6).telemetry;
    expect(turned.angle).toBeCloseTo(11.459, 10);
    expect([turned.x, turned.height, turned.fuel]).toEqual([still.x, still.height, still.fuel]);
  });
});

describe('thrust', () => {
  it.each([1, -1])('goes the way of a turn of %i', (turn) => {
    const { angle, vx, x } = flown({}, { throttle: 1, turn }, 60).telemetry;
    expect(angle).toBe(30 * turn);
    expect([Math.sign(vx), Math.sign(x - MIDDLE)]).toEqual([turn, turn]);
  });

  it('ends with the fuel', () => {
    const flight = flown({ start: { fuel: 0.1 } }, { throttle: 1 }, 120);
    expect(flight.telemetry).toMatchObject({ fuel: 0, throttle: 0 });
    expect(flight.events.map(({ name }) => name)).toEqual(['fuel-out']);
  });

  it('follows the rocket equation as the mass falls', () => {
    const params = { gravity: 0, propellantShare: 0.5, fuelRate: 1 };
    const flight = flown({ params, start: { throttle: 1 } }, { throttle: 1 }, 6100);
    const exhaustSpeed = 2.2 / (0.5 * 0.01);
    expect(flight.telemetry.vy / (exhaustSpeed * Math.log(2))).toBeCloseTo(1, 3);
    expect(flight.deltaV).toBeCloseTo(flight.telemetry.vy, 9);
  });

  it('leaks fuel with the engine off', () => {
    expect(flown({ params: { fuelLeak: 2 } }, {}, 60).telemetry.fuel).toBeCloseTo(98, 10);
  });
});

describe('a throttle with a forbidden band', () => {
  const params = { minThrottle: 0.1, maxPartThrottle: 0.6 };

  it.each([
    [0, 0],
    [0.02, 0.1],
    [0.4, 0.4],
    [0.78, 0.6],
    [0.82, 1],
  ])('answers a command of %f with %f', (throttle, setting) => {
    expect(flown({ params }, { throttle }, 60).telemetry.throttle).toBe(setting);
  });

  it('never runs inside the band on its way up or down, and names each jump', () => {
    const flight = flown({ params }, {}, 0);
    const settings = [1, 0].flatMap((throttle) =>
      Array.from({ length: 30 }, () => hold(flight, { throttle }, 1).telemetry.throttle),
    );
    expect(settings.filter((s) => (s > 0 && s < 0.1) || (s > 0.6 && s < 1))).toEqual([]);
    const names = flight.events.map(({ name }) => name);
    expect(names).toEqual(['ignition', 'throttle-up', 'throttle-down', 'cutoff']);
  });
});

describe('turning', () => {
  it('stops with the command when there is no inertia', () => {
    expect(hold(flown({}, { turn: 1 }, 6), {}, 30).telemetry.angle).toBeCloseTo(11.459, 10);
  });

  it('with inertia, spins up, keeps spinning, and stops when countered', () => {
    const params = { turnInertia: 2, turnRate: 20, maxTilt: 180 };
    const flight = flown({ params }, { turn: 1 }, 60);
    expect(flight.telemetry.spin).toBeCloseTo(10, 10);
    expect(hold(flight, {}, 60).telemetry.spin).toBeCloseTo(10, 10);
    expect(hold(flight, { turn: -1 }, 60).telemetry.spin).toBeCloseTo(0, 10);
    expect(hold(flight, { turn: -1 }, 180).telemetry.spin).toBe(-20);
  });

  it('is weaker to the left by the share given', () => {
    const params = { leftTurnShare: 0.5, turnRate: 20 };
    expect(flown({ params }, { turn: -1 }, 60).telemetry.angle).toBeCloseTo(-10, 10);
    expect(flown({ params }, { turn: 1 }, 60).telemetry.angle).toBeCloseTo(20, 10);
  });

  it('goes right round where there is no stop', () => {
    const params = { maxTilt: 180, turnRate: 270 };
    expect(flown({ params }, { turn: 1 }, 60).telemetry.angle).toBeCloseTo(-90, 10);
  });

  it('comes back from beyond the stop, but goes no further', () => {
    const start = { angle: 50 };
    expect(flown({ start }, { turn: 1 }, 6).telemetry.angle).toBe(50);
    expect(flown({ start }, { turn: -1 }, 6).telemetry.angle).toBeCloseTo(38.541, 10);
  });
});

it('brings a command into range and onto a byte', () => {
  expect(quantise({ throttle: 7, turn: -7 })).toEqual({ throttle: 1, turn: -1 });
  expect(quantise({ throttle: 0.5, turn: 0.5 })).toEqual({ throttle: 128 / 255, turn: 64 / 127 });
});
