import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dailySeed, MS_PER_DAY } from '../../../src/modes/calendar.ts';
import { MISSIONS } from '../../../src/modes/modes.ts';
import {
  bestOnGround,
  groundOf,
  hasComeHome,
  longestStreak,
  MAX_RANDOM_COURSES,
  NO_RECORDS,
  quickestOn,
  streakAt,
  withFlights,
} from '../../../src/progress/records.ts';
import { plainSetup } from '../../../src/screens/editor/presets.ts';
import { add, drawGround } from '../../../src/sites/edits.ts';
import { MAX_SPARE_RECORDINGS } from '../../../src/storage/logbook-rows.ts';
import { newId } from '../../../src/storage/schemas.ts';
import { textPicture } from '../../../src/views/daily/text-picture.ts';
import { cleanProfile, landing, NOON, openTestLogbook, rowsUnder } from '../storage/logbooks.ts';
import { openTab, resume } from '../storage/tabs.ts';

function flown(mission, day, changes = {}) {
  const at = NOON + day * MS_PER_DAY;
  return { id: newId(at), ...landing({ mission, at, seed: dailySeed(at), time: 20, ...changes }) };
}
const recordsOf = (...flights) => withFlights(NO_RECORDS, flights);

test('a streak that began on the daily goes on through the course, and back', () => {
  const records = recordsOf(
    ...['daily', 'daily', 'course', 'course', 'daily'].map((id, day) => flown(id, day)),
  );
  expect([streakAt(records, NOON + 5 * MS_PER_DAY), longestStreak(records)]).toEqual([5, 5]);
});

test('a course counts for the day that it lifted off on, and never for a later or a random one', () => {
  const midnight = NOON + MS_PER_DAY / 2;
  const days = (changes) => [...recordsOf(flown('course', 0, changes)).daily.keys()];
  expect(days({ at: midnight + 19_000 })).toEqual([dailySeed(NOON)]);
  expect(days({ at: midnight + 9e6, began: midnight - 1 })).toEqual([dailySeed(NOON)]);
  expect([days({ at: midnight + 21_000 }), days({ seed: 7 })]).toEqual([[], []]);
  expect(recordsOf(flown('course', 0, { seed: 7 })).missions.size).toBe(0);
});

test("one day's daily and course each keep their own best, in either order", () => {
  const both = [flown('daily', 0, { score: 50, time: 30 }), flown('course', 0, { score: 90 })];
  for (const order of [both, both.toReversed()]) {
    const records = order.reduce((sum, flight) => withFlights(sum, [flight]), NO_RECORDS);
    expect(streakAt(records, NOON)).toBe(1);
    expect(records.daily.get(both[0].seed).flightId).toBe(both[0].id);
    for (const flight of both) {
      expect(quickestOn(records, flight)).toMatchObject({ flightId: flight.id, time: flight.time });
      expect(bestOnGround(records, flight)).toMatchObject({
        flightId: flight.id,
        ground: groundOf(flight),
      });
    }
  }
});

test('random courses do not fill the logbook, or push out a day', async () => {
  cleanProfile();
  const logbook = await openTestLogbook();
  const day = flown('course', -1);
  const random = Array.from({ length: 300 }, (_, seed) => flown('course', seed / 1000, { seed }));
  const records = await logbook.add(
    [day, ...random].map(({ link, ...result }) => ({ result, link, run: null })),
  );
  expect([...records.times.keys()]).toEqual(
    [day, ...random.slice(-MAX_RANDOM_COURSES)].map(groundOf),
  );
  expect(await logbook.recordingOf(day.id)).toBe(day.link);
  expect(await rowsUnder('recording/')).toHaveLength(1 + MAX_RANDOM_COURSES + MAX_SPARE_RECORDINGS);

  // One that is landed again, however slowly, is the last to go.
  const again = withFlights(records, [
    flown('course', 1, { seed: 200, time: 99 }),
    flown('course', 2, { seed: 1000 }),
  ]);
  expect([200, 201].map((seed) => quickestOn(again, { ...day, seed })?.time)).toEqual([
    20,
    undefined,
  ]);
});

test('a stored daily, a course and a course in the air open whole, for ever', async () => {
  cleanProfile();
  const tab = openTab(JSON.parse(readFileSync('test/fixtures/courses/local-storage.json', 'utf8')));
  const { records, inTheAir } = await tab.progress.sync();
  expect([...records.times.keys()]).toEqual(['daily/20261231/1', 'course/20270101/1']);
  expect([streakAt(records, Date.UTC(2027, 0, 2)), tab.problems]).toEqual([2, []]);
  const { setup, telemetry } = (await resume(tab, inTheAir.course)).recorder.flight;
  expect([setup.seed, telemetry.time]).toEqual([8, 2]);
});

test('whoever finished the thirty missions of the first campaign is still welcomed home', () => {
  const thirty = [11, 12, 14, 15, 16, 17].flatMap((apollo) =>
    [1, 2, 3, 4, 5].map((number) => `apollo${apollo}-${number}`),
  );
  const all = MISSIONS.filter(({ kind }) => kind === 'campaign').map(({ id }) => id);
  const after = (ids) => hasComeHome(recordsOf(...ids.map((id) => flown(id, 0))));
  expect([thirty, all, all.slice(1)].map(after)).toEqual([true, true, false]);
});

test("a message's picture has the ground, the hoops and the rock, from left to right", () => {
  const hill = drawGround(plainSetup(), { x: 380, y: 130 }, { x: 400, y: 130 });
  const gated = add(hill, 'gate', { x: 368, y: 120 }).setup;
  expect(textPicture(add(gated, 'arch', { x: 432, y: 140 }).setup)).toMatch(/^▁▁▁○.██.▁▁▁∩▁▁$/);
});
