import { beforeEach, describe, expect, it, vi } from 'vitest';
import { MS_PER_DAY } from '../../../src/modes/calendar.ts';
import { NO_RECORDS, streakAt } from '../../../src/progress/records.ts';
import { MAX_SEED_GHOSTS, MAX_SPARE_RECORDINGS } from '../../../src/storage/logbook-rows.ts';
import { newId } from '../../../src/storage/schemas.ts';
import {
  bytesOf,
  cleanProfile,
  crash,
  landing,
  linkNamed,
  NOON,
  openTestLogbook,
  rowsUnder,
  YEAR,
} from './logbooks.ts';

beforeEach(cleanProfile);

describe('records', () => {
  it('survive a reload, with stars gathered over attempts', async () => {
    const logbook = await openTestLogbook();
    const best = landing({ score: 120, stars: [true, true, false] });
    expect(await logbook.log(best)).toEqual({ newBest: true });
    const thrifty = landing({ score: 120, stars: [true, false, true] });
    expect(await logbook.log(thrifty)).toEqual({ newBest: false });
    await logbook.log(crash());

    const reloaded = await openTestLogbook();
    const { totals, missions } = await reloaded.records();
    expect(reloaded.problem()).toBeNull();
    expect(totals).toEqual({ flights: 3, landings: 2, seconds: 60 });
    expect(missions.get('ridge')).toMatchObject({
      best: { score: 120 },
      stars: [true, true, true],
    });
    expect(await reloaded.recordingOf(missions.get('ridge').best.flightId)).toBe(best.link);
  });

  it.each(['assisted', 'custom'])('are never set by a flight that is %s', async (flag) => {
    const logbook = await openTestLogbook();
    const entry = landing({ mission: 'daily', seed: 20260720, [flag]: true });
    expect(await logbook.log(entry)).toEqual({ newBest: false });
    expect(await logbook.records()).toEqual({
      ...NO_RECORDS,
      totals: { flights: 1, landings: 1, seconds: 20 },
    });
    expect(await logbook.bestRecording('daily', 20260720)).toBeNull();
  });

  it('keep the best run, which must have scored', async () => {
    const logbook = await openTestLogbook();
    const answers = [];
    for (const score of [0, 500, 400]) {
      await logbook.log(crash(), { score, legs: score / 100, at: NOON });
      answers.push((await logbook.records()).bestRun?.score);
    }
    expect(answers).toEqual([undefined, 500, 500]);
    expect((await logbook.records()).bestRun).toEqual({ score: 500, legs: 5, at: NOON });
  });

  it('lose nothing when two tabs save at once', async () => {
    const tabs = [await openTestLogbook(), await openTestLogbook()];
    const scores = Array.from({ length: 40 }, (_, index) => index + 1);
    await Promise.all(scores.map((score) => tabs[score % 2].log(landing({ score, at: NOON }))));
    for (const tab of tabs) {
      const { totals, missions } = await tab.records();
      expect([totals.flights, missions.get('ridge').best.score]).toEqual([40, 40]);
      expect(await tab.recent(100)).toHaveLength(40);
    }
  });

  it('refuse an entry that could not be read back, and carry on', async () => {
    const logbook = await openTestLogbook();
    await expect(logbook.log(landing({ score: NaN }))).rejects.toThrow(/should be a number/);
    await logbook.log(landing());
    expect([logbook.problem(), (await logbook.records()).totals.flights]).toEqual([null, 1]);
  });
});

describe('the daily', () => {
  const dailyScores = async (logbook) =>
    Object.fromEntries(
      [...(await logbook.records()).daily].map(([day, { score }]) => [day, score]),
    );
  const daily = (seed, at, score = 100) => landing({ mission: 'daily', seed, at, score });

  it('has a best for each day', async () => {
    const logbook = await openTestLogbook();
    await logbook.log(daily(20260720, NOON, 140));
    expect(await logbook.log(daily(20260721, NOON + MS_PER_DAY, 90))).toEqual({ newBest: true });
    expect(await dailyScores(logbook)).toEqual({ 20260720: 140, 20260721: 90 });
  });

  it('counts on its own day only, even when the landing comes just after midnight', async () => {
    const logbook = await openTestLogbook();
    const late = daily(20260701, NOON);
    expect(await logbook.log(late)).toEqual({ newBest: false });
    await logbook.log(daily(20260720, NOON + MS_PER_DAY / 2 + 5000));
    expect(await dailyScores(logbook)).toEqual({ 20260720: 100 });
    expect(await logbook.bestRecording('daily', 20260701)).toBe(late.link);
  });

  it.each([
    ['2027-01-01', 3],
    ['2027-01-02', 3],
    ['2027-01-03', 0],
    ['2026-12-28', 1],
    ['1970-01-08', 0],
  ])('on %s has a streak of %i', (today, streak) => {
    const days = new Map([20261228, 20261230, 20261231, 20270101].map((day) => [day, {}]));
    expect(streakAt({ daily: days }, Date.parse(today))).toBe(streak);
  });
});

