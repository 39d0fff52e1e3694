import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { text } from '../../../src/i18n/languages/en/index.ts';
import { createLocale } from '../../../src/i18n/locale.ts';
import { nextAwardLine } from '../../../src/i18n/next-award.ts';
import { listedFlight } from '../../../src/modes/ace-times.ts';
import { dailySeed, MS_PER_DAY } from '../../../src/modes/calendar.ts';
import { MISSIONS } from '../../../src/modes/modes.ts';
import { earnedBy } from '../../../src/progress/earned.ts';
import { journeyOf } from '../../../src/progress/journey.ts';
import { PAINTS, patchesOf } from '../../../src/progress/patches.ts';
import { NO_RECORDS, withFlights, withRun } from '../../../src/progress/records.ts';
import { medalTimes } from '../../../src/scoring/medals.ts';
import { retime } from '../../../src/storage/migrations.ts';
import { newId } from '../../../src/storage/schemas.ts';
import { medalOn } from '../../../src/views/rewards/tally.ts';
import {
  bytesOf,
  cleanProfile,
  crash,
  landing,
  NOON,
  openTestLogbook,
} from '../storage/logbooks.ts';

const ALL_STARS = [true, true, true];
const CAMPAIGN = MISSIONS.filter(({ kind }) => kind === 'campaign').map(({ id }) => id);
const FIRST = 'apollo11-1';

function after(missions, changes = {}, records = NO_RECORDS) {
  const flights = missions.map((mission) => landing({ mission, time: 99, ...changes }));
  return withFlights(
    records,
    flights.map((flight) => ({ id: newId(flight.at), ...flight })),
  );
}

const patch = (records, id) => patchesOf(records).find((each) => each.id === id);

describe("a site's patch", () => {
  it('counts its missions, then its stars, and leads to the one with most to give', () => {
    const two = after(CAMPAIGN.slice(0, 2), { stars: ALL_STARS });
    const five = after(CAMPAIGN.slice(2, 5), {}, two);
    const all = after(CAMPAIGN.slice(2, 5), { stars: ALL_STARS }, five);
    expect([two, five, all].map((records) => patch(records, 'tranquility'))).toMatchObject([
      { level: 'locked', have: 2, need: 5, mission: CAMPAIGN[2] },
      { level: 'earned', have: 9, need: 15, mission: CAMPAIGN[5] },
      { level: 'gold', have: 15, need: 15 },
    ]);
  });

  it('is not helped by other modes that fly there', () => {
    expect(patch(after(['eagle-low-gate', 'daily']), 'tranquility').have).toBe(0);
  });
});

it.each([{ assisted: true }, { custom: true }, { status: 'crashed' }])(
  'a flight with %o earns no patch',
  (changes) => {
    const everything = MISSIONS.map(({ id }) => id);
    expect(patchesOf(after(everything, changes))).toEqual(patchesOf(NO_RECORDS));
  },
);

it.each([
  ['eagle-school', 'eagle', 'locked'],
  ['eagle-high-gate', 'eagle', 'earned'],
  ['eagle-orbit', 'eagle', 'gold'],
  ['eagle-docking', 'docking', 'earned'],
  ['eagle-liftoff', 'docking', 'gold'],
])('after %s, the patch %s is %s', (mission, id, level) => {
  expect(patch(after([mission]), id).level).toBe(level);
});

it("a week's patch outlasts its streak, in whatever order the days are counted", () => {
  const onDays = (...days) =>
    days.reduce((records, day) => {
      const at = NOON + day * MS_PER_DAY;
      return after(['daily'], { at, seed: dailySeed(at) }, records);
    }, NO_RECORDS);
  expect(patch(onDays(7, 8, 9, 11, 12, 13, 14), 'streak')).toMatchObject({ have: 4, need: 7 });
  expect(patch(onDays(40, 14, 8, 9, 13, 10, 11, 12), 'streak').level).toBe('earned');
});

it("a run's patch outlasts a better run over fewer sites", () => {
  const long = withRun(NO_RECORDS, { score: 1000, legs: 9, at: NOON });
  const short = withRun(long, { score: 1200, legs: 3, at: NOON });
  expect([long, short].map((records) => patch(records, 'run').level)).toEqual(['earned', 'earned']);
});

it('every paint but the first comes with one patch', () => {
  expect(patchesOf(NO_RECORDS).flatMap(({ paint }) => paint ?? [])).toEqual(PAINTS.slice(1));
});

