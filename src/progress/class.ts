// Judges the flights that a class hands in: flies each again, ranks them, and finds what a teacher
// should know before giving marks.

import { isCustom, scoreFlight, targetsOf } from '../modes/modes.ts';
import type { Runs } from '../replay/commands.ts';
import type { Recording, Result, Script } from '../replay/recording.ts';
import { verifyTrack } from '../replay/verify.ts';
import { medalFor, medalTimes, type Medal } from '../scoring/medals.ts';
import { rankFlights } from '../scoring/ranking.ts';
import { fuelBurned } from '../scoring/score.ts';
import { starsOf, type Stars } from '../scoring/stars.ts';
import { timeOf, type Targets } from '../scoring/targets.ts';
import { createFlight, type Flight } from '../sim/flight.ts';
import { roundTo } from '../sim/maths.ts';
import type { Setup } from '../sim/setup.ts';
import { canonicalForm } from '../sites/id.ts';

export interface Marks {
  score: number;
  /** Null for a mission that has none to give. */
  stars: Stars | null;
  medal: Medal | null;
  seconds: number | null;
}

export interface CheckedFlight {
  setup: Setup;
  assisted: boolean;
  /** The first claim of its file that its commands do not bear out. */
  mismatch: string | null;
  marks: Marks;
  fuelUsed: number;
  result: Result;
}

/** Finding targets is most of the work, and a class shares one setup. */
export type KnownTargets = Map<string, Targets | null>;

/** A generator, so that it can be run in slices. Throws an InputError for a flight that is too long. */
export function* checkFlight(
  stored: Script<Runs> | Recording<Runs>,
  known: KnownTargets,
): Generator<void, CheckedFlight> {
  const { setup, assisted } = stored;
  let flight = createFlight(setup);
  const { mismatch, flown } = verifyTrack(stored, (now) => (flight = now));
  const key = keyOf(setup);
  if (!known.has(key)) known.set(key, yield* targetsOf(setup));
  const marks = marksOf(flight, known.get(key) ?? null);
  return { setup, assisted, mismatch, marks, fuelUsed: fuelBurned(flight), result: flown.result };
}

export function marksOf(flight: Flight, targets: Targets | null): Marks {
  return {
    score: scoreFlight(flight).total,
    stars: targets && starsOf(targets, flight),
    medal: medalFor(timeOf(flight), medalTimes(targets?.ace, flight.setup)),
    seconds: secondsOf(flight),
  };
}

/** A crash has a time too. */
export function secondsOf({ touchdown }: Flight): number | null {
  return touchdown && roundTo(touchdown.time, 100);
}

/** It altered its mission; it is not the named exercise; or with none named, it is not what most flew. */
export type Problem = 'changed' | 'not-the-exercise' | 'not-like-the-rest';

export interface Judged<Entry> {
  entry: Entry;
  rank: number | null;
  problems: Problem[];
  /** Another entry that is the very same flight. Neither is known to be the original. */
  sameAs?: Entry;
}

/**
 * Verified landings come first, by time, then other flights, mismatches, and entries that could not
 * be read. If an exercise is named, only flights on it, unchanged, get a rank.
 */
export function judgeClass<Entry extends { flight?: CheckedFlight }>(
  entries: Entry[],
  exercise?: Setup,
): Judged<Entry>[] {
  const setups = entries.flatMap(({ flight }) => flight?.setup ?? []);
  const problemsOf = exercise ? comparedWith(exercise) : comparedWithRest(setups);
  const rows = entries.map((entry) => {
    const { flight } = entry;
    const problems = flight ? problemsOf(flight.setup) : [];
    const group = groupOf(flight, exercise !== undefined && problems.length > 0);
    return { entry, problems, group, seconds: flight?.marks.seconds ?? Number.MAX_VALUE };
  });
  const placings = rankFlights(
    rows.sort((a, b) => a.group - b.group || a.seconds - b.seconds),
    ({ entry, group, seconds }) => ({
      time: group === 0 ? seconds : null,
      hash: entry.flight?.result.hash,
    }),
  );
  return placings.map(({ entry: row, rank, copyOf }) => {
    const twin = copyOf ?? placings.find((each) => each.copyOf === row)?.entry;
    return { entry: row.entry, rank, problems: row.problems, sameAs: twin?.entry };
  });
}

function groupOf(flight: CheckedFlight | undefined, isBarred: boolean): number {
  if (!flight) return 3;
  if (flight.mismatch !== null) return 2;
  return flight.result.final.status === 'landed' && !isBarred ? 0 : 1;
}

/** Whole setups are compared, since a flight can claim any id. */
function comparedWith(exercise: Setup): (setup: Setup) => Problem[] {
  const wanted = canonicalForm(exercise);
  return (setup) => {
    if (canonicalForm(setup) === wanted) return [];
    return [setup.mission === exercise.mission ? 'changed' : 'not-the-exercise'];
  };
}

/** The usual setup is that of more than half of the unchanged flights. With none, each is unlike the rest. */
function comparedWithRest(setups: Setup[]): (setup: Setup) => Problem[] {
  const fair = setups.filter((setup) => !isCustom(setup));
  const keys = fair.map(keyOf);
  const usual = keys.findIndex(
    (key) => 2 * keys.filter((each) => each === key).length > keys.length,
  );
  return (setup) => {
    if (!isCustom(setup)) return keyOf(setup) === keys[usual] ? [] : ['not-like-the-rest'];
    const isElsewhere = usual >= 0 && setup.mission !== fair[usual]?.mission;
    return isElsewhere ? ['changed', 'not-like-the-rest'] : ['changed'];
  };
}

function keyOf(setup: Setup): string {
  return `${setup.mission} ${canonicalForm(setup)}`;
}