describe('recordings', () => {
  it('give the best on the same ground as the ghost', async () => {
    const logbook = await openTestLogbook();
    for (const entry of [
      landing({ mission: 'classic', seed: 1, score: 90, link: linkNamed('first seed') }),
      landing({ mission: 'classic', seed: 2, score: 120, link: linkNamed('second seed') }),
      landing({ mission: 'classic', seed: 1, score: 400, leg: 2 }),
      landing({ seed: 5, link: linkNamed('ridge') }),
    ]) {
      await logbook.log(entry);
    }
    expect(await logbook.bestRecording('classic', 1)).toBe(linkNamed('first seed'));
    expect(await logbook.bestRecording('classic', 2)).toBe(linkNamed('second seed'));
    expect(await logbook.bestRecording('classic', 3)).toBeNull();
    expect(await logbook.bestRecording('ridge', 6)).toBe(linkNamed('ridge'));
  });

  it('are dropped oldest first, but never a best or one that is kept', async () => {
    const logbook = await openTestLogbook();
    await logbook.log(landing());
    await logbook.log(crash());
    const [favourite] = await logbook.recent(1);
    await logbook.keep(favourite.id, true);
    for (let count = 0; count <= MAX_SPARE_RECORDINGS; count++) await logbook.log(crash());

    expect((await logbook.recent(1000)).slice(-4)).toMatchObject([
      { hasRecording: true, isBest: false, kept: false },
      { hasRecording: false },
      { hasRecording: true, kept: true },
      { hasRecording: true, isBest: true },
    ]);

    await logbook.keep(favourite.id, false);
    expect(await logbook.recordingOf(favourite.id)).not.toBeNull();
    await logbook.log(crash());
    expect(await logbook.recordingOf(favourite.id)).toBeNull();
  });

  it('are kept for the latest flown, after a clock that was years ahead is put right', async () => {
    let time = NOON + 5 * YEAR;
    const logbook = await openTestLogbook(() => time);
    for (let score = 0; score < MAX_SPARE_RECORDINGS; score++)
      await logbook.log(crash({ at: ++time, score }));
    time = NOON;
    for (const score of [100, 101, 102]) await logbook.log(crash({ at: ++time, score }));

    const listed = [];
    for (const limit of [2, 2, 50, 50])
      listed.push(...(await logbook.recent(limit, listed.at(-1)?.id)));
    expect(listed.map(({ score, hasRecording }) => [score, hasRecording])).toEqual(
      Array.from({ length: 103 }, (_, score) => [score, score >= 3]).toReversed(),
    );
  });

  it('may be missing from a flight, which still counts', async () => {
    const logbook = await openTestLogbook();
    await logbook.log(landing({ link: '' }));
    expect(await logbook.recent(1)).toMatchObject([{ isBest: true, hasRecording: false }]);
    expect(logbook.problem()).toBeNull();
  });

  it('stay bounded over endless Classic seeds', async () => {
    const logbook = await openTestLogbook();
    await logbook.log(
      landing({ mission: 'classic', seed: 0, score: 450, link: linkNamed('best') }),
    );
    for (let seed = 1; seed <= 250; seed++) {
      await logbook.log(landing({ mission: 'classic', seed }));
    }
    expect(await rowsUnder('recording/')).toHaveLength(MAX_SEED_GHOSTS + MAX_SPARE_RECORDINGS + 1);
    expect(await logbook.bestRecording('classic', 0)).toBe(linkNamed('best'));
  });
});

describe('a long logbook', () => {
  it('is paged from the newest flight, even through flights of the same moment', async () => {
    const logbook = await openTestLogbook();
    for (const score of [1, 2, 3]) await logbook.log(landing({ score, at: NOON }));
    await logbook.log(landing({ score: 4, at: NOON + 1 }));
    const first = await logbook.recent(2);
    const second = await logbook.recent(5, first[1].id);
    expect(first[0].score).toBe(4);
    expect(second).toHaveLength(2);
    expect(new Set([...first, ...second].map(({ score }) => score)).size).toBe(4);
  });

  it('is searched to its oldest flight', async () => {
    const logbook = await openTestLogbook();
    const flights = Array.from({ length: 1001 }, (_, at) => ({ ...crash({ at }), id: newId(at) }));
    await logbook.merge({ bestRun: null, flights });
    expect(await logbook.find(({ at }) => at % 500 === 0)).toMatchObject(
      [1000, 500, 0].map((at) => ({ at })),
    );
  });

  it('is opened, added to and summarised without a scan of its 10,000 flights', async () => {
    const flights = Array.from({ length: 10_000 }, (_, index) => ({
      ...landing({ at: index }),
      id: `${String(index).padStart(14, '0')}-00000000`,
    }));
    const file = { format: 'apollo11-logbook', version: 1, bestRun: null, flights };
    await (await openTestLogbook()).importFile(bytesOf(JSON.stringify(file)));

    const scans = (['getAll', 'getAllKeys', 'openCursor', 'openKeyCursor'] as const).map((method) =>
      vi.spyOn(IDBObjectStore.prototype, method),
    );
    const logbook = await openTestLogbook();
    await logbook.log(landing());
    expect((await logbook.records()).totals.flights).toBe(10_001);
    for (const scan of scans) expect(scan).not.toHaveBeenCalled();

    expect(await logbook.recent(20)).toHaveLength(20);
    expect(scans[0].mock.results.map(({ value }) => value.result.length)).toEqual([20]);
  });
});

describe('persistent storage', () => {
  it.each([
    ['Chrome/140', 1],
    ['Firefox/140', 0],
  ])('is asked for after a best in %s %i times, and on keeping', async (userAgent, times) => {
    const persist = vi.fn(() => Promise.reject(new Error('refused')));
    vi.stubGlobal('navigator', { userAgent, storage: { persist } });
    const logbook = await openTestLogbook();
    await logbook.log(crash());
    expect(persist).not.toHaveBeenCalled();
    await logbook.log(landing());
    expect(persist).toHaveBeenCalledTimes(times);
    await logbook.keep((await logbook.recent(1))[0].id, true);
    expect(persist).toHaveBeenCalledTimes(times + 1);
  });
});
