import { describe, expect, it } from 'vitest';
import { survey } from '../../../src/experiments/survey.ts';
import { CLASSIC } from '../../../src/modes/classic.ts';
import { MISSIONS } from '../../../src/modes/modes.ts';
import { PILOTS } from '../../../src/modes/pilots.ts';
import { createEar, heightCallout } from '../../../src/pilot/ear.ts';
import { briefingOf, createFlight } from '../../../src/sim/flight.ts';
import { fly } from '../../../src/sim/fly.ts';
import type { Shape } from '../../../src/sim/shapes.ts';
import { madeUp } from '../sim/flights.ts';
import { listeningPilot } from './ear-listener.ts';

/** A plain with a wide pad at x = 100. */
function plain(start, shapes: Shape[] = []) {
  const pads = [{ x: 100, width: 24, slope: 0, multiplier: 1 }];
  const setup = madeUp({
    params: { padsRequired: 1 },
    terrain: { shapes, pads },
    start: { x: 100, altitude: 20, throttle: 0.82, ...start },
  });
  return { ...setup, targetX: 100 };
}

function hear(start, shapes: Shape[] = []) {
  const flight = createFlight(plain(start, shapes));
  return createEar(briefingOf(flight))(flight.telemetry);
}

describe('the tones', () => {
  it('rise a step at a time with the sink rate', () => {
    const steps = [0, 2.2, 3, 3.7, 6].map((sink) => hear({ vy: -sink })?.sink);
    expect(steps).toEqual([-2, -1, 0, 1, 2]);
  });

  it.each([
    ['toward the pad', { x: 40 }, 2],
    ['the short way round the world', { x: 760 }, 2],
    ['against a drift', { vx: 3 }, -2],
    ['back upright over the pad', { angle: -6 }, 1],
    ['no further when the lean is right', { x: 40, angle: 15 }, 0],
  ])('ask for a turn %s', (_, start, lean) => {
    expect(hear(start)?.lean).toBe(lean);
  });

  it('say "over the pad" only when it is safe to come down', () => {
    const starts = [{}, { x: 110 }, { vx: 2 }];
    expect(starts.map((start) => hear(start)?.overPad)).toEqual([true, false, false]);
  });

  it('take a listener over a ridge that is in the way', () => {
    const ridge: Shape = { kind: 'hill', x: 55, width: 50, height: 45 };
    const flight = fly(plain({ x: 0 }, [ridge]), listeningPilot('keys', 0.25), 120);
    expect(flight.telemetry.status).toBe('landed');
  });

  it('lead away from a target among boulders', () => {
    const setup = plain({});
    const terrain = { ...setup.terrain, pads: [], hazards: [{ from: 80, to: 130 }] };
    const params = { ...setup.params, padsRequired: 0 };
    const flight = fly({ ...setup, terrain, params }, listeningPilot('keys', 0.25), 120);
    expect(flight.telemetry.status).toBe('landed');
  });

  it('are silent at orbital speeds', () => {
    expect(hear({ vx: 1600 })).toBeNull();
  });

  // The descents from orbit take long to fly, and end as the one from the high gate does.
  const missions = MISSIONS.filter(
    ({ id, setup }) => !['eagle-pdi', 'eagle-orbit'].includes(id) && !setup(1).other,
  );

  it.each(missions.map((mission) => [mission.id, mission] as const))(
    'guide the last metres of %s and stop when it ends',
    (_, mission) => {
      const flight = fly(mission.setup(1), PILOTS.auto, mission.timeLimit);
      const ear = createEar(briefingOf(flight));
      // The autopilot's touchdown is a good one, so it must not sound like an emergency.
      expect(ear(flight.touchdown!)?.lean).toBeOneOf([-1, 0, 1]);
      expect(ear(flight.telemetry)).toBeNull();
    },
  );
});

describe('a pilot that has only the tones', () => {
  const landingRate = (pilot) =>
    survey({ setup: CLASSIC.setup, pilot, firstSeed: 1, flights: 60, maxTime: 120 }).rate;

  it.each(['apollo11-4', 'apollo12-4', 'apollo16-5', 'apollo17-4'])(
    'finishes the errand %s',
    (id) => {
      const setup = MISSIONS.find((mission) => mission.id === id).setup(2);
      expect(fly(setup, listeningPilot('keys', 0.25), 200).telemetry.status).toBe('landed');
    },
  );

  it.each(['pit-1', 'pit-2', 'pit-4', 'pit-5'])('finds its way round the rock of %s', (id) => {
    const setup = MISSIONS.find((mission) => mission.id === id).setup(1);
    expect(fly(setup, listeningPilot('keys', 0.25), 200).telemetry.status).toBe('landed');
  });

  it.each(['keys', 'stick'] as const)('lands Classic with the %s, 250 ms late', (control) => {
    expect(landingRate(listeningPilot(control, 0.25))).toBeGreaterThanOrEqual(0.8);
  });

  it('fails when they come far too late, so it is the tones that land it', () => {
    expect(landingRate(listeningPilot('keys', 3))).toBeLessThan(0.2);
  });
});

describe('height call-outs', () => {
  it.each([
    [50.1, 49.9, 50],
    [50.1, 50, 50],
    [50, 49.9, null],
    [49.9, 50.1, null],
    [45, 44, null],
    [120, 18, 20],
  ])('from %d to %d call %s', (from, to, called) => {
    expect(heightCallout(from, to)).toBe(called);
  });
});
