// The reducer for a player's progress: a pure function from the state and an event to the next
// state. A refused event returns the same state object, so a caller can tell with ===.

import {
  flightIn,
  mayFly,
  RUN_SLOT,
  savedFlights,
  runAtStake,
  runToContinue,
  slotOf,
  type SaveToken,
  type Progress,
  type SavedFlight,
  type Unlogged,
} from './progress.ts';
import { withFlights, withRun, type FlightResult, type Records } from './records.ts';
import {
  afterFailure,
  afterLanding,
  costOfGivingUp,
  isRunOver,
  isSameRun,
  startRun,
  type Run,
} from './run.ts';

/** Each export adds a few. */
const MAX_CARRIED = 1000;

export type ProgressEvent =
  /** `replacing` is the run that the player has agreed to lose. */
  | { type: 'run-started'; seed: number; replacing: Run | null }
  /** After a failure, the same leg is flown over other ground. */
  | { type: 'site-changed'; run: Run; seed: number }
  /** A flight has begun, paused, resumed or gone on for a moment. */
  | { type: 'flight-saved'; token: SaveToken; flight: SavedFlight }
  | { type: 'flight-ended'; token: SaveToken; result: FlightResult; link: string; fuelLeft: number }
  | { type: 'flight-given-up'; token: SaveToken; fuelLeft: number }
  | { type: 'exported'; unfinished: Unfinished }
  /** With `replace`, the player has agreed to lose whatever conflicts with the import. */
  | { type: 'imported'; unfinished: Unfinished; replace: boolean }
  /** The logbook now counts the flights `counted`, and holds those in `stored` for good. */
  | { type: 'logbook-read'; records: Records; counted: string[]; stored: string[] };

/** The run and the flights in progress, as they are exported and imported. */
export interface Unfinished {
  run: Run | null;
  flights: SavedFlight[];
}

export function reduce(progress: Progress, event: ProgressEvent): Progress {
  const next = afterEvent(progress, event);
  // What gives way to an import has not ended, so its own file can bring it back.
  if (event.type === 'imported') return next;
  const [{ all, ended }, held] = [next.carried, namesHeldIn(next)];
  const gone = namesHeldIn(progress).filter((name) => all.includes(name) && !held.includes(name));
  if (gone.length === 0) return next;
  return { ...next, carried: { all, ended: [...ended, ...gone].slice(-MAX_CARRIED) } };
}

function afterEvent(progress: Progress, event: ProgressEvent): Progress {
  switch (event.type) {
    case 'run-started': {
      const atStake = runAtStake(progress);
      if (atStake && !isSameRun(atStake, event.replacing)) return progress;
      return { ...withEmptySlot(progress, RUN_SLOT), run: startRun(event.seed) };
    }
    case 'site-changed': {
      const run = { ...event.run, seed: event.seed };
      const isBetweenLegs = isSameRun(event.run, progress.run) && !flightIn(progress, RUN_SLOT);
      return isBetweenLegs && ![event.run, run].some(isRunOver) ? { ...progress, run } : progress;
    }
    case 'flight-saved':
      return mayFly(progress, event.token) ? withSavedFlight(progress, event.flight) : progress;
    case 'flight-ended':
      return afterEnd(progress, event);
    case 'flight-given-up': {
      const { token, fuelLeft } = event;
      if (!mayFly(progress, token)) return progress;
      const next = withEmptySlot(progress, slotOf(token));
      if (!token.run || costOfGivingUp(token.run) === 0) return next;
      return { ...next, run: afterFailure(token.run, fuelLeft) };
    }
    case 'exported':
      return withCarried(progress, namesOf(event.unfinished));
    case 'imported':
      return afterImport(progress, event.unfinished, event.replace);
    case 'logbook-read': {
      const besides = (ids: string[]): Unlogged[] =>
        progress.unlogged.filter(({ result }) => !ids.includes(result.id));
      const records = besides(event.counted).reduce(countUnlogged, event.records);
      return { ...progress, records, unlogged: besides(event.stored) };
    }
  }
}

