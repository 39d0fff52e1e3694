import { describe, expect, it } from 'vitest';
import { adviceFor, DIRECT_THROTTLE } from '../../../src/coach/advice.ts';
import { review } from '../../../src/coach/what-if.ts';
import { CLASSIC } from '../../../src/modes/classic.ts';
import { findMission, modeOf } from '../../../src/modes/modes.ts';
import { PILOTS } from '../../../src/modes/pilots.ts';
import { autopilot } from '../../../src/pilot/autopilot.ts';
import { IDLE } from '../../../src/sim/command.ts';
import { changed, flyLogged } from '../experiments/surveys.ts';
import { madeUp, MIDDLE } from '../sim/flights.ts';
import { flyBy, follow } from './following.ts';

const { idle } = PILOTS;
const burnFrom = (time) => () => (now) => ({ throttle: now.time >= time ? 1 : 0, turn: 0 });

function advise(setup, pilot, par) {
  const { commands } = flyLogged(setup, pilot);
  const flown = review(setup, (tick) => commands[tick] ?? IDLE, commands.length);
  return adviceFor(flown, DIRECT_THROTTLE, { par, fuelScore: modeOf(setup.mission).fuelScore });
}

const near = (value) => expect.closeTo(value, 1);
const holding = (vy) => () => (now) => ({ throttle: now.vy < vy ? 1 : 0, turn: 0 });

describe('advice after a hard arrival', () => {
  const drop = madeUp({ start: { altitude: 60 } });

  it.each([4, 5.05, 7, Infinity])(
    'names the altitude to burn from, after a burn at %d s',
    (time) => {
      const { kind, from, level } = advise(drop, burnFrom(time));
      expect([kind, level]).toEqual(['brake', false]);
      const reason = (altitude) => {
        const pilot = () => (now) => ({ throttle: Number(now.altitude < altitude), turn: 0 });
        return flyLogged(drop, pilot, 20).flight.telemetry.reason;
      };
      expect(reason(from)).toBeNull();
      // The figure allows for a slow hand and is rounded up, but no more than that.
      expect(reason(from - 7)).toBe('sink');
    },
  );

  it('asks for levelling too when the burn was leaning', () => {
    const leaning = madeUp({ start: { altitude: 60, angle: -30 } });
    expect(advise(leaning, burnFrom(3.5))).toMatchObject({ kind: 'brake', level: true });
  });

  it('says nothing when nothing could have been done', () => {
    expect(advise(madeUp({ start: { vy: -30 } }), burnFrom(0)).kind).toBe('none');
  });

  it('tells a tank that was hovered away from one that needed a free fall, or was too small', () => {
    const withFuel = (fuel, vy) => advise(madeUp({ start: { altitude: 40, fuel } }), holding(vy));
    expect(withFuel(8, -0.5)).toMatchObject({ kind: 'sink-faster', sink: 1.8 });
    expect(withFuel(5.5, -1).kind).toBe('burn-late');
    expect(withFuel(1, -2).kind).toBe('none');
  });
});

