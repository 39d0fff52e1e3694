// Typed access to the logbook's rows. Each is validated as it is read. An invalid row is reported
// and left alone, or copied to a backup key first if its own key is needed.

import * as v from 'valibot';
import { withFriends, type FriendsFlight } from '../progress/friends.ts';
import {
  bestsOf,
  isTimed,
  NO_RECORDS,
  withFlights,
  withRun,
  withTimes,
  type BestRun,
  type FlightResult,
  type Records,
} from '../progress/records.ts';
import type { Row } from './rows.ts';
import {
  bestRunSchema,
  friendSchema,
  newId,
  recordingSchema,
  recordsSchema,
  resultSchema,
  type StoredRecording,
} from './schemas.ts';
import type { Transaction } from './store.ts';

/** Recordings held besides the bests and those that the player keeps. */
export const MAX_SPARE_RECORDINGS = 100;
/** Seeds never run out, so only the latest have a ghost of their own. */
export const MAX_SEED_GHOSTS = 100;

const RECORDS = 'records';
const BEST_RUN = 'best-run';
const FLIGHT = 'flight/';
const RECORDING = 'recording/';
const FRIENDS = 'friends/';
const ASIDE = 'aside/';
const AFTER_EVERY_ID = '~';
/** Two devices' clocks may differ by this much. Anything dated later came from a wrong clock. */
const CLOCK_SKEW_MS = 3_600_000;

/** All that the records need. */
export const ESSENTIAL_ROWS = [RECORDS, BEST_RUN];

export interface LogbookRows {
  records(): Records;
  /** It is kept if it is the best. */
  offerRun(run: BestRun | null): void;
  hasFlight(id: string): Promise<boolean>;
  /** Newest first. */
  flights(limit?: number, beforeId?: string): Promise<FlightResult[]>;
  /** The same, but flights that are dated in the future come last: they were flown before today's. */
  latest(limit: number, beforeId?: string): Promise<FlightResult[]>;
  addFlights(flights: FlightResult[]): void;
  /** Landings that are flown for time but have none, and that could hold a record. */
  untimed(): Promise<FlightResult[]>;
  retime(flights: FlightResult[]): void;
  /** With no ground, those of every ground. */
  friends(ground?: string): Promise<FriendsFlight[]>;
  addFriends(flights: FriendsFlight[]): Promise<void>;
  removeFriends(flights: FriendsFlight[]): Promise<void>;
  recording(id: string): Promise<StoredRecording | undefined>;
  setRecording(id: string, recording: StoredRecording): void;
  /** The oldest go first. */
  dropSpareRecordings(): void;
}

type RecordsRow = v.InferOutput<typeof recordsSchema>;

