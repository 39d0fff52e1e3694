// The store around the progress reducer. The run and the unfinished flights go to localStorage at
// once, so closing the page loses nothing. So does each result, until the slower logbook has it.

import * as v from 'valibot';
import {
  NO_PROGRESS,
  slotOf,
  SLOTS,
  type Progress,
  type SavedFlight,
  type Unlogged,
} from '../progress/progress.ts';
import { reduce, type ProgressEvent } from '../progress/reduce.ts';
import type { LocalStore } from './local.ts';
import type { Logbook } from './logbook.ts';
import { retime, migrateSavedFlight } from './migrations.ts';
import { runSchema, savedFlightSchema, unloggedSchema } from './schemas.ts';
import type { Problem } from './store.ts';

/** While the logbook cannot save, this many results wait for it. More could crowd the run out. */
const MAX_UNLOGGED = 200;

export interface ProgressStore {
  /** As it stands now, with whatever other tabs have done. */
  read(): Progress;
  /** False if the reducer refused the event. */
  apply(event: ProgressEvent): boolean;
  /** Hands the logbook its waiting results, and reads back the records of every tab. */
  sync(): Promise<Progress>;
  /** For a saved flight whose script has turned out to be unreadable. */
  setAside(flight: SavedFlight): void;
}

interface Dependencies {
  local: LocalStore;
  logbook: Promise<Logbook>;
  now: () => number;
  onProblem: (problem: Problem | 'unreadable') => void;
}

export function createProgressStore(dependencies: Dependencies): ProgressStore {
  const { local, logbook, now, onProblem } = dependencies;
  const run = local.item('run', runSchema);
  const unlogged = local.item('unlogged', unloggedSchema);
  const carried = local.item(
    'carried',
    v.object({ all: v.array(v.string()), ended: v.array(v.string()) }),
  );
  const slots = new Map(
    SLOTS.map((slot) => [slot, local.item<SavedFlight>(`flight.${slot}`, savedFlightSchema, 2)]),
  );
  let { records } = NO_PROGRESS;
  let reported: Problem | null = null;
  /** Results that ended in this tab. localStorage has no lock, so another tab may overwrite them there. */
  const ownResults: Unlogged[] = [];
  let syncing: Promise<unknown> = Promise.resolve();

  function read(): Progress {
    const flights = Array.from(slots, ([slot, item]) => [slot, item.read() ?? undefined]);
    return {
      run: run.read(),
      inTheAir: Object.fromEntries(flights),
      unlogged: unlogged.read() ?? [],
      carried: carried.read() ?? NO_PROGRESS.carried,
      records,
    };
  }

  /** False if the browser refused any of it. */
  function keep(next: Progress): boolean {
    records = next.records;
    const flights = Array.from(slots, ([slot, item]) => ({
      item,
      flight: next.inTheAir[slot] ?? null,
    }));
    // What is deleted goes first, as it may make room for the rest.
    const written = [
      ...flights.filter(({ flight }) => !flight).map(({ item }) => item.write(null)),
      run.write(next.run),
      unlogged.write(latestOf(next.unlogged)),
      ...flights.filter(({ flight }) => flight).map(({ item, flight }) => item.write(flight)),
      carried.write(next.carried.all.length > 0 ? next.carried : null),
    ];
    return written.every(Boolean);
  }

  function apply(event: ProgressEvent): boolean {
    const before = read();
    const next = reduce(before, event);
    keep(next);
    if (event.type === 'flight-ended') ownResults.push(...next.unlogged.slice(-1));
    return next !== before;
  }

  async function sync(): Promise<Progress> {
    const book = await logbook;
    const all = [...read().unlogged, ...ownResults.splice(0)];
    const waiting = [...new Map(all.map((each) => [each.result.id, each])).values()];
    let latest = await book.add(waiting);
    if ([...latest.times.values()].some(({ isRough }) => isRough)) {
      await retime(book);
      latest = await book.add([]);
    }
    const problem = book.problem();
    const counted = waiting.map(({ result }) => result.id);
    apply({
      type: 'logbook-read',
      records: latest,
      counted,
      stored: book.isSaving() ? counted : [],
    });
    if (problem && problem !== reported) onProblem(problem);
    reported = problem;
    return read();
  }

  migrateSavedFlight({
    local,
    progress: read(),
    at: now(),
    keep,
    onUnreadable: () => onProblem('unreadable'),
  });

  return {
    read,
    apply(event) {
      // The player is warned again for each result that the logbook cannot save.
      if (event.type === 'flight-ended' && reported !== 'corrupt') reported = null;
      return apply(event);
    },
    sync() {
      const turn = syncing.then(sync);
      syncing = turn.catch(() => {});
      return turn;
    },
    setAside: (flight) => slots.get(slotOf(flight))?.setAside(),
  };
}

function latestOf(waiting: Unlogged[]): Unlogged[] | null {
  if (waiting.length > MAX_UNLOGGED) return waiting.slice(-MAX_UNLOGGED);
  return waiting.length > 0 ? waiting : null;
}
