import { describe, expect, it } from 'vitest';
import { autopilot } from '../../../src/pilot/autopilot.ts';
import { PILOTS } from '../../../src/modes/pilots.ts';
import { adviceFor } from '../../../src/rules/advice.ts';
import { CLASSIC } from '../../../src/modes/classic/rules.ts';
import { findMission, modeOf } from '../../../src/modes/modes.ts';
import { review } from '../../../src/rules/what-if.ts';
import { madeUp, MIDDLE } from '../sim/flights.ts';
import { flyLogged } from './surveys.ts';

const { idle } = PILOTS;
const burnFrom = (time) => () => (now) => ({ throttle: now.time >= time ? 1 : 0, turn: 0 });

function advise(setup, pilot, par) {
  const { commands } = flyLogged(setup, pilot);
  return adviceFor(setup, (tick) => commands[tick], commands.length, {
    par,
    thrift: modeOf(setup.mission).thrift,
  });
}

const near = (value) => expect.closeTo(value, 1);

describe('advice after a hard arrival', () => {
  const drop = madeUp({ start: { altitude: 60 } });

  it.each([4, 5.05, 7])('says just how much sooner than %d s to burn', (time) => {
    const { kind, seconds } = advise(drop, burnFrom(time));
    expect(kind).toBe('burn-sooner');
    const reason = (sooner) => flyLogged(drop, burnFrom(time - sooner), 30).flight.telemetry.reason;
    expect(reason(seconds)).toBeNull();
    expect(reason(seconds - 0.2)).toBe('sink');
  });

  it('names the altitude for full thrust when there was none', () => {
    const { kind, altitude } = advise(drop, idle);
    expect(kind).toBe('burn-harder');
    expect(altitude).toBeGreaterThan(47);
    expect(altitude).toBeLessThan(51);
  });

  it('blames the lean when the burn began in time', () => {
    const leaning = madeUp({ start: { altitude: 60, angle: -30 } });
    expect(advise(leaning, burnFrom(3))).toEqual({ kind: 'burn-upright', angle: 30 });
  });

  it('admits when nothing could have been done', () => {
    expect(advise(madeUp({ start: { vy: -30 } }), burnFrom(0)).kind).toBe('unstoppable');
  });

  it('tells a tank that was too small from one that was hovered away', () => {
    const holding = (vy) => () => (now) => ({ throttle: now.vy < vy ? 1 : 0, turn: 0 });
    const setup = madeUp({ start: { fuel: 3 } });
    expect(advise(setup, holding(-2)).kind).toBe('out-of-fuel');
    const { kind, seconds } = advise(setup, holding(0));
    expect(kind).toBe('hover-less');
    expect(seconds).toBeCloseTo(10.6, 0);
  });
});

describe('advice after a short hop', () => {
  const pads = [{ x: MIDDLE, width: 20, slope: 0, multiplier: 1 }];
  const hill = (x, width, height) => ({ shapes: [{ kind: 'hill', x, width, height }] });

  it.each([
    [{ vx: -2 }, {}, { kind: 'stop-drift', vx: -2 }],
    [{ vx: 2, x: MIDDLE - 50 }, {}, { kind: 'stay-high', way: near(49.9) }],
    [{ angle: 15 }, {}, { kind: 'level-out', angle: 15 }],
    [{ x: MIDDLE + 10 }, { pads }, { kind: 'missed-pad', way: near(-4.7) }],
    [{}, { hazards: [{ from: 370, to: 405 }] }, { kind: 'boulders', way: near(9.7) }],
    [{}, hill(MIDDLE + 50, 200, 10), { kind: 'slope', slope: near(8.9) }],
    [{}, hill(MIDDLE, 6, 0.7), { kind: 'footing', gap: near(1.4) }],
    [{}, hill(MIDDLE + 2, 2, 3), { kind: 'hull', way: near(0) }],
    [{ vy: -2 }, {}, { kind: 'softer', sink: near(2) }],
    [{ x: MIDDLE + 4 }, { pads }, { kind: 'nearer', metres: near(4) }],
    [{}, { pads }, { kind: 'perfect' }],
  ])('from %o over %j is %o', (start, terrain, advice) => {
    const params = { padsRequired: terrain.pads ? 1 : 0 };
    const setup = madeUp({ params, terrain, start: { altitude: 0.001, ...start } });
    expect(advise(setup, idle)).toEqual(advice);
  });
});

describe('advice', () => {
  it('points to the narrow pad after a fine landing on the wide one', () => {
    expect(advise(CLASSIC.setup(1), autopilot)).toEqual({ kind: 'bolder', multiplier: 3 });
  });

  it('speaks of fuel after a fine landing over par', () => {
    const setup = findMission('apollo11-1').setup(1);
    expect(advise(setup, autopilot, 10).kind).toBe('save-fuel');
    expect(advise(setup, autopilot, 90).kind).toBe('perfect');
  });

  it('has nothing to say of a flight that was given up', () => {
    expect(advise(CLASSIC.setup(1), burnFrom(0)).kind).toBe('unfinished');
  });

  it('skips through a long descent and still reaches the same end', () => {
    const setup = findMission('eagle-pdi').setup(1);
    const { flight, commands } = flyLogged(setup, PILOTS.auto, 1000);
    const again = review(setup, (tick) => commands[tick], commands.length);
    expect(flight.telemetry.status).toBe('landed');
    expect(again.flight.telemetry).toEqual(flight.telemetry);
    expect(again.moments.length).toBeLessThanOrEqual(1200);
  });
});