it.each([
  [{ time: 14, stars: [true, true, false] }, /^Next star: .*\d%/],
  [{ time: 30, stars: ALL_STARS }, /^Bronze is 22.01\ss.$/],
  [{ time: 15, stars: ALL_STARS }, /^Beat 14.67\ss for wings.$/],
  [{ time: 14, stars: ALL_STARS }, /^$/],
])('after a best of %o, the next thing to earn is %s', (best, line) => {
  expect(nextAwardLine(createLocale('en', text, 'metres'), listedFlight(FIRST), best)).toMatch(
    line,
  );
});

describe('a flight', () => {
  function earnedOn(before, mission, changes = {}) {
    const { targets, setup } = listedFlight(mission);
    const flight = { id: newId(NOON), ...landing({ mission, time: 99, ...changes }) };
    return earnedBy(flight, before, medalTimes(targets.ace, setup));
  }

  it("brings the run's patch with the leg that reaches its score", () => {
    const leg = { id: newId(NOON), ...landing({ mission: 'classic' }) };
    const patchesAt = (score) => earnedBy(leg, NO_RECORDS, null, { leg: 6, score }).patches;
    expect([patchesAt(999), patchesAt(1000)]).toMatchObject([[], [{ id: 'run' }]]);
  });

  it('earns only the stars and the medal that are new', () => {
    const before = after([FIRST], { time: 20, stars: [true, true, false] });
    expect(earnedOn(before, FIRST, { time: 16, stars: ALL_STARS })).toEqual({
      stars: [false, false, true],
      medal: 'silver',
      patches: [],
      isFinale: false,
    });
    expect(earnedOn(before, FIRST, { time: 19 }).medal).toBeNull();
  });

  it('brings no paint with a gold border, since the patch brought it', () => {
    const nearly = after(CAMPAIGN.slice(1, 5), { stars: ALL_STARS }, after([FIRST]));
    expect(earnedOn(nearly, FIRST, { stars: ALL_STARS }).patches).toMatchObject([
      { id: 'tranquility', level: 'gold', paint: undefined },
    ]);
  });

  it('brings a patch and the finale once, whichever mission is left until last', () => {
    const last = 'apollo15-2';
    const without = (...ids) => after(CAMPAIGN.filter((id) => !ids.includes(id)));
    expect(earnedOn(without(last, 'apollo15-6'), last)).toMatchObject({
      patches: [{ id: 'hadley', level: 'earned', paint: 'violet' }],
    });
    expect(earnedOn(without(last), last)).toMatchObject({ patches: [], isFinale: true });
    expect(earnedOn(after(CAMPAIGN), last)).toMatchObject({ patches: [], isFinale: false });
  });
});

it.each([
  ['v1/logbook', 'bronze', { tranquility: 1, run: 412, streak: 2 }],
  ['v2/logbook', null, { run: 132 }],
  ['v2/logbook-friends', 'bronze', { tranquility: 1 }],
])('the released %s gets its due, and so does an export of it', async (name, medal, progress) => {
  let file = readFileSync(`test/fixtures/${name}.json`, 'utf8');
  for (const device of ['first', 'second']) {
    cleanProfile();
    const logbook = await openTestLogbook();
    await logbook.importFile(bytesOf(file));
    await retime(logbook);
    const records = await logbook.records();
    const begun = patchesOf(records).filter(({ have }) => have > 0);
    expect(Object.fromEntries(begun.map(({ id, have }) => [id, have])), device).toEqual(progress);
    expect(medalOn(records, FIRST), device).toBe(medal);
    file = await logbook.exportFile();
  }
});

it("a journey follows the player's own order, and stops at each site's hardest mission", () => {
  const flights = [
    crash({ mission: FIRST }),
    landing({ mission: 'apollo15-1' }),
    landing({ mission: FIRST, assisted: true }),
    landing({ mission: FIRST }),
    landing({ mission: 'apollo11-2' }),
    ...[1, 2, 3].map(() => crash({ mission: 'apollo11-2' })),
    crash({ mission: 'apollo12-1' }),
    landing({ mission: 'eagle-low-gate' }),
  ];
  expect(journeyOf(flights.toReversed())).toEqual([
    { site: 'hadley', mission: 'apollo15-1', tries: 1 },
    { site: 'tranquility', mission: FIRST, tries: 2 },
  ]);
});
