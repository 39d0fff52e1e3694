// Storage that always works. When saving fails, changes stay in memory over what can still be
// read; when reading fails too, memory is all there is. Either way the visit carries on.

import type { IDBPDatabase } from 'idb';
import { openDatabase, readAndSave, readOnly, type Outcome } from './database.ts';
import { NO_ROWS, withChanges, type Changes, type Rows } from './rows.ts';

export type Problem = 'blocked' | 'full' | 'corrupt' | 'newer';

/** Work in progress. It reads its own changes, which nothing else sees until it has finished. */
export interface Draft extends Rows {
  /** Undefined deletes. */
  set(key: string, value: unknown): void;
}

type Work<Result> = (draft: Draft) => Promise<Result>;

export interface Store {
  problem(): Problem | null;
  /** `work` may wait for nothing but the draft, and is run again if storage fails under it. */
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
      database = waiting = null;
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
    const draft = withChanges(withChanges(rows, over), changes);
    const result = await work({ ...draft, set: (key, value) => changes.set(key, value) });
    return { result, changes };
  }

  async function save<Result>(to: IDBPDatabase, work: Work<Result>): Promise<Result> {
    const { result, changes } = await readAndSave(to, (rows) => runOn(rows, new Map(), work));
    for (const key of essentials) if (changes.has(key)) remembered.set(key, changes.get(key));
    return result;
  }

  /** iOS takes the connection from an app in the background. The work is done afresh, as other tabs may have saved. */
  async function reconnect(works: Work<unknown>[]): Promise<void> {
    database?.close();
    try {
      database = await connect();
      for (const work of works) await save(database, work);
      unsaved.clear();
      problem = waiting = null;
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
      // Memory has no locks, so work waits its turn here.
      const turn = queue.then(() => attempt(work));
      queue = turn.catch(() => {});
      return turn;
    },
  };
}

function problemOf(error: unknown): Problem {
  return (error instanceof DOMException && PROBLEMS_BY_ERROR.get(error.name)) || 'blocked';
}
