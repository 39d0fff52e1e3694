// IndexedDB as one key-value table: opening, migrations, transactions and persistent storage.

import { openDB, type IDBPDatabase, type IDBPObjectStore, type IDBPTransaction } from 'idb';
import type { Changes, Row, Rows, Span } from './rows.ts';

export const DATABASE_NAME = 'apollo11-logbook';
export const TABLE = 'rows';

/** Some browsers never answer a request to open, and neither does one that a stuck tab blocks. */
const OPEN_TIMEOUT_MS = 4000;

type Table = IDBPObjectStore<unknown, [typeof TABLE], typeof TABLE, 'readonly' | 'readwrite'>;

type Migration = (transaction: IDBPTransaction<unknown, string[], 'versionchange'>) => unknown;

/** Schema migrations, one for each version. Add to the end, and never change one. */
export const MIGRATIONS: Migration[] = [({ db }) => db.createObjectStore(TABLE)];

export interface Outcome<Result> {
  result: Result;
  changes: Changes;
}

/** `onReplaced` is told when another tab upgrades the database, or deletes it. */
export async function openDatabase(
  onReplaced: (newer: boolean) => void,
  migrations = MIGRATIONS,
): Promise<IDBPDatabase> {
  const opening = openDB(DATABASE_NAME, migrations.length, {
    upgrade: (_database, from, _to, transaction) =>
      void upgrade(transaction, migrations.slice(from)),
    blocking(_version, newVersion) {
      void opening.then((database) => database.close());
      onReplaced(newVersion !== null);
    },
  });
  // A tab that was frozen in mid-transaction holds the table, so wait for a first answer too.
  const answering = opening.then(async (database) => {
    await database.getKey(TABLE, '');
    return database;
  });
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('Storage did not answer')), OPEN_TIMEOUT_MS);
    void answering.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** All the steps are one transaction, so one that fails leaves the database as it was. */
async function upgrade(transaction: Parameters<Migration>[0], steps: Migration[]): Promise<void> {
  // The request to open reports a failure.
  transaction.done.catch(() => {});
  try {
    for (const step of steps) await step(transaction);
  } catch {
    abort(transaction);
  }
}

/** Runs `work` and saves all of its changes or none. No other tab can write in between. */
export async function readAndSave<Result>(
  database: IDBPDatabase,
  work: (rows: Rows) => Promise<Outcome<Result>>,
): Promise<Outcome<Result>> {
  const transaction = database.transaction(TABLE, 'readwrite');
  const table = transaction.store;
  const ended = transaction.done.catch(() => {});
  try {
    const outcome = await work(rowsOf(table));
    await Promise.all(
      Array.from(outcome.changes, async ([key, value]) =>
        value === undefined ? table.delete(key) : table.put(value, key),
      ),
    );
    await transaction.done;
    return outcome;
  } catch (error) {
    abort(transaction);
    await ended;
    // Each request of a failed transaction says only that it was aborted.
    throw transaction.error ?? error;
  }
}

/** Each read is a transaction of its own, so there is nothing to keep open. */
export function readOnly(database: IDBPDatabase): Rows {
  function table(): Rows {
    const transaction = database.transaction(TABLE);
    // The read itself reports a failure.
    transaction.done.catch(() => {});
    return rowsOf(transaction.store);
  }
  return { get: async (key) => table().get(key), list: async (span) => table().list(span) };
}

function abort(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // It had already ended.
  }
}

function rowsOf(table: Table): Rows {
  return { get: (key) => table.get(key), list: (span) => list(table, span) };
}

async function list(table: Table, { from, before, limit }: Span): Promise<Row[]> {
  if (from >= before) return [];
  const between = (first: IDBValidKey): IDBKeyRange =>
    IDBKeyRange.bound(first, before, false, true);
  // getAll is many times quicker than a cursor, but reads only forward. So a cursor finds where to start.
  let first = limit === undefined ? null : await table.openKeyCursor(between(from), 'prev');
  if (first && limit && limit > 1) first = await first.advance(limit - 1);
  const range = between(first?.key ?? from);
  const [keys, values] = await Promise.all([table.getAllKeys(range), table.getAll(range)]);
  return keys.map((key, index): Row => [key as string, values[index]]).reverse();
}

/** Asks the browser not to evict the data. It may prompt, so call it when the player saves. */
export function askToPersist(): void {
  // Plain HTTP has no storage manager. A refusal changes nothing, so the answer is not needed.
  globalThis.navigator?.storage?.persist?.().catch(() => {});
}

/** For the end of a flight. Firefox would put a prompt over the result; the others decide alone. */
export function askToPersistQuietly(): void {
  if (!globalThis.navigator?.userAgent.includes('Firefox/')) askToPersist();
}