describe('advice for the controls in hand', () => {
  const byKeys = { device: 'keyboard' };
  const lowGate = findMission('eagle-low-gate').setup(1);
  const upright = (throttle) => (player) => ({
    turn: () => player.leanTo(0),
    throttle: (now) => throttle(player, now),
  });

  it.each([-20, 20])('says to level as well, after a late burn leaning %i° on seed 1', (lean) => {
    for (const burnTime of [4, 4.5, 5, 6]) {
      const habitOf = (player) => ({
        turn: () => player.leanTo(lean),
        throttle: (now) => ({ thrust: Number(now.time >= burnTime) }),
      });
      const failure = { setup: CLASSIC.setup(1), controls: byKeys, habitOf };
      const player = flyBy(failure);
      const { sentence } = player.advice();
      expect(player.flight.telemetry.reason).toBe('sink');
      expect(sentence).toContain('press ↓ to level, and hold ↑ without letting go');
      expect(follow(sentence, failure)).toBe(true);
    }
  });

  it('sends a lever that was held at 93 % to its top, with no word of tapping', () => {
    const habitOf = upright((_player, now) => (now.time > 4 ? { lever: 0.8 } : {}));
    const failure = { setup: CLASSIC.setup(1), controls: { device: 'touch' }, habitOf };
    const player = flyBy(failure);
    const { sentence } = player.advice();
    expect(player.flight.touchdown.throttle).toBeCloseTo(0.93, 1.5);
    expect(sentence).toMatch(/^From \d+ m up, hold the lever at its very top\./);
    expect(sentence).not.toMatch(/tap/i);
    expect(follow(sentence, failure)).toBe(true);
  });

  it.each(['keyboard', 'touch'])('speaks of the lever after a crash in P66, by %s', (device) => {
    const habitOf = upright((player) => player.sinkAt(7));
    const failure = { setup: lowGate, controls: { device, flier: 'p66' }, habitOf };
    const { sentence } = flyBy(failure).advice();
    expect(sentence).toContain('run the lever to the top');
    expect(sentence).not.toMatch(/tap/i);
    expect(follow(sentence, failure)).toBe(true);
  });

  it('asks for a fall with the engine off in Cues, but not in P66, which cannot shut it off', () => {
    const setup = changed(lowGate, { start: { altitude: 60, vx: 0, vy: 0, angle: 0, fuel: 1.45 } });
    const habitOf = upright((player) => player.sinkAt(0.6));
    const kindIn = (flier) =>
      flyBy({ setup, controls: { ...byKeys, flier }, habitOf }).advice().kind;
    expect([kindIn('cues'), kindIn('p66')]).toEqual(['burn-late', 'none']);
  });

  it('names an altitude that can be acted on, when the engine was cut at 1.4 m', () => {
    const setup = changed(CLASSIC.setup(1), { start: { altitude: 10, vx: 0 } });
    const habitOf = upright((player, now) => (now.altitude > 1.4 ? player.sinkAt(1.8) : {}));
    const failure = { setup, controls: byKeys, habitOf };
    const { kind, from, sentence } = flyBy(failure).advice();
    expect(kind).toBe('brake');
    expect(from).toBeGreaterThan(1.4);
    expect(from).toBeLessThanOrEqual(3);
    expect(Number(/^From ([\d.]+) m up/.exec(sentence)[1])).toBe(from);
    expect(follow(sentence, failure)).toBe(true);
  });
});

describe('advice after a short hop', () => {
  const pads = [{ x: MIDDLE, width: 20, slope: 0, multiplier: 1 }];
  const hill = (x, width, height) => ({ shapes: [{ kind: 'hill', x, width, height }] });

  it.each([
    [{ vx: -2 }, {}, { kind: 'none' }],
    [{ angle: 15, altitude: 1 }, {}, { kind: 'level-out', from: 1 }],
    [{ x: MIDDLE + 10 }, { pads }, { kind: 'to-pad', way: near(-10) }],
    [{}, { hazards: [{ from: 370, to: 405 }] }, { kind: 'to-good-ground', way: 13 }],
    [{}, hill(MIDDLE + 50, 200, 10), { kind: 'to-good-ground', way: 39 }],
    [{}, hill(MIDDLE, 6, 0.7), { kind: 'to-good-ground', way: 8 }],
    [{}, hill(MIDDLE + 2, 2, 3), { kind: 'to-good-ground', way: -6 }],
    [{ vy: -2 }, {}, { kind: 'precision', missed: { kind: 'soft', value: near(2), limit: 1.2 } }],
    [
      { x: MIDDLE + 4 },
      { pads },
      { kind: 'precision', missed: { kind: 'centred', value: near(4), limit: 2.5 } },
    ],
    [{}, { pads }, { kind: 'perfect' }],
  ])('from %o over %j is %o', (start, terrain, advice) => {
    const params = { padsRequired: terrain.pads ? 1 : 0 };
    const setup = madeUp({ params, terrain, start: { altitude: 0.001, ...start } });
    expect(advise(setup, idle)).toEqual(advice);
  });
});

describe('advice', () => {
  it.each([-2, 2])('leans against a drift of %i m/s', (vx) => {
    const advice = advise(madeUp({ start: { altitude: 20, vx } }), holding(-1.5));
    expect(advice).toMatchObject({ kind: 'stop-drift', lean: -15 * Math.sign(vx) });
  });

  it('counts the seconds that a landing over par spent hovering', () => {
    const pausing = () => (now) => holding(now.time < 10 ? 0 : -0.8)()(now);
    const { kind, seconds } = advise(madeUp({ start: { altitude: 5 } }), pausing, 1);
    expect(kind).toBe('hover-less');
    expect(Math.abs(seconds - 10)).toBeLessThan(1);
  });

  it('points to the narrow pad after a fine landing on the wide one', () => {
    expect(advise(CLASSIC.setup(1), autopilot)).toEqual({ kind: 'bolder', multiplier: 3 });
  });

  it('speaks of fuel after a fine landing over par', () => {
    const setup = findMission('apollo11-1').setup(1);
    expect(advise(setup, autopilot, 10).kind).toBe('save-fuel');
    expect(advise(setup, autopilot, 90).kind).toBe('perfect');
  });

  it('has nothing to say of a flight that was given up', () => {
    expect(advise(CLASSIC.setup(1), burnFrom(0)).kind).toBe('none');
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
