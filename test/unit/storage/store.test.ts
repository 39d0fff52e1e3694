import { deleteDB, openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { DATABASE_NAME } from '../../../src/storage/database.ts';
import { openLogbook } from '../../../src/storage/logbook.ts';
import { cleanProfile, crash, landing, putRow, rowsUnder } from './logbooks.ts';

beforeEach(cleanProfile);
afterEach(() => vi.useRealTimers());

const failWith = (name) => () => {
  throw new DOMException('Made to fail', name);
};

async function expectToCarryOn(logbook, problem, flightsBefore = 0) {
  const entry = landing({ score: 999 });
  const [logged] = await Promise.all([logbook.log(entry), logbook.log(crash())]);
  expect(logged).toEqual({ newBest: true });
  expect(logbook.problem()).toBe(problem);
  expect((await logbook.summary()).totals.flights).toBe(flightsBefore + 2);
  expect(await logbook.bestRecording('ridge', 1)).toBe(entry.link);
  expect(await logbook.recent(2)).toMatchObject([{ score: 0 }, { score: 999 }]);
  expect(await logbook.exportFile()).toContain(entry.link);
}

async function withOneLanding() {
  const logbook = await openLogbook();
  await logbook.log(landing());
  return logbook;
}

describe('the visit carries on in memory', () => {
  it('without IndexedDB', async () => {
    vi.stubGlobal('indexedDB', undefined);
    await expectToCarryOn(await openLogbook(), 'blocked');
  });

  it('when storage is denied', async () => {
    vi.spyOn(indexedDB, 'open').mockImplementation(failWith('SecurityError'));
    await expectToCarryOn(await openLogbook(), 'blocked');
  });

  it('when storage never answers', async () => {
    vi.useFakeTimers();
    vi.spyOn(indexedDB, 'open').mockReturnValue(new IDBOpenDBRequest());
    const opening = openLogbook();
    await vi.runAllTimersAsync();
    await expectToCarryOn(await opening, 'blocked');
  });

  it('when the connection is lost', async () => {
    const logbook = await withOneLanding();
    vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(failWith('UnknownError'));
    await expectToCarryOn(logbook, 'blocked', 1);
  });

  it('when the site data is cleared', async () => {
    const logbook = await withOneLanding();
    await deleteDB(DATABASE_NAME);
    await expectToCarryOn(logbook, 'blocked', 1);
  });

  it('when storage fills part-way through a save, of which nothing is left behind', async () => {
    const logbook = await withOneLanding();
    const saved = await rowsUnder('');
    // oxlint-disable-next-line typescript/unbound-method -- It is called with its own store.
    const { put } = IDBObjectStore.prototype;
    vi.spyOn(IDBObjectStore.prototype, 'put')
      .mockImplementationOnce(put)
      .mockImplementation(failWith('QuotaExceededError'));
    await expectToCarryOn(logbook, 'full', 1);
    expect(await logbook.recent(10)).toHaveLength(3);
    expect(await rowsUnder('')).toEqual(saved);
  });

  it('when the database has no table', async () => {
    (await openDB(DATABASE_NAME, 1)).close();
    await expectToCarryOn(await openLogbook(), 'corrupt');
  });

  it('and leaves alone what a later release has written', async () => {
    const oldTab = await withOneLanding();
    (await openDB(DATABASE_NAME, 2)).close();
    const saved = await rowsUnder('');
    await expectToCarryOn(oldTab, 'newer', 1);
    await expectToCarryOn(await openLogbook(), 'newer');
    expect(await rowsUnder('')).toEqual(saved);
  });
});

describe('a damaged row', () => {
  it('of records is put aside, and the records are rebuilt from the flights', async () => {
    const summary = await (await withOneLanding()).summary();
    const records = await rowsUnder('records');
    await putRow('records', 'scribble');

    const logbook = await openLogbook();
    expect(logbook.problem()).toBe('corrupt');
    expect(await logbook.summary()).toEqual(summary);
    expect(await rowsUnder('records')).toEqual(records);
    expect(await rowsUnder('aside/')).toEqual(['scribble']);
    expect((await openLogbook()).problem()).toBeNull();
  });

  it('of a flight is left in place and skipped, without shortening the page', async () => {
    const logbook = await withOneLanding();
    await logbook.log(crash());
    await putRow('flight/9', { scribble: true });
    expect(await logbook.recent(2)).toMatchObject([{ score: 0 }, { score: 100 }]);
    expect(logbook.problem()).toBe('corrupt');
    expect(await rowsUnder('flight/9')).toEqual([{ scribble: true }]);
  });

  it('of a recording is put aside, and an export can put it back', async () => {
    const logbook = await withOneLanding();
    const backup = new TextEncoder().encode(await logbook.exportFile());
    const [{ id }] = await logbook.recent(1);
    await putRow(`recording/${id}`, 7);
    expect(await logbook.recordingOf(id)).toBeNull();
    await logbook.importFile(backup);
    expect(await logbook.recordingOf(id)).toMatch(/^v1-/);
    expect(await rowsUnder('aside/')).toEqual([7]);
  });
});
