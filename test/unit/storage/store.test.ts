import { deleteDB, openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { DATABASE_NAME, openDatabase, TABLE, MIGRATIONS } from '../../../src/storage/database.ts';
import { cleanProfile, crash, landing, putRow, openTestLogbook, rowsUnder } from './logbooks.ts';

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
  expect((await logbook.records()).totals.flights).toBe(flightsBefore + 2);
  expect(await logbook.bestRecording('ridge', 1)).toBe(entry.link);
  expect(await logbook.recent(2)).toMatchObject([{ score: 0 }, { score: 999 }]);
  expect(await logbook.exportFile()).toContain(entry.link);
}

async function withOneLanding() {
  const logbook = await openTestLogbook();
  await logbook.log(landing());
  return logbook;
}

describe('the visit carries on in memory', () => {
  it('without IndexedDB', async () => {
    vi.stubGlobal('indexedDB', undefined);
    await expectToCarryOn(await openTestLogbook(), 'blocked');
  });

  it('when storage is denied', async () => {
    vi.spyOn(indexedDB, 'open').mockImplementation(failWith('SecurityError'));
    await expectToCarryOn(await openTestLogbook(), 'blocked');
  });

  it('when storage never answers', async () => {
    vi.useFakeTimers();
    vi.spyOn(indexedDB, 'open').mockReturnValue(new IDBOpenDBRequest());
    const opening = openTestLogbook();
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
    await expectToCarryOn(await openTestLogbook(), 'corrupt');
  });

  it('and leaves alone what a later release has written', async () => {
    const oldTab = await withOneLanding();
    (await openDB(DATABASE_NAME, 2)).close();
    const saved = await rowsUnder('');
    await expectToCarryOn(oldTab, 'newer', 1);
    await expectToCarryOn(await openTestLogbook(), 'newer');
    expect(await rowsUnder('')).toEqual(saved);
  });
});

describe('a connection that iOS takes from an app in the background', () => {
  /** Every connection so far is dead for good. No new one opens until the function returned is called. */
  async function loseConnection(logbook) {
    const transactions = vi.spyOn(IDBDatabase.prototype, 'transaction');
    await logbook.records();
    for (const connection of transactions.mock.contexts) connection.close();
    const opening = vi.spyOn(indexedDB, 'open').mockImplementation(failWith('UnknownError'));
    return () => opening.mockRestore();
  }

  it('is opened again by the next save, with no problem to report', async () => {
    const logbook = await withOneLanding();
    const comeBack = await loseConnection(logbook);
    comeBack();
    await logbook.log(crash());
    expect(logbook.problem()).toBeNull();
    expect(await rowsUnder('flight/')).toHaveLength(2);
  });

  it("saves what waited, once each, and keeps another tab's flights", async () => {
    const logbook = await withOneLanding();
    const comeBack = await loseConnection(logbook);
    await expectToCarryOn(logbook, 'blocked', 1);
    comeBack();
    expect(await rowsUnder('flight/')).toHaveLength(1);
    await (await openTestLogbook()).log(landing({ score: 500 }));

    const records = await logbook.records();
    expect([logbook.problem(), records.totals.flights]).toEqual([null, 4]);
    expect((await rowsUnder('flight/')).map(({ score }) => score)).toEqual([100, 999, 0, 500]);
    expect(await (await openTestLogbook()).records()).toEqual(records);
  });

  it('counts nothing twice if it is lost again while saving what waited', async () => {
    const logbook = await withOneLanding();
    const comeBack = await loseConnection(logbook);
    await logbook.log(crash());
    const last = landing({ score: 999 });
    await logbook.log(last);
    comeBack();
    // oxlint-disable-next-line typescript/unbound-method -- It is called with its own store.
    const { put } = IDBObjectStore.prototype;
    const putting = vi
      .spyOn(IDBObjectStore.prototype, 'put')
      .mockImplementation(function (value, key) {
        if (value.at === last.at) failWith('UnknownError')();
        return put.call(this, value, key);
      });
    await logbook.records();
    expect([logbook.problem(), (await rowsUnder('flight/')).length]).toEqual(['blocked', 2]);
    putting.mockRestore();
    expect((await logbook.records()).totals.flights).toBe(3);
    expect([logbook.problem(), (await rowsUnder('flight/')).length]).toEqual([null, 3]);
  });
});

describe('a later release that upgrades the database', () => {
  const addTable = ({ db }) => db.createObjectStore('sites');
  async function markFlights(transaction) {
    const rows = transaction.objectStore(TABLE);
    for await (const row of rows.iterate(IDBKeyRange.bound('flight/', 'flight/~'))) {
      await row.update({ ...row.value, wings: false });
    }
  }

  it('runs only the steps that a profile has not had, in order, and keeps every row', async () => {
    await withOneLanding();
    const [flight] = await rowsUnder('flight/');
    const others = await rowsUnder('record');
    for (const steps of [[addTable], [addTable, markFlights]]) {
      const database = await openDatabase(() => {}, [...MIGRATIONS, ...steps]);
      expect([database.version, ...database.objectStoreNames]).toEqual([
        1 + steps.length,
        TABLE,
        'sites',
      ]);
      database.close();
    }
    expect(await rowsUnder('flight/')).toEqual([{ ...flight, wings: false }]);
    expect(await rowsUnder('record')).toEqual(others);
  });

  it('leaves it as it was if a step fails', async () => {
    await withOneLanding();
    const saved = await rowsUnder('');
    const steps = [...MIGRATIONS, markFlights, failWith('UnknownError')];
    await expect(openDatabase(() => {}, steps)).rejects.toThrow();
    expect(await rowsUnder('')).toEqual(saved);
    expect((await openTestLogbook()).problem()).toBeNull();
  });
});

describe('a damaged row', () => {
  it('of records is put aside, and the records are rebuilt from the flights', async () => {
    const summary = await (await withOneLanding()).records();
    const records = await rowsUnder('records');
    await putRow('records', 'scribble');

    const logbook = await openTestLogbook();
    expect(logbook.problem()).toBe('corrupt');
    expect(await logbook.records()).toEqual(summary);
    expect(await rowsUnder('records')).toEqual(records);
    expect(await rowsUnder('aside/')).toEqual(['scribble']);
    expect((await openTestLogbook()).problem()).toBeNull();
  });

  it('of a flight is left in place and skipped, without shortening the page', async () => {
    const logbook = await withOneLanding();
    await logbook.log(crash());
    await putRow('flight/0180', { scribble: true });
    expect(await logbook.recent(2)).toMatchObject([{ score: 0 }, { score: 100 }]);
    expect(logbook.problem()).toBe('corrupt');
    expect(await rowsUnder('flight/0180')).toEqual([{ scribble: true }]);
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
