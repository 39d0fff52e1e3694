// Verified flights in order, as a table for the terminal or for a spreadsheet.

import type { Result } from '../replay/recording.ts';
import { rankFlights } from '../scoring/ranking.ts';
import type { Reason, Status } from '../sim/telemetry.ts';
import { writeCsv } from './files.ts';
import { FAILURES, starsInWords, table, type ScoreSummary } from './summary.ts';
import { oneLine } from './terminal.ts';

interface Flown extends ScoreSummary, Result {
  /** The call sign that came with a link. */
  by: string | null;
  mismatch: string | null;
  mission: string;
  seed: number;
  custom: boolean;
  assisted: boolean;
  status: Status;
  reason: Reason | null;
  fuelUsed: number;
}

/** One that could not be read has an `error`, and nothing that flying it would have given. */
export interface Entry extends Partial<Flown> {
  /** The file or link, as it was given. */
  file: string;
  verified: boolean;
  error?: string;
}

type Ranked = Entry & { rank: number | null };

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

/** Only a verified landing has a rank, and equal times share one. */
export function rank(entries: Entry[]): Ranked[] {
  const timeOf = ({ seconds }: Entry): number => seconds ?? Number.MAX_VALUE;
  const sorted = entries.toSorted((a, b) => groupOf(a) - groupOf(b) || timeOf(a) - timeOf(b));
  return rankFlights(sorted, (entry) => ({
    time: groupOf(entry) === 0 ? timeOf(entry) : null,
    hash: entry.hash,
  })).map((placing) => ({ rank: placing.rank, ...placing.entry }));
}

function groupOf({ error, verified, status }: Entry): number {
  if (!verified) return error === undefined ? 2 : 3;
  return status === 'landed' ? 0 : 1;
}

export function rankingLines(ranked: Ranked[]): string[] {
  const usual = usualMission(ranked);
  const rows = ranked.map((entry) => [
    String(entry.rank ?? '-'),
    nameOf(entry),
    entry.verified ? (entry.status ?? '') : entry.error === undefined ? 'mismatch' : 'unreadable',
    entry.seconds?.toFixed(2) ?? '',
    String(entry.score ?? ''),
    entry.stars ? starsInWords(entry.stars) : '',
    entry.mission ?? '',
    notesOn(entry, usual),
  ]);
  const landings = ranked.filter((entry) => entry.rank !== null);
  const isMixed = landings.some(({ mission, custom }) => custom || mission !== ranked[0]?.mission);
  return [
    ...table([
      ['RANK', 'FILE', 'RESULT', 'SECONDS', 'SCORE', 'STARS', 'MISSION', 'NOTES'],
      ...rows,
    ]),
    ...(isMixed
      ? ['', 'Some landings are custom or on another mission: check before comparing.']
      : []),
  ];
}

export function saveRanking(path: string, ranked: Ranked[]): void {
  const usual = usualMission(ranked);
  const rows = ranked.map((entry) => ({
    ...entry,
    stars: entry.stars?.filter(Boolean).length,
    problem: entry.error ?? entry.mismatch ?? missionWarning(entry, usual),
  }));
  writeCsv(path, COLUMNS, rows);
}

/** The one that more than half of the flights are on, if any. */
function usualMission(entries: Entry[]): string | undefined {
  const missions = entries.flatMap(({ mission }) => mission ?? []);
  return missions.find((id) => 2 * missions.filter((each) => each === id).length > missions.length);
}

function missionWarning({ mission }: Entry, usual?: string): string | null {
  return mission && usual && mission !== usual ? 'not the same mission as the rest' : null;
}

/** A link is long, and so is a path. Their ends tell them apart. */
function nameOf({ file }: Entry): string {
  const name = oneLine(file);
  return name.length > MAX_NAME_WIDTH ? `…${name.slice(1 - MAX_NAME_WIDTH)}` : name;
}

function notesOn(entry: Entry, usual?: string): string {
  const { by, custom, assisted, reason, mismatch, error } = entry;
  const notes = [
    missionWarning(entry, usual),
    by && `by ${by}`,
    custom && 'custom',
    assisted && 'assisted',
    error ?? mismatch ?? (reason && FAILURES[reason]),
  ];
  return oneLine(notes.filter(Boolean).join(', '));
}