export async function openRows(
  transaction: Transaction,
  now: () => number,
  onDamage: () => void,
): Promise<LogbookRows> {
  async function read<Value>(
    key: string,
    schema: v.GenericSchema<unknown, Value>,
  ): Promise<Value | undefined> {
    const stored = await transaction.get(key);
    if (stored === undefined) return undefined;
    const checked = v.safeParse(schema, stored);
    if (checked.success) return checked.output;
    onDamage();
    transaction.set(`${ASIDE}${key}/${newId(now())}`, stored);
    transaction.set(key, undefined);
    return undefined;
  }

  async function flights(limit?: number, beforeId = AFTER_EVERY_ID): Promise<FlightResult[]> {
    const rows = await transaction.list({ from: FLIGHT, before: FLIGHT + beforeId, limit });
    const valid = rows.map(([, value]) => value).filter((value) => v.is(resultSchema, value));
    const lastKey = rows.at(-1)?.[0];
    if (valid.length === rows.length || lastKey === undefined) return valid;
    onDamage();
    if (limit === undefined) return valid;
    // A short page would look like the end of the logbook.
    return [...valid, ...(await flights(limit - valid.length, lastKey.slice(FLIGHT.length)))];
  }

  const future = newId(now() + CLOCK_SKEW_MS);
  /** Sorts flights' ids in the order of `latest`, reversed. */
  const byAge = (a: string, b: string): number =>
    Number(b >= future) - Number(a >= future) || (a < b ? -1 : 1);

  async function latest(limit: number, beforeId?: string): Promise<FlightResult[]> {
    const isPastTheRest = beforeId !== undefined && beforeId >= future;
    const past = isPastTheRest ? [] : await flights(limit, beforeId ?? future);
    if (past.length === limit) return past;
    const rest = await flights(limit - past.length, isPastTheRest ? beforeId : undefined);
    return [...past, ...rest.filter(({ id }) => id >= future)];
  }

  const recording = (id: string): Promise<StoredRecording | undefined> =>
    read(RECORDING + id, recordingSchema);

  const recordings = (): Promise<Row[]> =>
    transaction.list({ from: RECORDING, before: RECORDING + AFTER_EVERY_ID });

  async function rebuildRecords(): Promise<RecordsRow> {
    const rebuilt = rowOf(withFlights(NO_RECORDS, await flights()), new Set());
    for (const [key, value] of await recordings()) {
      const isUnkept = v.is(recordingSchema, value) && !value.kept;
      if (isUnkept) rebuilt.unkept.add(key.slice(RECORDING.length));
    }
    if (rebuilt.totals.flights > 0) transaction.set(RECORDS, rebuilt);
    return rebuilt;
  }

  const { unkept, ...counted } = (await read(RECORDS, recordsSchema)) ?? (await rebuildRecords());
  const times = counted.times ?? withTimes(NO_RECORDS, await flights()).times;
  let records: Records = {
    ...counted,
    times,
    bestRun: (await read(BEST_RUN, bestRunSchema)) ?? null,
  };
  const saveRecords = (): void => transaction.set(RECORDS, rowOf(records, unkept));
  if (!counted.times) saveRecords();

  async function friends(ground?: string): Promise<FriendsFlight[]> {
    if (ground !== undefined) return (await read(FRIENDS + ground, v.array(friendSchema))) ?? [];
    const rows = await transaction.list({ from: FRIENDS, before: FRIENDS + AFTER_EVERY_ID });
    return (await Promise.all(rows.map(([key]) => friends(key.slice(FRIENDS.length))))).flat();
  }

  /** Each table is read and written once, however many of the flights are on its ground. */
  async function changeTables(
    all: FriendsFlight[],
    change: (table: FriendsFlight[], flights: FriendsFlight[]) => FriendsFlight[],
  ): Promise<void> {
    for (const ground of new Set(all.map((flight) => flight.ground))) {
      const here = all.filter((flight) => flight.ground === ground);
      transaction.set(FRIENDS + ground, change(await friends(ground), here));
    }
  }

  return {
    records: () => records,
    offerRun(run) {
      records = withRun(records, run);
      if (run && records.bestRun === run) transaction.set(BEST_RUN, run);
    },
    hasFlight: async (id) => (await transaction.get(FLIGHT + id)) !== undefined,
    flights,
    latest,
    addFlights(added) {
      for (const flight of added) transaction.set(FLIGHT + flight.id, flight);
      records = withFlights(records, added);
      saveRecords();
    },
    async untimed() {
      const ids = new Set((await recordings()).map(([key]) => key.slice(RECORDING.length)));
      for (const { flightId } of records.times.values()) ids.add(flightId);
      const found = await Promise.all([...ids].map((id) => transaction.get(FLIGHT + id)));
      return found
        .filter((each) => v.is(resultSchema, each))
        .filter((each) => isTimed(each) && each.time === undefined);
    },
    retime(timed) {
      for (const flight of timed) transaction.set(FLIGHT + flight.id, flight);
      records = withTimes(records, timed);
      // A flight whose row is unreadable can never be timed exactly, so it is not tried again.
      for (const [ground, best] of records.times)
        records.times.set(ground, { ...best, isRough: false });
      saveRecords();
    },
    friends,
    addFriends: (sent) => changeTables(sent, withFriends),
    removeFriends: (unwanted) =>
      changeTables(unwanted, (table, gone) =>
        table.filter((row) => !gone.some(({ link }) => link === row.link)),
      ),
    recording,
    setRecording(id, value) {
      transaction.set(RECORDING + id, value);
      if (value.kept) unkept.delete(id);
      else unkept.add(id);
      saveRecords();
    },
    dropSpareRecordings() {
      const ghosts = [...records.ghosts].sort(([, a], [, b]) => byAge(a.flightId, b.flightId));
      records = { ...records, ghosts: new Map(ghosts.slice(-MAX_SEED_GHOSTS)) };
      const needed = new Set(
        [...bestsOf(records), ...records.ghosts.values(), ...records.times.values()].map(
          (best) => best.flightId,
        ),
      );
      const spare = [...unkept].filter((id) => !needed.has(id));
      for (const id of spare.sort(byAge).slice(0, -MAX_SPARE_RECORDINGS)) {
        unkept.delete(id);
        transaction.set(RECORDING + id, undefined);
      }
      saveRecords();
    },
  };
}

/** The best run has a row of its own, since the flights could not rebuild it. */
function rowOf(
  { totals, missions, daily, ghosts, times }: Records,
  unkept: Set<string>,
): RecordsRow {
  return { totals, missions, daily, ghosts, times, unkept };
}
