// The logbook as one JSON file. It holds only flights, recordings and the best run: totals, bests
// and stars are worked out again on import, so two files can be merged without counting twice.

import * as v from 'valibot';
import { parseJsonFile } from '../replay/json.ts';
import { checkKind, chooseVersion, validate } from '../replay/validate.ts';
import {
  flightSchema,
  isIdOfItsTime,
  LOGBOOK_VERSION,
  recordingSchema,
  runSchema,
} from './entry.ts';

const FORMAT = 'apollo11-logbook';
/** Room for over 200,000 flights. */
export const MAX_LOGBOOK_BYTES = 64_000_000;

const fileFlightSchema = v.pipe(
  v.object({ ...flightSchema.entries, recording: v.optional(recordingSchema) }),
  // A time that was rewritten, into seconds say, would otherwise undo a streak without a word.
  v.check((flight) => isIdOfItsTime(flight), 'has a time that does not match its id'),
);

const contentsSchema = v.object({
  bestRun: v.nullable(runSchema),
  flights: v.pipe(
    v.array(fileFlightSchema),
    v.check(
      (flights) => new Set(flights.map(({ id }) => id)).size === flights.length,
      'has the same id twice',
    ),
  ),
});

export type Contents = v.InferOutput<typeof contentsSchema>;

export function writeLogbookFile(contents: Contents): string {
  return `${JSON.stringify({ format: FORMAT, version: LOGBOOK_VERSION, ...contents })}\n`;
}

/** Throws an InputError that says what is wrong with the file. */
export function readLogbookFile(bytes: Uint8Array): Contents {
  const file = parseJsonFile(bytes, MAX_LOGBOOK_BYTES);
  checkKind(file, FORMAT, 'logbook');
  chooseVersion(file, [{ version: LOGBOOK_VERSION }], 'logbook');
  return validate(contentsSchema, file, 'logbook');
}
