// The logbook: every flight, the records they set and their recordings. Each call is one
// transaction, and none fails because storage did: `problem` says when that has happened.

import * as v from 'valibot';
import { flightSchema, newFlightId, recordingSchema, runSchema } from './entry.ts';
import type { Entry, BestRun, StoredFlight } from './entry.ts';
import { readLogbookFile, writeLogbookFile, type Contents } from './logbook-file.ts';
import { ESSENTIAL_ROWS, openPages, type Pages } from './pages.ts';
import { askToPersist, askToPersistQuietly } from './persistence.ts';
import { bestFlightIds, bestFlightOn, summarise } from './records.ts';
import { openStore, type Problem } from './store.ts';
import type { Summary } from './summary.ts';

export type { Entry, Problem, Summary };

export interface LoggedFlight extends StoredFlight {
  hasRecording: boolean;
  /** It holds the best score of its mission, or of its day's daily. */
  isBest: boolean;
  kept: boolean;
}

export interface Logbook {
  problem(): Problem | null;
  summary(): Promise<Summary>;
  log(entry: Entry): Promise<{ newBest: boolean }>;
  logRun(run: BestRun): Promise<{ newBest: boolean }>;
  /** Newest first. For the next page, pass the id of this page's last flight. */
  recent(limit: number, before?: string): Promise<LoggedFlight[]>;
  recordingOf(flightId: string): Promise<string | null>;
  /** The best flight on the same ground, to race as a ghost. */
  bestRecording(mission: string, seed: number): Promise<string | null>;
  keep(flightId: string, kept: boolean): Promise<void>;
  exportFile(): Promise<string>;
  /** Merges a file in. A bad one throws an `InputError` and changes nothing. */
  importFile(bytes: Uint8Array): Promise<{ added: number }>;
}

export async function openLogbook(): Promise<Logbook> {
  const store = await openStore(ESSENTIAL_ROWS);
  let damaged = false;

  function transact<Result>(work: (pages: Pages) => Promise<Result>): Promise<Result> {
    return store.transact(async (draft) => work(await openPages(draft, () => (damaged = true))));
  }

  const logbook: Logbook = {
    problem: () => store.problem() ?? (damaged ? 'corrupt' : null),
    summary: () => transact(async (pages) => summarise(pages.records, await pages.bestRun())),
    async log(entry) {
      const newBest = await transact(async (pages) => log(pages, entry));
      if (newBest) askToPersistQuietly();
      return { newBest };
    },
    logRun: (run) => transact(async (pages) => ({ newBest: await offerRun(pages, run) })),
    recent: (limit, before) => transact((pages) => recent(pages, limit, before)),
    recordingOf: (flightId) => transact((pages) => storedLink(pages, flightId)),
    bestRecording: (mission, seed) =>
      transact((pages) => storedLink(pages, bestFlightOn(pages.records, mission, seed))),
    async keep(flightId, kept) {
      await transact((pages) => keep(pages, flightId, kept));
      if (kept) askToPersist();
    },
    exportFile: async () => writeLogbookFile(await transact(contentsOf)),
    async importFile(bytes) {
      const contents = readLogbookFile(bytes);
      const added = await transact((pages) => merge(pages, contents));
      askToPersist();
      return { added };
    },
  };
  // A first read, so that `problem` has its answer at once.
  await logbook.summary();
  return logbook;
}

function log(pages: Pages, { link, ...entry }: Entry): boolean {
  const id = newFlightId(entry.at);
  pages.addFlight(v.parse(flightSchema, { ...entry, id }));
  if (link) pages.setRecording(id, v.parse(recordingSchema, { link, kept: false }));
  pages.applyCaps();
  return bestFlightIds(pages.records).has(id);
}

async function offerRun(pages: Pages, run: BestRun): Promise<boolean> {
  const newBest = run.score > ((await pages.bestRun())?.score ?? 0);
  if (newBest) pages.setBestRun(v.parse(runSchema, run));
  return newBest;
}

async function recent(pages: Pages, limit: number, before?: string): Promise<LoggedFlight[]> {
  const bests = bestFlightIds(pages.records);
  const flights = await pages.flights(limit, before);
  return Promise.all(
    flights.map(async (flight) => {
      const recording = await pages.recording(flight.id);
      return {
        ...flight,
        hasRecording: recording !== undefined,
        isBest: bests.has(flight.id),
        kept: recording?.kept ?? false,
      };
    }),
  );
}

async function storedLink(pages: Pages, flightId: string | undefined): Promise<string | null> {
  return flightId === undefined ? null : ((await pages.recording(flightId))?.link ?? null);
}

/** Letting a recording go drops nothing until the next flight, so a slip can be undone. */
async function keep(pages: Pages, flightId: string, kept: boolean): Promise<void> {
  const recording = await pages.recording(flightId);
  if (recording) pages.setRecording(flightId, { ...recording, kept });
}

async function contentsOf(pages: Pages): Promise<Contents> {
  const flights = (await pages.flights()).reverse();
  return {
    bestRun: (await pages.bestRun()) ?? null,
    flights: await Promise.all(
      flights.map(async (flight) => ({ ...flight, recording: await pages.recording(flight.id) })),
    ),
  };
}

async function merge(pages: Pages, { flights, bestRun }: Contents): Promise<number> {
  const before = pages.records.totals.flights;
  await Promise.all(
    flights.map(async ({ recording, ...flight }) => {
      if (!(await pages.hasFlight(flight.id))) pages.addFlight(flight);
      if (!recording) return;
      const held = (await pages.recording(flight.id)) ?? recording;
      pages.setRecording(flight.id, { link: held.link, kept: held.kept || recording.kept });
    }),
  );
  pages.applyCaps();
  if (bestRun) await offerRun(pages, bestRun);
  return pages.records.totals.flights - before;
}
