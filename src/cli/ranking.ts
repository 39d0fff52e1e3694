// A judged class, as JSON, as a table for the terminal, or for a spreadsheet.

import { isCustom } from '../modes/modes.ts';
import type { CheckedFlight, Judged, Problem } from '../progress/class.ts';
import { writeCsv } from './files.ts';
import { describeFlight, FAILURES, starsInWords, table } from './summary.ts';
import { oneLine } from './terminal.ts';

/** One that could not be read has an `error`, and no flight. */
export interface Entry {
  file: string;
  /** The call sign that came with a link. */
  by?: string | null;
  flight?: CheckedFlight;
  error?: string;
}

const PROBLEMS: Record<Problem, string> = {
  changed: 'custom: it changed the mission',
  'not-the-exercise': 'not the exercise',
  'not-like-the-rest': 'not the same mission as the rest',
};

const COLUMNS = [
  'rank',
  'file',
  'by',
  'verified',
  'status',
  'reason',
  'seconds',
  'score',
  'stars',
  'fuelUsed',
  'mission',
  'seed',
  'assisted',
  'custom',
  'hash',
  'problem',
];
const MAX_NAME_WIDTH = 48;

export function rowOf(judged: Judged<Entry>): object {
  const { rank, entry } = judged;
  const { file, by, flight, error } = entry;
  const problem = problemOf(judged);
  if (!flight) return { rank, file, verified: false, error, problem };
  const { setup, assisted, mismatch, marks, fuelUsed, result } = flight;
  return {
    rank,
    file,
    by,
    verified: mismatch === null,
    mismatch,
    problem,
    mission: setup.mission,
    seed: setup.seed,
    custom: isCustom(setup),
    assisted,
    status: result.final.status,
    reason: result.final.reason,
    ...marks,
    fuelUsed,
    ...result,
  };
}

export function describeOne({ entry: { flight }, problems }: Judged<Entry>): string[] {
  if (!flight) return [];
  return [
    flight.mismatch === null ? 'Verified.' : `Mismatch: ${flight.mismatch}.`,
    ...describeFlight(flight),
    ...problems.map((problem) => `Problem: ${PROBLEMS[problem]}.`),
  ];
}

export function rankingLines(judged: Judged<Entry>[]): string[] {
  const isMixed = judged.some(({ rank, problems }) => rank !== null && problems.length > 0);
  const advice =
    'Some landings are custom or on another mission: check before comparing, or use --site.';
  return [
    ...table([
      ['RANK', 'FILE', 'RESULT', 'SECONDS', 'SCORE', 'STARS', 'MISSION', 'NOTES'],
      ...judged.map(cellsOf),
    ]),
    ...(isMixed ? ['', advice] : []),
  ];
}

function cellsOf(judged: Judged<Entry>): string[] {
  const { file, by, flight } = judged.entry;
  const { score, stars, seconds } = flight?.marks ?? {};
  const { status = 'unreadable', reason } = flight?.result.final ?? {};
  const notes = [
    problemOf(judged),
    by && `by ${by}`,
    flight?.assisted && 'assisted',
    reason && FAILURES[reason],
  ];
  return [
    String(judged.rank ?? '-'),
    shortName(file),
    flight?.mismatch ? 'mismatch' : status,
    seconds?.toFixed(2) ?? '',
    String(score ?? ''),
    stars ? starsInWords(stars) : '',
    flight?.setup.mission ?? '',
    oneLine(notes.filter(Boolean).join(', ')),
  ];
}

export function saveRanking(path: string, judged: Judged<Entry>[]): void {
  const rows = judged.map((each) => ({
    ...rowOf(each),
    stars: each.entry.flight?.marks.stars?.filter(Boolean).length,
  }));
  writeCsv(path, COLUMNS, rows);
}

function problemOf({ entry: { error, flight }, problems, sameAs }: Judged<Entry>): string | null {
  const parts = [
    error ?? flight?.mismatch,
    ...problems.map((problem) => PROBLEMS[problem]),
    sameAs && `the same flight as ${shortName(sameAs.file)}`,
  ];
  return parts.filter(Boolean).join('; ') || null;
}

/** A link is long, and so is a path. Their ends tell them apart. */
function shortName(file: string): string {
  const name = oneLine(file);
  return name.length > MAX_NAME_WIDTH ? `…${name.slice(1 - MAX_NAME_WIDTH)}` : name;
}
