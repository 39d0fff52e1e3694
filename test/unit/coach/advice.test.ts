import { describe, expect, it } from 'vitest';
import { adviceFor } from '../../../src/coach/advice.ts';
import { hasHitHillside } from '../../../src/coach/cue.ts';
import { text } from '../../../src/i18n/languages/en/index.ts';
import { createLocale } from '../../../src/i18n/locale.ts';
import { CLASSIC } from '../../../src/modes/classic.ts';
import { findMission, modeOf } from '../../../src/modes/modes.ts';
import { PILOTS } from '../../../src/modes/pilots.ts';
import { autopilot } from '../../../src/pilot/autopilot.ts';
import { recordFlight } from '../../../src/replay/recorder.ts';
import { verdict } from '../../../src/screens/result/verdict.ts';
import { changed, TIME_LIMIT } from '../experiments/surveys.ts';
import { madeUp, MIDDLE } from '../sim/flights.ts';
import { learn } from './following.ts';
import { ENGINE_OFF } from './players.ts';

const { idle } = PILOTS;
const burnFrom = (time) => () => (now) => ({ throttle: now.time >= time ? 1 : 0, turn: 0 });
const holding = (vy) => () => (now) => ({ throttle: now.vy < vy ? 1 : 0, turn: 0 });
const near = (value) => expect.closeTo(value, 1);
const hill = (x, width, height) => ({ shapes: [{ kind: 'hill', x, width, height }] });

function advise(setup, pilot, par) {
  const { fuelScore } = modeOf(setup.mission);
  return adviceFor(recordFlight(setup, pilot, TIME_LIMIT), { par, fuelScore });
}

describe.each(['keyboard', 'touch'])('a newcomer who does as told, by %s', (device) => {
  const player = {
    controls: { device },
    units: 'metres',
    style: { lean: 15, pace: 3, headroom: 9 },
  };
  const story = (setup, sink) =>
    learn({ ...player, setup, habit: () => ({ sink, lean: 0 }) }, () => true).map(
      ({ flight, advice }) => (flight.telemetry.reason ? advice.kind : flight.telemetry.status),
    );

  it('lands Classic seed 3 after only falling', () => {
    expect(story(CLASSIC.setup(3), ENGINE_OFF)).toEqual([
      'brake',
      expect.stringMatching(/to-pad|over-hills/),
      'landed',
    ]);
  });

  it.each([-1.8, 1.8])('lands after drifting at %d m/s', (vx) => {
    const setup = madeUp({ start: { altitude: 30, vx } });
    expect(story(setup, 1.3)).toEqual(['stop-drift', 'landed']);
  });
});

describe('advice after a hard arrival', () => {
  const drop = madeUp({ start: { altitude: 60 } });

  it.each([4, 5.05, 7, Infinity])(
    'names the altitude to burn from, after a burn at %d s',
    (time) => {
      const { kind, from } = advise(drop, burnFrom(time));
      expect(kind).toBe('brake');
      const reason = (altitude) => {
        const pilot = () => (now) => ({ throttle: Number(now.altitude < altitude), turn: 0 });
        return recordFlight(drop, pilot, 20).flight.telemetry.reason;
      };
      // The figure allows for a slow hand and is rounded up, but no more than that.
      expect([reason(from - 3), reason(from - 8)]).toEqual([null, 'sink']);
    },
  );

  it('asks for levelling too when the burn was leaning', () => {
    const leaning = madeUp({ start: { altitude: 60, angle: -30 } });
    expect(advise(leaning, burnFrom(3.5)).kind).toBe('level-and-brake');
  });

  it('asks for a gentler sink where the gear is weak', () => {
    expect(advise(changed(drop, { params: { maxSink: 1.5 } }), idle).sink).toBeCloseTo(0.6);
  });

  it('says nothing when nothing could have been done', () => {
    expect(advise(madeUp({ start: { vy: -30 } }), burnFrom(0)).kind).toBe('none');
    expect(advise(findMission('eagle-high-gate').setup(1), idle).kind).toBe('none');
  });

  it('asks a tank that was hovered away for a faster sink, with room to stop it', () => {
    const advice = advise(madeUp({ start: { altitude: 40, fuel: 8 } }), holding(-0.5));
    expect(advice).toEqual({ kind: 'sink-faster', fast: 4, from: 32, sink: 1 });
  });
});

