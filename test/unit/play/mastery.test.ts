// Times, wings, the ladder and the journey, through the real reducer and storage.

import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, it } from 'vitest';
import { decodeLink, PILOTS } from '../../../src/engine.ts';
import { flightName } from '../../../src/i18n/mission-names.ts';
import { MISSIONS, modeOf, nextMission } from '../../../src/modes/modes.ts';
import { parseAddress, replayAddress } from '../../../src/navigation/addresses.ts';
import { ghostOf } from '../../../src/play/ghosts.ts';
import { cleanCallSign, MAX_FRIENDS, withFriends } from '../../../src/progress/friends.ts';
import { playerOf } from '../../../src/progress/progress.ts';
import { quickestOn, streakAt } from '../../../src/progress/records.ts';
import { runToEnd, recordFlight } from '../../../src/replay/recorder.ts';
import { scriptOf } from '../../../src/replay/recording.ts';
import { resimulate } from '../../../src/replay/resimulate.ts';
import { createLeadTimer, nextRival, raceOutcome } from '../../../src/scoring/race.ts';
import { timeOf } from '../../../src/scoring/targets.ts';
import { reportOn } from '../../../src/screens/result/report.ts';
import { readLogbookFile, writeLogbookFile } from '../../../src/storage/logbook-file.ts';
import { cleanProfile, linkNamed, putRow, rowsUnder } from '../storage/logbooks.ts';
import { begin, land, openTab } from '../storage/tabs.ts';

beforeEach(cleanProfile);

const NOTHING = { run: null, flights: [] };
const FIRST = { mission: 'apollo11-1', seed: 1, leg: 1 };

async function fly(tab, flight, pilot = PILOTS.auto) {
  const attempt = await begin(tab, `#/fly/${flight}`);
  const result = land(tab, attempt, pilot);
  await tab.progress.sync();
  return reportOn(attempt, result, null);
}

/** The ace, made bolder by thinking that the gear is a little stronger than it is. */
const bolder = (briefing) =>
  PILOTS.ace({
    ...briefing,
    params: { ...briefing.params, maxSink: 1.05 * briefing.params.maxSink },
  });

it('a first landing is no new best, a quicker one is, and only beating the ace earns wings', async () => {
  const tab = openTab();
  const reports = [];
  for (const pilot of [PILOTS.auto, PILOTS.ace, bolder, PILOTS.auto])
    reports.push(await fly(tab, 'apollo11-1', pilot));
  expect(reports.map(({ isNewBest, result }) => [isNewBest, result.wings])).toEqual([
    [false, false],
    [true, false],
    [true, true],
    [false, false],
  ]);
  expect(quickestOn(tab.progress.read().records, FIRST)).toMatchObject({
    time: reports[2].result.time,
    stars: [true, true, true],
    wings: true,
  });
});

it('a past daily keeps its own best and its stars, and earns no streak', async () => {
  const tab = openTab();
  const { result } = await fly(tab, 'daily?seed=20260701');
  const { records } = tab.progress.read();
  expect(quickestOn(records, result)).toMatchObject({
    time: result.time,
    stars: [true, true, true],
  });
  expect(streakAt(records, Date.UTC(2026, 6, 1))).toBe(0);
});

it.each([
  [20261225, 'Daily 1'],
  [20271225, 'Daily 366'],
  [20261224, 'Daily December 24, 2026'],
  [7, 'Daily challenge'],
])('the daily of seed %i is called %s', (seed, name) => {
  expect(flightName(openTab().locale, { mission: 'daily', seed })).toBe(name);
});

it('the title and the result agree on the way through school and the whole campaign', async () => {
  const tab = openTab();
  const campaign = MISSIONS.filter(({ kind }) => kind === 'campaign').map(({ id }) => id);
  let offered = 'school-throttle';
  for (const id of ['school-throttle', 'school-tilt', 'school-both', ...campaign]) {
    expect([nextMission(playerOf(tab.progress.read())), offered]).toEqual([id, id]);
    await fly(tab, id);
    offered = modeOf(id).after(id, true);
  }
  expect(offered).toBe('course');
  await fly(tab, 'apollo11-1', bolder);
  expect(nextMission(playerOf(tab.progress.read())), 'the first without wings').toBe('apollo11-4');
});

describe('a logbook from before times were kept', () => {
  const old = JSON.parse(readFileSync('test/fixtures/v1/logbook.json', 'utf8'));
  const landing = old.flights.find(({ mission }) => mission === FIRST.mission);
  const trueTime = timeOf(resimulate(decodeLink(landing.recording.link)).flight);

  /** As the first release left it: its records say nothing of times. */
  async function storeAsReleased(flights) {
    await (await openTab().logbook).merge({ ...old, flights });
    const [{ times: _times, ...records }] = await rowsUnder('records');
    await putRow('records', records);
    return records;
  }

  it('keeps every star, point and streak, and has its flights timed again', async () => {
    const { missions, daily, totals } = await storeAsReleased(old.flights);
    const tab = openTab();
    const { records } = await tab.progress.sync();
    expect(records).toMatchObject({ missions, daily, totals });
    expect([streakAt(records, Date.UTC(2026, 11, 25)), tab.problems]).toEqual([2, []]);
    expect(trueTime).toBeLessThan(landing.seconds);
    expect(quickestOn(records, FIRST)).toMatchObject({
      time: trueTime,
      stars: landing.stars,
      isRough: false,
    });
  });

  it('takes the length of a flight whose recording has gone', async () => {
    await storeAsReleased([{ ...landing, recording: undefined }]);
    expect(quickestOn((await openTab().progress.sync()).records, FIRST).time).toBe(21.25);
  });
});

