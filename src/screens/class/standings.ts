// Ranks a class, and writes the ranking as CSV. Pilots and flights are ranked apart, since a pilot
// flies many sites and a student by hand flies one.

import type { Task } from '../../exercises/tasks.ts';
import { withoutBidiControls } from '../../i18n/format.ts';
import { refusalText } from '../../play/links.ts';
import { judgeClass, type CheckedFlight } from '../../progress/class.ts';
import type { InputError } from '../../replay/errors.ts';
import { roundTo } from '../../sim/maths.ts';
import type { Setup } from '../../sim/setup.ts';
import type { Run } from '../code/run-pilot.ts';
import { causeOf, faultText, knownTask, taskName, type Voice } from '../code/wording.ts';
import type { Entry } from './entries.ts';

/** An entry with what came of flying it. One that has yet to be flown has none of the three. */
export interface Marked {
  entry: Entry;
  run?: Run;
  flight?: CheckedFlight;
  error?: InputError;
}

export interface Standing {
  entry: Entry;
  kind: 'pilot' | 'flight' | 'unreadable';
  rank: number | null;
  name: string;
  /** How many flights did the job, and out of how many. */
  passed: number | null;
  flights: number | null;
  /** The means over those that did. */
  seconds: number | null;
  fuelUsed: number | null;
  notes: string[];
}

interface Exam {
  task: Task;
  /** What a flight by hand must have flown. */
  setup: Setup;
  sites: number;
}

const BLANK = { rank: null, passed: null, flights: null, seconds: null, fuelUsed: null };

function nameOf(entry: Entry): string {
  const own = entry.kind === 'pilot' ? entry.program.name : '';
  return withoutBidiControls([entry.by, own].filter(Boolean).join(' · ') || entry.from);
}

export function standingsOf(voice: Voice, marked: Marked[], exam: Exam): Standing[] {
  const unreadable = marked.flatMap(({ entry, error }): Standing[] => {
    const cause = entry.kind === 'unreadable' ? entry.error : error;
    if (!cause) return [];
    const notes = refusalText(voice, cause).slice(0, 1);
    return [{ ...BLANK, entry, kind: 'unreadable', name: nameOf(entry), notes }];
  });
  return [...rankPilots(voice, marked, exam), ...rankFlights(voice, marked, exam), ...unreadable];
}

/** By the sites passed, and then by the mean time. A pilot that was stopped, or passed none, has no rank. */
function rankPilots(voice: Voice, marked: Marked[], { task, sites }: Exam): Standing[] {
  const words = voice.words.class;
  const pilots = marked.flatMap(({ entry, run }) =>
    run && entry.kind === 'pilot'
      ? [{ entry, run, flown: run.trials.map(({ hash }) => hash).join() }]
      : [],
  );
  const standings = pilots.map(({ entry, run: { trials, fault }, flown }): Standing => {
    const good = trials.filter(({ failure }) => failure === null);
    const failed = trials.find(({ failure }) => failure !== null);
    const twin = flown && pilots.find((other) => other.entry !== entry && other.flown === flown);
    const writtenFor = entry.program.task === task.id ? undefined : knownTask(entry.program.task);
    const notes = [
      fault ? faultText(voice, fault).replaceAll('`', '') : failed && causeOf(voice, failed),
      writtenFor && words.otherTask(taskName(voice, writtenFor)),
      twin && words.sameAs(nameOf(twin.entry)),
    ];
    return {
      entry,
      kind: 'pilot',
      rank: null,
      name: nameOf(entry),
      passed: fault ? null : good.length,
      flights: sites,
      seconds: fault ? null : meanOf(good.flatMap(({ seconds }) => seconds ?? [])),
      fuelUsed: fault ? null : meanOf(good.map(({ fuelUsed }) => fuelUsed)),
      notes: notes.flatMap((note) => note || []),
    };
  });
  const compare = (a: Standing, b: Standing): number =>
    (b.passed ?? -1) - (a.passed ?? -1) || (a.seconds ?? 0) - (b.seconds ?? 0);
  return standings.sort(compare).map((standing) => ({
    ...standing,
    rank: standing.passed ? 1 + standings.findIndex((each) => compare(each, standing) === 0) : null,
  }));
}

function rankFlights({ text, words }: Voice, marked: Marked[], { setup }: Exam): Standing[] {
  const checked = marked.flatMap(({ entry, flight }) => (flight ? [{ entry, flight }] : []));
  return judgeClass(checked, setup).map(({ entry: { entry, flight }, rank, problems, sameAs }) => {
    const { status } = flight.result.final;
    const hasLanded = status === 'landed';
    const notes = [
      flight.mismatch !== null && words.class.mismatch,
      ...problems.map((problem) => words.class.problems[problem]),
      !hasLanded && text.logbook.status[status],
      flight.assisted && text.result.assisted,
      sameAs && words.class.sameAs(nameOf(sameAs.entry)),
    ];
    return {
      entry,
      kind: 'flight',
      rank,
      name: nameOf(entry),
      passed: Number(rank !== null),
      flights: 1,
      seconds: hasLanded ? flight.marks.seconds : null,
      fuelUsed: roundTo(flight.fuelUsed, 100),
      notes: notes.flatMap((note) => note || []),
    };
  });
}

function meanOf(values: number[]): number | null {
  if (values.length === 0) return null;
  return roundTo(values.reduce((sum, each) => sum + each) / values.length, 100);
}

export type DecimalMark = '.' | ',';

/** As a spreadsheet set to this language would write it. */
export function decimalMarkOf(language: string): DecimalMark {
  return new Intl.NumberFormat(language).format(1.5).includes(',') ? ',' : '.';
}

const COLUMNS = [
  'kind',
  'rank',
  'name',
  'from',
  'passed',
  'flights',
  'seconds',
  'fuelUsed',
  'notes',
] as const;

/**
 * Where numbers have a decimal comma, spreadsheets expect semicolons between the cells. The command's
 * CSV library is not used, since it would bring Node's types and a copy of its Buffer into the page.
 */
export function standingsCsv(standings: Standing[], mark: DecimalMark): string {
  function cell(value: string | number | null): string {
    if (typeof value !== 'string') return String(value ?? '').replace('.', mark);
    // Prevents CSV injection: a spreadsheet would run text that begins with =, +, - or @.
    const text = value.replace(/\p{Cc}/gu, ' ').replace(/^\s*[=+\-@＝＋－＠]/, "'$&");
    return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  }
  const rows = standings.map((standing) => {
    const row = { ...standing, from: standing.entry.from, notes: standing.notes.join(' · ') };
    return COLUMNS.map((name) => cell(row[name]));
  });
  const lines = [COLUMNS, ...rows].map((cells) => cells.join(mark === ',' ? ';' : ','));
  // Excel misreads other scripts without a byte-order mark.
  return `\ufeff${lines.join('\r\n')}\r\n`;
}