/** Leaves out whatever this device has held, and has ended or gone on from. */
export function withoutEnded({ carried }: Progress, { run, flights }: Unfinished): Unfinished {
  const live = run && !carried.ended.includes(nameOf(run)) ? run : null;
  return {
    run: live,
    flights: flights.filter(
      (flight) =>
        !carried.ended.includes(flight.saveId) && (!flight.run || isSameRun(flight.run, live)),
    ),
  };
}

/** The run and flights that an import would overwrite, and what would replace them. */
export function conflictOf(
  progress: Progress,
  { run, flights }: Unfinished,
): Record<'mine' | 'theirs', Unfinished> | null {
  const costsRun =
    run !== null && runToContinue(progress) !== null && !isSameRun(run, progress.run);
  const arriving = flights.filter((flight) => hasConflict(progress, flight));
  if (!costsRun && arriving.length === 0) return null;
  const existing = arriving.flatMap((flight) => flightIn(progress, slotOf(flight)) ?? []);
  return {
    mine: { run: costsRun ? progress.run : null, flights: existing },
    theirs: { run: costsRun ? run : null, flights: arriving },
  };
}

function afterEnd(
  progress: Progress,
  { token, result, link, fuelLeft }: Extract<ProgressEvent, { type: 'flight-ended' }>,
): Progress {
  // It was really flown, so it is logged even if another tab has taken its slot or its run.
  if (!mayFly(progress, token)) return withUnlogged(progress, { result, link, run: null });
  const next = withEmptySlot(progress, slotOf(token));
  if (!token.run) return withUnlogged(next, { result, link, run: null });

  // An assisted landing moves the run on, but adds nothing to a score that could be a record.
  const run =
    result.status === 'landed'
      ? afterLanding(token.run, fuelLeft, result.assisted ? 0 : result.score)
      : afterFailure(token.run, fuelLeft);
  // A run counts as it goes, so one that is never finished can still be the best.
  const soFar = { score: run.score, legs: run.leg - 1, at: result.at };
  return withUnlogged({ ...next, run }, { result, link, run: soFar });
}

function afterImport(progress: Progress, { run, flights }: Unfinished, replace: boolean): Progress {
  const takesRun = run !== null && (replace || runToContinue(progress) === null);
  const withItsRun = takesRun ? { ...progress, run } : progress;
  const taken = flights
    .filter((flight) => !flight.run || isSameRun(flight.run, withItsRun.run))
    .filter((flight) => replace || !hasConflict(withItsRun, flight));
  return withCarried(
    taken.reduce(withSavedFlight, withItsRun),
    namesOf({ run: takesRun ? run : null, flights: taken }),
  );
}

function hasConflict(progress: Progress, arriving: SavedFlight): boolean {
  const existing = flightIn(progress, slotOf(arriving));
  return existing !== undefined && existing.saveId !== arriving.saveId;
}

function namesHeldIn(progress: Progress): string[] {
  return namesOf({ run: progress.run, flights: savedFlights(progress) });
}

function namesOf({ run, flights }: Unfinished): string[] {
  return [...(run ? [nameOf(run)] : []), ...flights.map(({ saveId }) => saveId)];
}

function nameOf({ seed, leg, fuel, score }: Run): string {
  return [seed, leg, fuel, score].join('/');
}

function withCarried(progress: Progress, names: string[]): Progress {
  const all = [...new Set([...progress.carried.all, ...names])].slice(-MAX_CARRIED);
  return { ...progress, carried: { ...progress.carried, all } };
}

function withSavedFlight(progress: Progress, flight: SavedFlight): Progress {
  const inTheAir = { ...progress.inTheAir, [slotOf(flight)]: flight };
  return { ...progress, inTheAir, run: flight.run ?? progress.run };
}

function withEmptySlot(progress: Progress, slot: string): Progress {
  return { ...progress, inTheAir: { ...progress.inTheAir, [slot]: undefined } };
}

function withUnlogged(progress: Progress, flight: Unlogged): Progress {
  const records = countUnlogged(progress.records, flight);
  return { ...progress, records, unlogged: [...progress.unlogged, flight] };
}

function countUnlogged(records: Records, { result, run }: Unlogged): Records {
  return withRun(withFlights(records, [result]), run);
}
