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

export interface Store {
  problem(): Problem | null;
  /** `work` may wait for nothing but the draft, and is run again if storage fails under it. */
  transact<Result>(work: (draft: Draft) => Promise<Result>): Promise<Result>;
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

  try {
    database = await openDatabase((newer) => {
      database = null;
      problem = newer ? 'newer' : 'blocked';
    });
  } catch (error) {
    problem = problemOf(error);
  }

  async function attempt<Result>(work: (draft: Draft) => Promise<Result>): Promise<Result> {
    async function runOn(rows: Rows): Promise<Outcome<Result>> {
      for (const key of essentials) remembered.set(key, await rows.get(key));
      const changes: Changes = new Map();
      const draft = withChanges(withChanges(rows, unsaved), changes);
      const result = await work({ ...draft, set: (key, value) => changes.set(key, value) });
      return { result, changes };
    }

    if (database && !problem) {
      try {
        const { result, changes } = await readAndSave(database, runOn);
        for (const key of essentials) if (changes.has(key)) remembered.set(key, changes.get(key));
        return result;
      } catch (error) {
        if (!(error instanceof DOMException)) throw error;
        problem ??= problemOf(error);
      }
    }

    const fromMemory = (): Promise<Outcome<Result>> => runOn(withChanges(NO_ROWS, remembered));
    const { result, changes } = await (database
      ? runOn(readOnly(database)).catch(fromMemory)
      : fromMemory());
    for (const [key, value] of changes) unsaved.set(key, value);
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
