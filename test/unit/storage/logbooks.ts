// What the logbook's tests share: a clean browser profile, made-up flights, and the raw rows.

import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { vi } from 'vitest';
import { bestOnGround, bestsOf } from '../../../src/progress/records.ts';
import { parseJsonFile } from '../../../src/replay/json.ts';
import { encodeContainer } from '../../../src/replay/link-container.ts';
import { runToEnd } from '../../../src/replay/recorder.ts';
import { DATABASE_NAME, TABLE } from '../../../src/storage/database.ts';
import {
  MAX_LOGBOOK_BYTES,
  readLogbookFile,
  writeLogbookFile,
} from '../../../src/storage/logbook-file.ts';
import { openLogbook } from '../../../src/storage/logbook.ts';
import { newId } from '../../../src/storage/schemas.ts';

export const NOON = Date.UTC(2026, 6, 20, 12);
export const YEAR = 365 * 86_400_000;
let clock = NOON;

export function cleanProfile() {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.stubGlobal('indexedDB', new IDBFactory());
}

/** A landing, one second later than the last. */
export function landing(changes = {}) {
  clock += 1000;
  return {
    mission: 'ridge',
    seed: 1,
    leg: 1,
    at: clock,
    status: 'landed',
    reason: null,
    score: 100,
    stars: [true, false, false],
    seconds: 20,
    fuelUsed: 6,
    assisted: false,
    custom: false,
    link: linkNamed(clock),
    ...changes,
  };
}

export function crash(changes = {}) {
  const stars = [false, false, false];
  return landing({ status: 'crashed', reason: 'sink', score: 0, stars, ...changes });
}

export const bytesOf = (text) => new TextEncoder().encode(text);

/** The logbook checks a link's envelope and never looks inside. */
export const linkNamed = (name) => encodeContainer(bytesOf(String(name)), 1);

/** The logbook, with the steps that the game takes around it. */
export async function openTestLogbook(now = () => NOON + YEAR) {
  const logbook = await openLogbook(now);
  const records = () => logbook.add([]);
  await records();
  return {
    ...logbook,
    records,
    async log({ link, ...entry }, run = null) {
      const result = { id: newId(entry.at), ...entry };
      const after = await logbook.add([{ result, link, run }]);
      return { newBest: bestsOf(after).some(({ flightId }) => flightId === result.id) };
    },
    async bestRecording(mission, seed) {
      const best = bestOnGround(await records(), { mission, seed, leg: 1 });
      return best ? logbook.recordingOf(best.flightId) : null;
    },
    exportFile: async () => writeLogbookFile(await logbook.contents(), { run: null, flights: [] }),
    importFile: async (bytes) => ({
      added: await logbook.merge(
        runToEnd(readLogbookFile(parseJsonFile(bytes, MAX_LOGBOOK_BYTES))),
      ),
    }),
  };
}

export async function putRow(key, value) {
  const database = await openDB(DATABASE_NAME);
  await database.put(TABLE, value, key);
  database.close();
}

export async function rowsUnder(prefix) {
  const database = await openDB(DATABASE_NAME);
  const rows = await database.getAll(TABLE, IDBKeyRange.bound(prefix, `${prefix}~`));
  database.close();
  return rows;
}
