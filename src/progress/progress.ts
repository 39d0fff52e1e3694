// The state of a player's progress, and selectors that read it. Only reduce.ts changes it.

import type { Player } from '../modes/mode.ts';
import { modeOf, MODES } from '../modes/modes.ts';
import type { Errand } from '../sim/goals.ts';
import { NO_RECORDS, starCount, type BestRun, type FlightResult, type Records } from './records.ts';
import { isNewRun, isRunOver, isSameRun, type Run } from './run.ts';

const LONG_FLIGHT_SECONDS = 45;

/** A run has its own save slot, so that no race or lab flight can replace its leg. */
export const RUN_SLOT = 'run';
/** The save slots. Each holds one unfinished flight. */
export const SLOTS = [RUN_SLOT, ...MODES.map(({ id }) => id)];

export interface Progress {
  /** The latest run, even if it is over. */
  run: Run | null;
  /** By slot. */
  inTheAir: Record<string, SavedFlight | undefined>;
  /** Flights that have ended, and that the logbook has yet to store. */
  unlogged: Unlogged[];
  /** Names the runs and saves that are in a logbook file: all of them, and those that have been gone on from. */
  carried: Record<'all' | 'ended', string[]>;
  /** These count the unlogged flights too. */
  records: Records;
}

export interface SavedFlight {
  mission: string;
  /** The run that it is a leg of, as it was when the leg began. */
  run: Run | null;
  seconds: number;
  /** Only for an errand. An older release left it out. */
  goalsMet?: number;
  /** When it lifted off, and when it was saved, in milliseconds since 1970. */
  began: number;
  at: number;
  /** New at every save, so a tab can tell that another has saved since. */
  saveId: string;
  /** Where it was opened, if that is known. */
  address: string | null;
  /** Its setup and commands so far: see replay/script-data.ts. */
  script: object;
  /** What was chosen in the cockpit, and when. */
  choices: Choice[];
  /** Where a lever that stays put was left. */
  lever: number | null;
}

export type Choice = [tick: number, name: string];

export interface Unlogged {
  result: FlightResult;
  /** Its recording. Empty if the flight was too long to have one. */
  link: string;
  /** Where it left its run. */
  run: BestRun | null;
}

/** Optimistic concurrency: a tab's flight, and the id of its last save (null before the first). */
export interface SaveToken extends Pick<SavedFlight, 'mission' | 'run'> {
  saveId: string | null;
}

export const NO_PROGRESS: Progress = {
  run: null,
  inTheAir: {},
  unlogged: [],
  carried: { all: [], ended: [] },
  records: NO_RECORDS,
};

export function slotOf({ mission, run }: Pick<SavedFlight, 'mission' | 'run'>): string {
  return run ? RUN_SLOT : modeOf(mission).id;
}

/** A saved leg is stale, and ignored, once its run has moved on. */
export function flightIn({ inTheAir, run }: Progress, slot: string): SavedFlight | undefined {
  const flight = SLOTS.includes(slot) ? inTheAir[slot] : undefined;
  return flight?.run && !isSameRun(flight.run, run) ? undefined : flight;
}

/** The latest comes first. */
export function savedFlights(progress: Progress): SavedFlight[] {
  return SLOTS.flatMap((slot) => flightIn(progress, slot) ?? []).sort((a, b) => b.at - a.at);
}

/** Whether it is too much to replace without asking: it is long, or may have met a goal. */
export function isAtStake(flight: SavedFlight | undefined): boolean {
  if (!flight) return false;
  const { setup } = flight.script as { setup?: Errand };
  return isLong(flight.seconds) || Boolean(flight.goalsMet ?? setup?.goals);
}

export function isLong(seconds: number): boolean {
  return seconds > LONG_FLIGHT_SECONDS;
}

/** The run, if replacing it would cost the player anything. */
export function runAtStake(progress: Progress): Run | null {
  const { run } = progress;
  const isBegun = run !== null && (run.leg > 1 || isAtStake(flightIn(progress, RUN_SLOT)));
  return isBegun && !isRunOver(run) ? run : null;
}

/** The run, if there is anything of it to go back to. */
export function runToContinue(progress: Progress): Run | null {
  return runAtStake(progress) ?? flightIn(progress, RUN_SLOT)?.run ?? null;
}

export function playerOf({ run, records }: Pick<Progress, 'run' | 'records'>): Player {
  return {
    hasLanded: (id) => records.missions.has(id),
    awardsOn(id) {
      const stars = records.missions.get(id)?.stars ?? [];
      return [...stars, records.times.get(id)?.wings].filter(Boolean).length;
    },
    hasMovedOn: (run?.leg ?? 1) > 1 || records.bestRun !== null || starCount(records).earned > 0,
  };
}

/** The concurrency check. False if another tab has advanced this flight or run, or used its slot. */
export function mayFly(progress: Progress, token: SaveToken): boolean {
  const existing = flightIn(progress, slotOf(token));
  if (token.saveId !== null) return existing?.saveId === token.saveId;
  if (token.run === null) return !isAtStake(existing);
  if (isNewRun(token.run)) return runAtStake(progress) === null;
  return existing === undefined && isSameRun(token.run, progress.run) && !isRunOver(token.run);
}
