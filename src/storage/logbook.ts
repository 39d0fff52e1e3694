// The logbook: every flight, the records they set and their recordings. Each call is one
// transaction, and none fails because storage did: `problem` says when that has happened.

import * as v from 'valibot';
import type { FriendsFlight } from '../progress/friends.ts';
import type { Unlogged } from '../progress/progress.ts';
import { bestsOf, type FlightResult, type Records } from '../progress/records.ts';
import { askToPersist, askToPersistQuietly } from './database.ts';
import type { LogbookContents } from './logbook-file.ts';
import { ESSENTIAL_ROWS, openRows, type LogbookRows } from './logbook-rows.ts';
import { unloggedSchema } from './schemas.ts';
import { openStore, type Problem } from './store.ts';

/** More at once would freeze the page. */
const FLIGHTS_A_READ = 1000;

export interface LoggedFlight extends FlightResult {
  hasRecording: boolean;
  /** It is the quickest on its ground or, in a mode flown for points, its mission's best score. */
  isBest: boolean;
  kept: boolean;
}

export interface Logbook {
  problem(): Problem | null;
  /** False while changes last only for this visit. */
  isSaving(): boolean;
  /** Gives the records after them. A flight that it has already is not counted again. */
  add(flights: Unlogged[]): Promise<Records>;
  /** Newest first. For the next page, pass the id of this page's last flight. */
  recent(limit: number, before?: string): Promise<LoggedFlight[]>;
  /** It reads every flight. */
  find(isWanted: (flight: FlightResult) => boolean): Promise<FlightResult[]>;
  recordingOf(flightId: string): Promise<string | null>;
  keep(flightId: string, kept: boolean): Promise<void>;
  /** These two are for migrations.ts. */
  untimed(): Promise<FlightResult[]>;
  retime(flights: FlightResult[]): Promise<void>;
  /** Quickest first. These three are for friends.ts, which knows the player's own flights. */
  friends(ground: string): Promise<FriendsFlight[]>;
  addFriends(flights: FriendsFlight[]): Promise<void>;
  removeFriends(flights: FriendsFlight[]): Promise<void>;
  contents(): Promise<LogbookContents>;
  /** Gives the number of flights that were new. */
  merge(contents: LogbookContents): Promise<number>;
}

export async function openLogbook(now: () => number): Promise<Logbook> {
  const store = await openStore(ESSENTIAL_ROWS);
  let damaged = false;

  function transact<Result>(work: (rows: LogbookRows) => Promise<Result>): Promise<Result> {
    return store.transact(async (transaction) =>
      work(await openRows(transaction, now, () => (damaged = true))),
    );
  }

  return {
    problem: () => store.problem() ?? (damaged ? 'corrupt' : null),
    isSaving: () => store.problem() === null,
    async add(unlogged) {
      const flights = v.parse(unloggedSchema, unlogged).map(({ result, link }) => ({
        ...result,
        recording: link === '' ? undefined : { link, kept: false },
      }));
      const records = await transact(async (rows) => {
        for (const { run } of unlogged) rows.offerRun(run);
        await addFlights(rows, flights);
        return rows.records();
      });
      const isBest = ({ id }: FlightResult): boolean => bestIds(records).has(id);
      if (flights.some(isBest)) askToPersistQuietly();
      return records;
    },
    recent: (limit, before) => transact((rows) => recent(rows, limit, before)),
    find: (isWanted) => transact((rows) => find(rows, isWanted)),
    recordingOf: (id) => transact(async (rows) => (await rows.recording(id))?.link ?? null),
    async keep(flightId, kept) {
      await transact((rows) => keep(rows, flightId, kept));
      if (kept) askToPersist();
    },
    untimed: () => transact((rows) => rows.untimed()),
    retime: (flights) => transact(async (rows) => rows.retime(flights)),
    friends: (ground) => transact((rows) => rows.friends(ground)),
    addFriends: (flights) => transact((rows) => rows.addFriends(flights)),
    removeFriends: (flights) => transact((rows) => rows.removeFriends(flights)),
    contents: () => transact(contentsOf),
    async merge({ flights, bestRun }) {
      const added = await transact((rows) => {
        rows.offerRun(bestRun);
        return addFlights(rows, flights);
      });
      askToPersist();
      return added;
    },
  };
}

async function addFlights(rows: LogbookRows, flights: LogbookContents['flights']): Promise<number> {
  if (flights.length === 0) return 0;
  const added: FlightResult[] = [];
  await Promise.all(
    flights.map(async ({ recording, ...flight }) => {
      if (!(await rows.hasFlight(flight.id))) added.push(flight);
      if (!recording) return;
      const existing = (await rows.recording(flight.id)) ?? recording;
      rows.setRecording(flight.id, { link: existing.link, kept: existing.kept || recording.kept });
    }),
  );
  rows.addFlights(added);
  rows.dropSpareRecordings();
  return added.length;
}

async function recent(rows: LogbookRows, limit: number, before?: string): Promise<LoggedFlight[]> {
  const bests = bestIds(rows.records());
  const flights = await rows.latest(limit, before);
  return Promise.all(
    flights.map(async (flight) => {
      const recording = await rows.recording(flight.id);
      return {
        ...flight,
        hasRecording: recording !== undefined,
        isBest: bests.has(flight.id),
        kept: recording?.kept ?? false,
      };
    }),
  );
}

async function find(
  rows: LogbookRows,
  isWanted: (flight: FlightResult) => boolean,
): Promise<FlightResult[]> {
  const found: FlightResult[] = [];
  let page: FlightResult[] = [];
  do {
    page = await rows.flights(FLIGHTS_A_READ, page.at(-1)?.id);
    found.push(...page.filter(isWanted));
  } while (page.length === FLIGHTS_A_READ);
  return found;
}

/** Clearing `kept` deletes nothing until the next flight, so a mistake can be undone. */
async function keep(rows: LogbookRows, flightId: string, kept: boolean): Promise<void> {
  const recording = await rows.recording(flightId);
  if (recording) rows.setRecording(flightId, { ...recording, kept });
}

async function contentsOf(rows: LogbookRows): Promise<LogbookContents> {
  const flights = (await rows.flights()).reverse();
  return {
    bestRun: rows.records().bestRun,
    friends: await rows.friends(),
    flights: await Promise.all(
      flights.map(async (flight) => ({ ...flight, recording: await rows.recording(flight.id) })),
    ),
  };
}

function bestIds(records: Records): Set<string> {
  const byScore = bestsOf(records).filter(({ ground }) => !records.times.has(ground));
  return new Set([...byScore, ...records.times.values()].map(({ flightId }) => flightId));
}