describe('advice after a short hop', () => {
  const pads = [{ x: MIDDLE, width: 20, slope: 0, multiplier: 1 }];

  it.each([
    [{ vx: -2 }, { pads }, { kind: 'to-pad' }],
    [{ angle: 15, altitude: 1 }, {}, { kind: 'level-out', from: 5 }],
    [{ x: MIDDLE + 10 }, { pads }, { kind: 'to-pad', height: 10 }],
    [{}, { hazards: [{ from: 370, to: 405 }] }, { kind: 'to-good-ground', way: 13 + 8 }],
    [{}, hill(MIDDLE + 2, 2, 3), { kind: 'to-good-ground', way: -6 - 8 }],
    [{ vy: -2 }, {}, { kind: 'precision', missed: { kind: 'soft', value: near(2), limit: 1.2 } }],
    [{ x: MIDDLE + 4 }, { pads }, { kind: 'precision', missed: { kind: 'centred', limit: 2.5 } }],
    [{}, { pads }, { kind: 'perfect' }],
  ])('from %o over %j is %o', (start, terrain, advice) => {
    const params = { padsRequired: terrain.pads ? 1 : 0 };
    const setup = madeUp({ params, terrain, start: { altitude: 0.001, ...start } });
    expect(advise(setup, idle)).toMatchObject(advice);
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
    expect(advise(CLASSIC.setup(1), burnFrom(0)).kind).toBe('none');
  });

  it('sends nobody to a pad while a hoop is next', () => {
    const sliding = madeUp({ start: { altitude: 5, vx: 3 } });
    const goals = [{ kind: 'gate', x: MIDDLE + 100, altitude: 8, size: 12 }];
    expect(advise({ ...sliding, goals }, holding(-1)).kind).toBe('fly-higher');
  });

  it('is one line of at most 14 words', () => {
    const { precision, ...others } = text.advice;
    for (const words of [...Object.values(others), ...Object.values(precision)]) {
      const line = typeof words === 'string' ? words : words('1', '2', '3');
      expect(line.split(' ').length, line).toBeLessThanOrEqual(14);
    }
  });
});

describe('the verdict', () => {
  const locale = createLocale('en', text, 'metres');
  const weightless = { gravity: 0 };

  it.each([
    [{ start: { altitude: 20, fuel: 0 } }, text.result.headline.dry],
    [
      { params: weightless, terrain: hill(MIDDLE + 40, 12, 8), start: { altitude: 7, vx: 16 } },
      text.result.causes.hillside,
    ],
    [{ params: weightless, start: { altitude: 1, vy: -1, vx: 2 } }, 'Drift 2.0 m/s,'],
    [{ params: weightless, start: { altitude: 1, vy: -1.196 } }, 'Sink 1.2 m/s,'],
    [{ params: weightless, start: { altitude: 1, vy: -1.2004 } }, 'Sink 1.21 m/s,'],
    [{ params: weightless, start: { altitude: 1, vy: -2.53 } }, 'Sink 2.53 m/s, limit 2.50'],
  ])('of %j leads with "%s"', (changes, words) => {
    const { flight } = recordFlight(madeUp(changes), idle, TIME_LIMIT);
    expect(verdict(locale, { flight, view: {} }).replaceAll('\u00a0', ' ')).toContain(words);
  });
});

it.each([0, -1.5, -4])(
  'Eagle, never braked and sinking at %d m/s, is sent to the gold marks',
  (vy) => {
    const upright = changed(findMission('eagle-low-gate').setup(1), { start: { angle: 0 } });
    const flown = recordFlight(upright, holding(vy), 900);
    const terms = { fuelScore: () => 1, hasFlightDirector: true };
    expect([adviceFor(flown, terms).kind, hasHitHillside(flown.flight)]).toEqual([
      'follow-gold',
      false,
    ]);
  },
);
