import { describe, expect, it } from 'vitest';
import {
  hoverThrottle,
  predictBraking,
  predictPath,
  survivableSink,
  worldOf,
} from '../../../src/sim/forecast.ts';
import { DEFAULT_PARAMS, STEP } from '../../../src/sim/params.ts';
import { flown, hold, MIDDLE } from './flights.ts';

describe('the predicted path', () => {
  it('is the flight itself when its steps are the flight’s', () => {
    const flight = flown({ start: { vx: 3, angle: 10 } }, {}, 0);
    const command = { throttle: 1, turn: 0 };
    const plan = { command, steps: 200, secondsPerStep: STEP };
    const path = predictPath(worldOf(flight), flight.telemetry, plan);
    expect(path.at(-1)).toEqual(hold(flight, command, 200).motion);
  });

  it('ends at the ground', () => {
    const flight = flown({}, {}, 0);
    const plan = { command: { throttle: 0, turn: 0 }, steps: 500, secondsPerStep: 0.1 };
    const path = predictPath(worldOf(flight), flight.telemetry, plan);
    expect(path.filter(({ height }) => height < 0)).toEqual([path.at(-1)]);
  });

  it.each([
    [
      'a roof',
      { vy: 6 },
      [
        [-50, 70],
        [50, 70],
        [0, 80],
      ],
    ],
    [
      'a wall thinner than its step',
      { vx: 25 },
      [
        [61, 0],
        [61.5, 0],
        [61, 200],
      ],
    ],
  ])('ends at %s, in the step in which the flight does', (_, speed, corners) => {
    const rocks = [corners.map(([way, height]) => ({ x: MIDDLE + way, height }))];
    const start = { x: MIDDLE, altitude: 40, throttle: 1, ...speed };
    const flight = flown({ terrain: { rocks }, start }, {}, 0);
    const plan = { command: { throttle: 1, turn: 0 }, steps: 50, secondsPerStep: 0.5 };
    const path = predictPath(worldOf(flight), flight.telemetry, plan);
    const { reason, time } = hold(flight, plan.command, 1500).telemetry;
    expect(reason).toBe('rock');
    expect(path.length - 1).toBe(Math.ceil(time / 0.5));
  });
});

describe('the braking forecast', () => {
  const falling = (steps) => flown({ start: { altitude: 60 } }, {}, steps);

  it('says where full thrust stops the fall', () => {
    const flight = falling(120);
    const { height, sink } = predictBraking(worldOf(flight), flight.telemetry);
    while (flight.telemetry.vy < 0) hold(flight, { throttle: 1 }, 1);
    expect(sink).toBe(0);
    expect(Math.abs(height - flight.telemetry.height)).toBeLessThan(0.5);
  });

  it('says how hard the lander hits after four seconds of falling from 60 m', () => {
    const flight = falling(240);
    const { sink } = predictBraking(worldOf(flight), flight.telemetry);
    expect(hold(flight, { throttle: 1 }, 3000).telemetry.reason).toBe('sink');
    expect(Math.abs(sink + flight.touchdown.vy)).toBeLessThan(0.1);
  });

  it('counts a delay as more falling', () => {
    const flight = falling(120);
    expect(predictBraking(worldOf(flight), flight.telemetry, 2).sink).toBeGreaterThan(2.5);
  });
});

it('hovers at 82 % throttle', () => {
  expect(hoverThrottle(DEFAULT_PARAMS, 100)).toBeCloseTo(0.818, 3);
});

it.each([
  [0.99, 'landed'],
  [1.01, 'crashed'],
])('at %f of the survivable sink, full thrust has %s', (share, status) => {
  const vy = -share * survivableSink(DEFAULT_PARAMS, 100, 30);
  const flight = flown({ start: { altitude: 30, vy, throttle: 1 } }, { throttle: 1 }, 1200);
  expect(flight.telemetry.status).toBe(status);
});
