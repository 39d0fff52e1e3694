// Warnings at speed and among rock are judged by a pilot who flies on blindly, but does what they say.

import { describe, expect, it } from 'vitest';
import { cueFor } from '../../../src/coach/cue.ts';
import { MISSIONS } from '../../../src/modes/modes.ts';
import { ace } from '../../../src/pilot/ace.ts';
import { autopilot } from '../../../src/pilot/autopilot.ts';
import { createPromptHolder } from '../../../src/play/prompts.ts';
import { briefingOf, createFlight } from '../../../src/sim/flight.ts';
import { hoverThrottle, worldAt } from '../../../src/sim/forecast.ts';
import { cos } from '../../../src/sim/maths.ts';
import { turnToward } from '../../../src/sim/steering.ts';
import { stepFlight } from '../../../src/sim/step.ts';
import { box, hopper } from './hopper.ts';

/** Steps: from a warning to the hand, and between two readings of the display. */
const [DELAY, READING] = [30, 6];

/** It holds its `climb` and its speed until it is warned. Once it has braked, it goes on until it stops. */
function flyBlind(setup, { climb = 0, heeds = true }) {
  const flight = createFlight(setup);
  const said = [];
  const display = createPromptHolder();
  let cue = null;
  let isBraking = false;
  while (flight.state === 'airborne' && flight.telemetry.time < 20) {
    const now = flight.telemetry;
    if (now.tick % READING === 0) cue = cueFor(worldAt(flight, now), now, cue);
    said.push(display(cue && { text: cue, urgent: cue !== 'ready' }, now.time)?.text);
    const heard = heeds && said.at(-DELAY);
    isBraking ||= heard === 'wall' || heard === 'brake';
    if (heard) climb = isBraking ? 0 : now.vy;
    const lean = isBraking ? Math.max(-55, -20 * now.vx) : 0;
    const steady = (hoverThrottle(flight.params, now.fuel) + (climb - now.vy) / 2) / cos(now.angle);
    const told = { roof: 0, rock: 1, hillside: 1, burn: 1, 'burn-briefly': 1 }[heard];
    stepFlight(flight, {
      throttle: told ?? Math.min(1, steady),
      turn: turnToward(lean, now, flight.params),
    });
  }
  return { flight, said: [...new Set(said.filter(Boolean))] };
}

const hill = { kind: 'hill', x: 420, width: 200, height: 45 };
const lip = [box(300, 400, 30, 200)];

describe.each([8, 14, 20, 26])('at %i m/s', (vx) => {
  const start = { x: 300 - 9 * vx, vx };

  it.each([
    ['roof', 'a lip overhead', { rocks: lip }],
    ['rock', 'a ledge below', { rocks: [box(300, 400, -5, 33)] }],
    ['wall', 'a dead end', { rocks: [box(300, 400, -5, 200), box(0, 300, 45, 200)] }],
    ['hillside', 'a hill', { shapes: [{ ...hill, x: 370 }] }],
  ])('"%s" comes in time for %s', (cue, _, terrain) => {
    const setup = hopper({ terrain, start });
    expect(flyBlind(setup, { heeds: false }).flight.telemetry.status).toBe('crashed');
    const { flight, said } = flyBlind(setup, {});
    expect(said[0]).toBe(cue);
    expect(flight.telemetry.status).toBe('flying');
  });

  it('"brake" comes in time to stop at the pad, and not much sooner', () => {
    const pads = [{ x: 400, width: 20, slope: 0, multiplier: 1 }];
    const setup = hopper({
      terrain: { pads, rocks: [box(900, 910, 90, 99)] },
      start: { x: 400 - 8 * vx, vx },
    });
    const { flight, said } = flyBlind({ ...setup, goals: [{ kind: 'land', pad: 0 }] }, {});
    expect(said).toEqual(['brake']);
    expect(Math.abs(flight.telemetry.x - 400)).toBeLessThan(10);
  });

  it('nothing is said on a level course under a low roof', () => {
    const setup = hopper({ terrain: { rocks: [box(0, 900, 38, 60)] }, start: { x: 20, vx } });
    expect(flyBlind(setup, {}).said).toEqual([]);
  });
});

