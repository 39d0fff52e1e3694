// A transactional store over IndexedDB, with a fallback to memory. When saving fails, changes stay
// in memory over what can still be read. When reading fails too, only memory is used.

import type { IDBPDatabase } from 'idb';
import { openDatabase, readAndSave, readOnly, type Outcome } from './database.ts';
import { NO_ROWS, withChanges, type Changes, type Rows } from './rows.ts';

export type Problem = 'blocked' | 'full' | 'corrupt' | 'newer';

/** It reads its own writes, which nothing else sees until it commits. */
export interface Transaction extends Rows {
  /** Undefined deletes. */
  set(key: string, value: unknown): void;
}

type Work<Result> = (transaction: Transaction) => Promise<Result>;

export interface Store {
  problem(): Problem | null;
  /** `work` may await nothing but its transaction, and is run again if storage fails during it. */
  transact<Result>(work: Work<Result>): Promise<Result>;
}

const PROBLEMS_BY_ERROR = new Map<string, Problem>([
  ['QuotaExceededError', 'full'],
  ['VersionError', 'newer'],
  ['NotFoundError', 'corrupt'],
  ['NotReadableError', 'corrupt'],
]);

/** The rows named by `essentials` are remembered, in case the database goes away in mid-visit. */
export async function openStore(essentials: string[]): Promise<Store> {
  const remembered: Changes = new Map();
  const unsaved: Changes = new Map();
  let database: IDBPDatabase | null = null;
  let problem: Problem | null = null;
  let queue: Promise<unknown> = Promise.resolve();
  /** Set while the connection is lost: the work since then that is still to be saved. */
  let waiting: Work<unknown>[] | null = null;

  function connect(): Promise<IDBPDatabase> {
    return openDatabase((newer) => {
      database = null;
      waiting = null;
      problem = newer ? 'newer' : 'blocked';
    });
  }

  try {
    database = await connect();
  } catch (error) {
    problem = problemOf(error);
  }

  async function runOn<Result>(
    rows: Rows,
    over: Changes,
    work: Work<Result>,
  ): Promise<Outcome<Result>> {
    for (const key of essentials) remembered.set(key, await rows.get(key));
    const changes: Changes = new Map();
    const transaction = withChanges(withChanges(rows, over), changes);
    const result = await work({ ...transaction, set: (key, value) => changes.set(key, value) });
    return { result, changes };
  }

  async function save<Result>(to: IDBPDatabase, work: Work<Result>): Promise<Result> {
    const { result, changes } = await readAndSave(to, (rows) => runOn(rows, new Map(), work));
    for (const key of essentials) if (changes.has(key)) remembered.set(key, changes.get(key));
    return result;
  }

  /** iOS closes a background app's connection. The work is redone, as other tabs may have saved. */
  async function reconnect(works: Work<unknown>[]): Promise<void> {
    database?.close();
    try {
      database = await connect();
      for (const work of works) await save(database, work);
      unsaved.clear();
      problem = null;
      waiting = null;
    } catch {
      // It is tried again with the next piece of work.
    }
  }

  async function attempt<Result>(work: Work<Result>, mayRetry = true): Promise<Result> {
    if (waiting && mayRetry) await reconnect(waiting);
    if (database && !problem) {
      try {
        return await save(database, work);
      } catch (error) {
        if (!(error instanceof DOMException)) throw error;
        problem ??= problemOf(error);
        if (database && problem === 'blocked') waiting = [];
        if (waiting && mayRetry) await reconnect(waiting);
        if (!problem) return attempt(work, false);
      }
    }

    const fromMemory = (): Promise<Outcome<Result>> =>
      runOn(withChanges(NO_ROWS, remembered), unsaved, work);
    const { result, changes } = await (database
      ? runOn(readOnly(database), unsaved, work).catch(fromMemory)
      : fromMemory());
    for (const [key, value] of changes) unsaved.set(key, value);
    if (changes.size > 0) waiting?.push(work);
    return result;
  }

  return {
    problem: () => problem,
    transact(work) {
      // Memory has no locks, so a promise queue runs one transaction at a time.
      const turn = queue.then(() => attempt(work));
      queue = turn.catch(() => {});
      return turn;
    },
  };
}

function problemOf(error: unknown): Problem {
  return (error instanceof DOMException && PROBLEMS_BY_ERROR.get(error.name)) || 'blocked';
}
