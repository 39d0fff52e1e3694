import { expect, it } from 'vitest';
import { turnToward } from '../../../src/sim/steering.ts';
import { flown, hold } from './flights.ts';

function steer(changes, wanted) {
  const flight = flown({ ...changes, params: { gravity: 0, ...changes.params } }, {}, 0);
  return Array.from({ length: 600 }, () => {
    const turn = turnToward(wanted, flight.telemetry, flight.setup.params);
    return hold(flight, { turn }, 1).telemetry.angle;
  });
}

it.each([{}, { turnInertia: 2 }, { leftTurnShare: 0.3 }, { turnInertia: 2, leftTurnShare: 0.3 }])(
  'reaches an angle on either side without overshooting, with %o',
  (params) => {
    for (const wanted of [20, -20]) {
      const angles = steer({ params }, wanted);
      expect(angles.at(-1)).toBeCloseTo(wanted, 1);
      expect(Math.max(...angles.map(Math.abs))).toBeLessThan(20.1);
    }
  },
);

it('takes the short way round where there is no stop', () => {
  const angles = steer({ params: { maxTilt: 180 }, start: { angle: 170 } }, -170);
  expect(Math.min(...angles.map(Math.abs))).toBeGreaterThan(169.9);
  expect(angles.at(-1)).toBeCloseTo(-170, 1);
});

it('asks nothing of thrusters that have no strength', () => {
  expect(steer({ params: { turnRate: 0 } }, 20).at(-1)).toBe(0);
});
