// The logbook's rows by name and type. Each is checked as it is read. One that fails is reported
// and left alone, or copied aside first if its place is needed.

import * as v from 'valibot';
import { flightSchema, newFlightId, recordingSchema, runSchema } from './entry.ts';
import type { BestRun, StoredFlight, StoredRecording } from './entry.ts';
import { countFlight, emptyRecords, recordsSchema, trim, type Records } from './records.ts';
import type { Draft } from './store.ts';

const RECORDS = 'records';
const BEST_RUN = 'best-run';
const FLIGHT = 'flight/';
const RECORDING = 'recording/';
const ASIDE = 'aside/';
const AFTER_EVERY_ID = '~';

/** All that a summary needs. */
export const ESSENTIAL_ROWS = [RECORDS, BEST_RUN];

export interface Pages {
  records: Records;
  /** Drops the recordings that no longer fit. */
  applyCaps(): void;
  bestRun(): Promise<BestRun | undefined>;
  setBestRun(run: BestRun): void;
  hasFlight(id: string): Promise<boolean>;
  /** Newest first. */
  flights(limit?: number, beforeId?: string): Promise<StoredFlight[]>;
  addFlight(flight: StoredFlight): void;
  recording(id: string): Promise<StoredRecording | undefined>;
  setRecording(id: string, recording: StoredRecording): void;
}

export async function openPages(draft: Draft, onDamage: () => void): Promise<Pages> {
  async function read<Value>(
    key: string,
    schema: v.GenericSchema<Value>,
  ): Promise<Value | undefined> {
    const stored = await draft.get(key);
    if (stored === undefined) return undefined;
    const checked = v.safeParse(schema, stored);
    if (checked.success) return checked.output;
    onDamage();
    draft.set(`${ASIDE}${key}/${newFlightId(Date.now())}`, stored);
    draft.set(key, undefined);
    return undefined;
  }

  async function flights(limit?: number, beforeId = AFTER_EVERY_ID): Promise<StoredFlight[]> {
    const rows = await draft.list({ from: FLIGHT, before: FLIGHT + beforeId, limit });
    const sound = rows.map(([, value]) => value).filter((value) => v.is(flightSchema, value));
    const lastKey = rows.at(-1)?.[0];
    if (sound.length === rows.length || lastKey === undefined) return sound;
    onDamage();
    if (limit === undefined) return sound;
    // A short page would look like the end of the logbook.
    return [...sound, ...(await flights(limit - sound.length, lastKey.slice(FLIGHT.length)))];
  }

  const recording = (id: string): Promise<StoredRecording | undefined> =>
    read(RECORDING + id, recordingSchema);

  async function rebuildRecords(): Promise<Records> {
    const rebuilt = emptyRecords();
    for (const flight of await flights()) countFlight(rebuilt, flight);
    const recordings = await draft.list({ from: RECORDING, before: RECORDING + AFTER_EVERY_ID });
    for (const [key, value] of recordings) {
      const isUnkept = v.is(recordingSchema, value) && !value.kept;
      if (isUnkept) rebuilt.unkept.add(key.slice(RECORDING.length));
    }
    if (rebuilt.totals.flights > 0) draft.set(RECORDS, rebuilt);
    return rebuilt;
  }

  const records = (await read(RECORDS, recordsSchema)) ?? (await rebuildRecords());

  return {
    records,
    applyCaps() {
      for (const id of trim(records)) draft.set(RECORDING + id, undefined);
      draft.set(RECORDS, records);
    },
    bestRun: () => read(BEST_RUN, runSchema),
    setBestRun: (run) => draft.set(BEST_RUN, run),
    hasFlight: async (id) => (await draft.get(FLIGHT + id)) !== undefined,
    flights,
    addFlight(flight) {
      draft.set(FLIGHT + flight.id, flight);
      countFlight(records, flight);
      draft.set(RECORDS, records);
    },
    recording,
    setRecording(id, value) {
      draft.set(RECORDING + id, value);
      if (value.kept) records.unkept.delete(id);
      else records.unkept.add(id);
      draft.set(RECORDS, records);
    },
  };
}
