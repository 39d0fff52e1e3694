// `apollo11 verify`: simulates recordings again, checks their stored results and ranks them.

import { isCustom } from '../../modes/modes.ts';
import type { Track } from '../../replay/recording.ts';
import { trackOf } from '../../replay/resimulate.ts';
import { verifyTrack } from '../../replay/verify.ts';
import { fuelBurned } from '../../scoring/score.ts';
import { createFlight, type Flight } from '../../sim/flight.ts';
import { textOption } from '../arguments.ts';
import { isBadInput } from '../errors.ts';
import { csvOption, readFlight, refuseToOverwrite, type StoredFlight } from '../files.ts';
import { rank, rankingLines, saveRanking, type Entry } from '../ranking.ts';
import { JSON_OPTION, type Subcommand } from '../subcommand.ts';
import { scoreSummaryOf, describeFlight } from '../summary.ts';

const MISMATCH = 1;
const UNREADABLE = 2;

export const verifyCommand: Subcommand = {
  name: 'verify',
  summary: "Fly recordings' commands again, check their results and rank them",
  operands: ['<file or link>...'],
  options: { ...csvOption('file or link'), ...JSON_OPTION },
  notes: [
    'A link holds no result to check, so its result is worked out and shown. Put a link in quotes,',
    'or in a text file. Several make a table: landings first, then by time. The exit status is the',
    'worst of theirs: 1 for a mismatch, and 2 for one that cannot be read.',
  ],
  examples: ['flight.json', '"https://example.org/#/replay/v1-…"', 'class/* --csv marks.csv'],

  async run(given) {
    const csv = textOption(given, 'csv');
    refuseToOverwrite(given.operands, csv);
    const saved = csv ? ['', `Saved to ${csv}`] : [];
    const [only = '', ...others] = given.operands;
    if (others.length === 0) {
      const { entry, lines } = await check(only);
      if (csv) saveRanking(csv, rank([entry]));
      return { json: entry, lines: [...lines, ...saved], exitCode: statusOf(entry) };
    }

    const entries: Entry[] = [];
    for (const file of given.operands) entries.push(await checkOneOfMany(file));
    const ranked = rank(entries);
    if (csv) saveRanking(csv, ranked);
    return {
      json: ranked,
      lines: [...rankingLines(ranked), ...saved],
      exitCode: entries.reduce((worst, entry) => Math.max(worst, statusOf(entry)), 0),
    };
  },
};

async function check(file: string): Promise<{ entry: Entry; lines: string[] }> {
  const { flight: stored, by } = await readFlight(file);
  const { verified, mismatch, flown } = verifyTrack(stored);
  const { setup, assisted, result } = flown;
  const flight = endOf(stored, flown);
  const summary = scoreSummaryOf(flight);
  return {
    entry: {
      file,
      by,
      verified,
      mismatch,
      mission: setup.mission,
      seed: setup.seed,
      custom: isCustom(setup),
      assisted,
      status: result.final.status,
      reason: result.final.reason,
      ...summary,
      fuelUsed: fuelBurned(flight),
      ...result,
    },
    lines: [
      verified ? 'Verified.' : `Mismatch: ${mismatch}.`,
      ...describeFlight(flown, flight, summary),
    ],
  };
}

async function checkOneOfMany(file: string): Promise<Entry> {
  try {
    return (await check(file)).entry;
  } catch (error) {
    if (!isBadInput(error)) throw error;
    return { file, verified: false, error: error.message };
  }
}

/** One landing is scored from its result. An errand's score also depends on what happened on the way. */
function endOf(stored: StoredFlight, { setup, result, events }: Track): Flight {
  const { final, touchdown, deltaV } = result;
  const hardestSink = Math.max(0, -(touchdown?.vy ?? 0));
  let flight = { ...createFlight(setup), telemetry: final, touchdown, deltaV, events, hardestSink };
  if (setup.goals) trackOf(stored, (flown) => (flight = flown));
  return flight;
}

function statusOf({ error, verified }: Entry): number {
  if (error !== undefined) return UNREADABLE;
  return verified ? 0 : MISMATCH;
}
