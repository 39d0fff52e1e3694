import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { findMission, fly, MISSIONS, PILOTS } from '../../../src/engine.ts';
import { ACE_TIMES } from '../../../src/modes/ace-times.ts';
import { ghostOf } from '../../../src/play/ghosts.ts';
import { marksOf } from '../../../src/progress/class.ts';
import { recordFlight } from '../../../src/replay/recorder.ts';
import { medalFor, medalTimes } from '../../../src/scoring/medals.ts';
import { timeOf } from '../../../src/scoring/targets.ts';

const aceOn = (mission, seed = 1) => timeOf(fly(findMission(mission).setup(seed), PILOTS.ace, 900));

describe('a medal', () => {
  it('has more room in a flight with goals', () => {
    expect(medalTimes(20, {})).toEqual({ bronze: 30, silver: 23, gold: 21, wings: 20 });
    expect(medalTimes(20, { goals: [{ kind: 'land', pad: 1 }] })).toEqual({
      bronze: 40,
      silver: 30,
      gold: 23,
      wings: 20,
    });
  });

  it.each([
    [null, null],
    [30.01, null],
    [30, 'bronze'],
    [23.01, 'bronze'],
    [23, 'silver'],
    [21, 'gold'],
    [20, 'gold'],
    [19.99, 'wings'],
  ])('for %s s against an ace of 20 s is %s', (time, medal) => {
    expect(medalFor(time, medalTimes(20, {}))).toBe(medal);
  });

  it('is marked only for a landing, and only where the ace has a time', () => {
    const medalOf = (pilot, ace) =>
      marksOf(fly(findMission('apollo11-1').setup(1), pilot, 60), { par: 31, ace }).medal;
    expect(medalOf(PILOTS.auto, 14.67)).toBe('bronze');
    expect(medalOf(PILOTS.idle, 14.67)).toBeNull();
    expect(medalOf(PILOTS.auto, null)).toBeNull();
  });
});

describe("the ace's times", () => {
  it('are listed for every campaign mission, as it flies them', () => {
    const campaign = MISSIONS.filter(({ kind }) => kind === 'campaign');
    expect(ACE_TIMES).toEqual(new Map(campaign.map(({ id }) => [id, aceOn(id)])));
  });

  // A quicker ace would take medals back.
  it('are as they were released', () => {
    const released = JSON.parse(readFileSync('test/fixtures/medals/ace-times.json', 'utf8'));
    const timeNow = ({ mission, seed }) => ACE_TIMES.get(mission) ?? aceOn(mission, seed);
    expect(released.map((each) => ({ ...each, time: timeNow(each) }))).toEqual(released);
  });
});

it.each([
  ['apollo11-1', 'silver', 16.87],
  ['apollo11-4', 'bronze', 47.96],
])("on %s the %s ghost flies the ace's path, and lands at %s s", (mission, kind, time) => {
  const recorder = recordFlight(findMission(mission).setup(1), PILOTS.ace, 60);
  const [ace, ghost] = [ghostOf({ kind: 'ace' }, recorder), ghostOf({ kind }, recorder)];
  const halfWay = ace.at(ace.time / 2);
  expect(ghost.time).toBe(time);
  expect(ghost.at(time / 2).x).toBeCloseTo(halfWay.x);
  expect(ghost.at(time - 0.5).altitude).toBeGreaterThan(0.1);
  expect(ghost.at(time + 0.1).altitude).toBeCloseTo(0, 1);
  expect(ghost.leadOf(halfWay)).toBeCloseTo((time - ace.time) / 2, 0);
});

it('asks for no time that is past the deadline', () => {
  const rescue = { goals: [{ kind: 'land', pad: 0 }], deadline: 107 };
  expect(medalTimes(56, rescue)).toMatchObject({ bronze: 107, silver: 84 });
});