it('an export carries times, wings, the friends’ table and the call sign', async () => {
  const phone = openTab();
  await fly(phone, 'apollo11-1', bolder);
  const friends = [{ ground: FIRST.mission, link: linkNamed('theirs'), by: 'نور', time: 15 }];
  await (await phone.logbook).addFriends(friends);
  const file = writeLogbookFile(
    { ...(await (await phone.logbook).contents()), callSign: '嫦娥' },
    NOTHING,
  );

  cleanProfile();
  const laptop = openTab();
  const contents = runToEnd(readLogbookFile(JSON.parse(file)));
  await (await laptop.logbook).merge(contents);
  expect(contents).toMatchObject({ friends, callSign: '嫦娥' });
  expect((await laptop.progress.sync()).records.times).toEqual(phone.progress.read().records.times);
});

describe('the friends’ table', () => {
  const sent = (by, time, link = `${by} ${time}`) => ({ ground: 'g', link, by, time });

  it('keeps each call sign’s quickest, each flight once, and the quickest twenty', () => {
    const table = withFriends(
      [sent('a', 9), sent('', 7, 'same')],
      [sent('a', 8), sent('b', 7, 'same'), sent('', 6)],
    );
    expect(table).toEqual([sent('', 6), sent('b', 7, 'same'), sent('a', 8)]);
    const crowd = Array.from({ length: 30 }, (_, time) => sent('', time));
    expect(withFriends([], crowd.toReversed())).toEqual(crowd.slice(0, MAX_FRIENDS));
  });

  it.each([
    '<b>Buzz</b>',
    'R&D ?=/%2F',
    '嫦娥五号',
    'نور',
    'J.R.',
    'Go!',
    '👩‍🚀 "x"',
    '好。',
    'a+b #1',
  ])('the call sign %s travels in a link unchanged', (by) =>
    expect(cleanCallSign(parseAddress(replayAddress('v1-code', by)).query.get('by'))).toBe(by),
  );

  it('a call sign loses what cannot be seen, and what is past twenty characters', () => {
    expect(cleanCallSign(' a\u202e\u0000b\n c ')).toBe('ab c');
    expect(cleanCallSign('Zoe\u0308')).toBe('Zo\u00eb');
    expect(cleanCallSign('🚀'.repeat(30))).toBe('🚀'.repeat(20));
  });
});

describe('a race', () => {
  it.each([
    [10, 11, 'won'],
    [11, 10, 'lost'],
    [10, 10, 'tied'],
    [null, 10, 'lost'],
    [10, null, 'won'],
  ])('of %s s against %s s is %s', (time, ghost, outcome) =>
    expect(raceOutcome(time, ghost)).toBe(outcome),
  );

  it('shows a lead that ends as the gap between the two times', () => {
    const setup = MISSIONS.find(({ id }) => id === 'apollo11-1').setup(1);
    const [slow, quick] = [PILOTS.auto, PILOTS.ace].map((pilot) => recordFlight(setup, pilot, 99));
    const leadOver = ({ states, flight }) =>
      createLeadTimer(
        states.filter(({ tick }) => tick <= flight.touchdown.tick),
        flight,
      );
    expect(leadOver(slow)(quick.states[100])).toBeGreaterThan(1);
    expect(leadOver(quick)(slow.states[100])).toBeLessThan(-1);
    expect(leadOver(slow)(slow.states[100])).toBeCloseTo(0);
    expect(leadOver(quick)(slow.flight.touchdown)).toBeCloseTo(
      timeOf(quick.flight) - timeOf(slow.flight),
      1,
    );
    expect(leadOver(slow)(quick.flight.touchdown)).toBeCloseTo(
      timeOf(slow.flight) - timeOf(quick.flight),
      1,
    );
  });

  it.each(MISSIONS.filter(({ kind }) => kind === 'campaign'))(
    'against the same flight is level throughout $id',
    ({ setup }) => {
      const ghost = recordFlight(setup(1), PILOTS.auto, 180);
      const { leadOf } = ghostOf({ kind: 'best' }, ghost);
      let widest = 0;
      resimulate(scriptOf(ghost), ({ touchdown, telemetry }) => {
        widest = Math.max(widest, Math.abs(leadOf(touchdown ?? telemetry)));
      });
      expect(widest).toBeLessThan(0.05);
    },
  );

  it('shows a steady gap to the same flight made two seconds later, over a ridge', () => {
    const setup = MISSIONS.find(({ id }) => id === 'apollo14-1').setup(1);
    const ghost = recordFlight(setup, PILOTS.auto, 180);
    const { leadOf } = ghostOf({ kind: 'best' }, ghost);
    const leads = ghost.states.map((state) => leadOf({ ...state, time: state.time + 2 }));
    expect(Math.max(...leads.map((lead) => Math.abs(lead + 2)))).toBeLessThan(0.2);
  });

  it('is offered against the slowest ghost that is still to be beaten', () => {
    const rungs = [{ time: 20 }, { time: 14 }, { time: 17 }];
    expect([25, 20, 19, 15, 13].map((time) => nextRival(rungs, time)?.time)).toEqual([
      20,
      20,
      17,
      14,
      undefined,
    ]);
  });
});