it.each([1, 3, 6])('a climb of %i m/s is warned of the roof in time', (climb) => {
  const setup = hopper({
    terrain: { rocks: [box(0, 900, 40 + 9 * climb, 200)] },
    start: { vy: climb },
  });
  expect(flyBlind(setup, { climb, heeds: false }).flight.telemetry.reason).toBe('rock');
  const { flight, said } = flyBlind(setup, { climb });
  expect(said[0]).toBe('roof');
  expect(flight.telemetry.status).toBe('flying');
});

it.each([15, 30, 60])('full thrust that is held is warned in time of a roof %i m up', (gap) => {
  const setup = hopper({ terrain: { rocks: [box(0, 900, 35 + gap, 200)] } });
  const { flight, said } = flyBlind(setup, { climb: Infinity });
  expect(said[0]).toBe('roof');
  expect(flight.telemetry.status).toBe('flying');
});

it.each([
  ['burn', 90],
  ['burn-briefly', 22],
])('a fall is told "%s" under a roof at %i m', (cue, roof) => {
  const start = { altitude: 12, vy: -5, throttle: 0 };
  const flight = createFlight(hopper({ terrain: { rocks: [box(0, 900, roof, 200)] }, start }));
  expect(cueFor(worldAt(flight, flight.telemetry), flight.telemetry)).toBe(cue);
});

it.each([
  ['brake', -20],
  [null, -50],
])('late for the pad, the cue is %s at a lean of %i°', (cue, angle) => {
  const pads = [{ x: 470, width: 20, slope: 0, multiplier: 1 }];
  const terrain = { pads, rocks: [box(900, 910, 90, 99)] };
  const setup = hopper({ terrain, start: { vx: 18, angle, throttle: 0.5 / cos(angle) } });
  const flight = createFlight({ ...setup, goals: [{ kind: 'land', pad: 0 }] });
  expect(cueFor(worldAt(flight, flight.telemetry), flight.telemetry)).toBe(cue);
});

it('a failure counts from its alarm, before it strikes', () => {
  const flight = createFlight(hopper({ start: { altitude: 40, vy: -8, throttle: 0.5 } }));
  const cueWith = (failures) => {
    const now = { ...flight.telemetry, failures };
    return cueFor(worldAt(flight, now), now);
  };
  expect(cueWith(undefined)).not.toBe('burn');
  expect(cueWith({ enginePower: 2.5 })).toBe('burn');
});

it('the ace and the autopilot are hardly warned on their way through the sprints and the pit', () => {
  const missions = MISSIONS.filter(({ id }) => /^pit-|^apollo.*-6$/.test(id));
  const warnings = [];
  for (const { id, setup } of missions) {
    for (const pilot of [ace, autopilot]) {
      const flight = createFlight(setup(1));
      const control = pilot(briefingOf(flight));
      for (
        let cue = null;
        flight.state !== 'ended';
        stepFlight(flight, control(flight.telemetry))
      ) {
        const [now, before] = [flight.telemetry, cue];
        if (now.tick % READING === 0) cue = cueFor(worldAt(flight, now), now, before);
        // The last metres are a landing like any other, and both pilots brake late there.
        const isLanding = Math.abs(now.vx) < 2 && now.altitude < 12;
        if (cue && cue !== before && cue !== 'ready' && !isLanding)
          warnings.push([id, cue].join(' '));
      }
    }
  }
  console.info(`Warnings in ${2 * missions.length} flights: ${warnings.join(', ')}`);
  expect(missions).toHaveLength(11);
  expect(warnings.length).toBeLessThanOrEqual(4);
});
