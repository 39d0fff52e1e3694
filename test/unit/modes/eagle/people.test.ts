// The computer with a modelled person aboard, who is late, coarse, and now and then plain wrong.

import { inspect } from 'node:util';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createComputer } from '../../../../src/modes/eagle/guidance/computer.ts';
import { createFlight } from '../../../../src/sim/flight.ts';
import { fly } from '../../../../src/sim/fly.ts';
import { PARAM_RANGES, START_RANGES } from '../../../../src/sim/limits.ts';
import { turnToward } from '../../../../src/sim/steering.ts';
import { between, descend, inP66, setupOf, sloppyHand, someOf, STARTS } from './descents.ts';

const engineOff = () => ({ throttle: 0, turn: 0 });
const burning =
  (angle, throttle) =>
  (now, _cues, { params }) => ({ throttle, turn: turnToward(angle, now, params) });
const wandering =
  (angle, sink) =>
  (now, _cues, { params }) =>
    inP66(now, params, { angle, sink });

/** The Moon without its relief, where only the orbit matters: it is quicker to fly over. */
function overSmoothMoon(id) {
  const setup = setupOf(id);
  const { telemetry } = createFlight(setup);
  const start = { ...setup.start, altitude: telemetry.height };
  return { ...setup, start, terrain: { ...setup.terrain, shapes: [] } };
}

it.each(STARTS)('following the cues sloppily lands %s on the aim point', (id) => {
  const { outcome, cues, flight } = descend(
    id === 'eagle-orbit' ? overSmoothMoon(id) : setupOf(id),
    sloppyHand(1),
  );
  expect(outcome).toBe('landed');
  expect(Math.abs(flight.telemetry.x - cues.aimX)).toBeLessThan(5);
  expect(Math.abs(cues.aimX - flight.setup.targetX)).toBeLessThan(400);
});

describe('in orbit', () => {
  const ONE_ORBIT = 7000;

  it.each([
    ['misses the descent burn', 'eagle-orbit', between(0, 400, engineOff), 1],
    ['cuts the burn a little short', 'eagle-orbit', between(81, 400, engineOff), 0],
    ['burns twice too long', 'eagle-orbit', between(70, 100, burning(-90, 0.4)), 0],
    ['ignites 20 s late', 'eagle-pdi', between(0, 20, engineOff), 0],
    ['misses PDI', 'eagle-pdi', between(0, 60, engineOff), 1],
  ])('someone who %s still lands at the site', (_name, id, hand, orbitsLost) => {
    const { outcome, pastTarget, flight } = descend(overSmoothMoon(id), hand);
    expect(outcome).toBe('landed');
    expect(Math.abs(pastTarget)).toBeLessThan(5);
    expect(Math.floor(flight.telemetry.time / ONE_ORBIT)).toBe(orbitsLost);
  });

  it('someone who burns in the wrong place lands from that orbit’s low point', () => {
    const hand = (now, ...rest) =>
      now.time < 1500 ? engineOff() : between(1500, 1519, burning(-90, 0.4))(now, ...rest);
    const { outcome, pastTarget } = descend(overSmoothMoon('eagle-orbit'), hand);
    expect(outcome).toBe('landed');
    expect(pastTarget).toBeGreaterThan(2e6);
  });
});

it.each([
  ['shutting the engine off', 'eagle-pdi', between(50, 80, engineOff)],
  ['turning upside down', 'eagle-pdi', between(350, 360, burning(170, 0.3))],
  ['braking too hard', 'eagle-pdi', between(450, 480, burning(-90, 1))],
  ['sailing past the site', 'eagle-high-gate', between(0, 60, wandering(0, 20))],
  ['stopping far short', 'eagle-high-gate', between(0, 60, wandering(-50, 0))],
  ['hovering over the boulders', 'eagle-high-gate', between(125, 185, wandering(-5, 0))],
  ['drifting on for two minutes', 'eagle-low-gate', between(0, 120, wandering(0, 0))],
  ['flying backward', 'eagle-low-gate', between(0, 50, wandering(-30, 1))],
  ['skimming the ground', 'eagle-low-gate', between(0, 30, wandering(0, 4))],
  ['falling for 7 s', 'eagle-low-gate', between(0, 7, engineOff)],
  ['climbing at full thrust', 'eagle-low-gate', between(0, 8, burning(0, 1))],
  ['sliding at the last moment', 'eagle-low-gate', between(112, 118, wandering(15, 0.6))],
])('lands when handed back after %s', (_name, id, hand) => {
  expect(descend(setupOf(id), hand).outcome).toBe('landed');
});

it('gives only finite advice, whatever the parameters and the start', () => {
  const changes = [someOf(PARAM_RANGES), someOf(START_RANGES)];
  const property = fc.property(fc.constantFrom(...STARTS), ...changes, (id, params, start) => {
    const setup = setupOf(id, start);
    const pilot = (briefing) => {
      const computer = createComputer(briefing);
      return (now) => {
        const { command, ...cues } = computer(now);
        const numbers = Object.values({ ...command, ...cues }).filter((v) => typeof v === 'number');
        if (!numbers.every(Number.isFinite)) throw new Error(inspect({ command, cues }));
        return command;
      };
    };
    fly({ ...setup, params: { ...setup.params, ...params } }, pilot, 3.5);
  });
  fc.assert(property, { seed: 1969, numRuns: 60 });
});
