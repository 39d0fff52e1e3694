// `apollo11 verify`: simulates recordings again, checks their stored results and ranks them.

import { resolve } from 'node:path';
import { checkFlight, judgeClass, type KnownTargets } from '../../progress/class.ts';
import { runToEnd } from '../../replay/recorder.ts';
import { textOption } from '../arguments.ts';
import { isBadInput, UsageError } from '../errors.ts';
import {
  csvOption,
  listFlights,
  readSite,
  refuseToOverwrite,
  statOf,
  type FlightSource,
} from '../files.ts';
import { describeOne, rankingLines, rowOf, saveRanking, type Entry } from '../ranking.ts';
import { JSON_OPTION, type Subcommand } from '../subcommand.ts';
import { withProgress } from '../terminal.ts';

const MISMATCH = 1;
const UNREADABLE = 2;

export const verifyCommand: Subcommand = {
  name: 'verify',
  summary: "Fly recordings' commands again, check their results and rank them",
  operands: ['<file, folder or link>...'],
  options: {
    site: { value: 'FILE', help: 'The exercise. Only flights on it, unchanged, get a rank' },
    ...csvOption('flight'),
    ...JSON_OPTION,
  },
  notes: [
    'A link holds no result to check, so its result is worked out and shown. Put a link in quotes,',
    'or in a text file, which may hold many. Several flights make a table: landings first, then by',
    'time. The exit status is the worst of theirs: 1 for a mismatch, and 2 for one that cannot be read.',
  ],
  examples: [
    'flight.json',
    '"https://example.org/#/replay/v1-…"',
    'class --site exercise.json --csv marks.csv',
  ],

  async run(given) {
    const [site, csv] = [textOption(given, 'site'), textOption(given, 'csv')];
    const exercise = site === undefined ? undefined : (await readSite(site)).setup;
    const listed = [];
    for (const operand of given.operands) listed.push(...(await listFlights(operand)));
    refuseToOverwrite([...listed.map(({ path }) => path), site ?? ''], csv);
    // The exercise may be kept in the class's folder.
    const sources = listed.filter(({ path }) => !site || resolve(path) !== resolve(site));
    if (sources.length === 0) throw new UsageError(`There is no flight in ${given.operands[0]}.`);

    const entries = await checkAll(sources);
    const [first = '', ...others] = given.operands;
    const isTable = entries.length > 1 || others.length > 0 || statOf(first)?.isDirectory();
    if (!isTable && entries[0]?.error) throw new UsageError(entries[0].error);
    const judged = judgeClass(entries, exercise);
    if (csv) saveRanking(csv, judged);

    const [only] = isTable ? [] : judged;
    return {
      json: only ? { ...rowOf(only), rank: exercise && only.rank } : judged.map(rowOf),
      lines: [
        ...(only ? describeOne(only) : rankingLines(judged)),
        ...(csv ? ['', `Saved to ${csv}`] : []),
      ],
      exitCode: entries.reduce((worst, entry) => Math.max(worst, statusOf(entry)), 0),
    };
  },
};

function checkAll(sources: FlightSource[]): Promise<Entry[]> {
  const known: KnownTargets = new Map();
  return withProgress(sources.length, async (show) => {
    const entries: Entry[] = [];
    for (const { name: file, read } of sources) {
      if (sources.length > 1) show(entries.length);
      try {
        const { flight: stored, by } = await read();
        entries.push({ file, by, flight: runToEnd(checkFlight(stored, known)) });
      } catch (error) {
        if (!isBadInput(error)) throw error;
        entries.push({ file, error: error.message });
      }
    }
    return entries;
  });
}

function statusOf({ flight }: Entry): number {
  if (!flight) return UNREADABLE;
  return flight.mismatch === null ? 0 : MISMATCH;
}
