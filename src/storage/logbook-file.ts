// The logbook as one JSON file. Totals, bests and stars are left out, and worked out again from the
// flights on import, so two files can be merged without counting twice.

import * as v from 'valibot';
import { cleanCallSign, type FriendsFlight } from '../progress/friends.ts';
import type { PilotAward } from '../progress/patches.ts';
import type { BestRun, FlightResult } from '../progress/records.ts';
import type { Unfinished } from '../progress/reduce.ts';
import { InputError } from '../replay/errors.ts';
import { checkKind, chooseVersion, validate } from '../replay/validate.ts';
import { pilotAwardSchema, storedPilotSchema, type StoredPilot } from './pilot-store.ts';
import {
  bestRunSchema,
  isIdOfItsTime,
  recordingSchema,
  resultSchema,
  friendSchema,
  runSchema,
  savedFlightSchema,
  type StoredRecording,
} from './schemas.ts';
import { storedSiteSchema, siteOn, type StoredSite } from './site-store.ts';

export const LOGBOOK_KIND = 'apollo11-logbook';
/** About the longest text that a browser can hold, so any export fits. */
export const MAX_LOGBOOK_BYTES = 536_000_000;

export interface LogbookContents {
  bestRun: BestRun | null;
  friends?: FriendsFlight[];
  callSign?: string;
  sites?: StoredSite[];
  pilots?: StoredPilot[];
  pilotAwards?: PilotAward[];
  flights: (FlightResult & { recording?: StoredRecording })[];
}

interface LogbookFile extends LogbookContents {
  unfinished?: Unfinished;
}

const flightSchema = v.pipe(
  v.object({ ...resultSchema.entries, recording: v.optional(recordingSchema) }),
  // A time that was rewritten, into seconds say, would otherwise undo a streak without a word.
  v.check((each) => isIdOfItsTime(each), 'has a time that does not match its id'),
);

const version1 = v.object({
  bestRun: v.nullable(bestRunSchema),
  flights: v.array(v.unknown()),
});

const version2 = v.object({
  ...version1.entries,
  unfinished: v.object({ run: v.nullable(runSchema), flights: v.array(savedFlightSchema) }),
  friends: v.optional(v.array(v.unknown())),
  callSign: v.optional(v.pipe(v.string(), v.transform(cleanCallSign))),
  sites: v.optional(
    v.array(
      v.pipe(
        storedSiteSchema,
        v.check((each) => siteOn(each) !== null, 'is cut off or altered'),
      ),
    ),
  ),
});

const version3 = v.object({
  ...version2.entries,
  pilots: v.optional(v.array(storedPilotSchema)),
  pilotAwards: v.optional(v.array(pilotAwardSchema)),
});

/** There may be a great many flights and friends, so they are checked one at a time. */
type Unchecked = Omit<LogbookFile, 'flights' | 'friends'> & {
  flights: unknown[];
  friends?: unknown[];
};

const VERSIONS: { version: number; schema: v.GenericSchema<unknown, Unchecked> }[] = [
  { version: 1, schema: version1 },
  { version: 2, schema: version2 },
  { version: 3, schema: version3 },
];

/** It has the oldest version that will do, so that an older install can read as much as possible. */
export function writeLogbookFile(contents: LogbookContents, unfinished: Unfinished): string {
  const { friends, callSign, sites, pilots, pilotAwards, ...logged } = contents;
  const version = versionFor(contents, unfinished);
  const added = {
    ...(version >= 2 && { unfinished, friends, callSign, sites }),
    ...(version >= 3 && { pilots, pilotAwards }),
  };
  return `${JSON.stringify({ format: LOGBOOK_KIND, version, ...added, ...logged })}\n`;
}

function versionFor(contents: LogbookContents, unfinished: Unfinished): number {
  const { flights, friends = [], callSign, sites = [], pilots = [], pilotAwards = [] } = contents;
  const codes = [
    ...flights.map(({ recording }) => recording?.link ?? ''),
    ...friends.map(({ link }) => link),
    ...sites.map(({ code }) => code),
  ];
  const holdsRecordingOf = (version: number): boolean =>
    codes.some((code) => Number(/^(?:s\d+)?v(\d+)-/.exec(code)?.[1]) === version) ||
    unfinished.flights.some(({ script }) => 'version' in script && script.version === version);

  // An older install would miscount a course, and take the others for damage.
  const isNew =
    [...flights, ...unfinished.flights].some(({ mission }) => mission === 'course') ||
    flights.some(({ reason }) => reason === 'rock') ||
    sites.some(({ code }) => code.startsWith('s2'));

  if (isNew || pilots.length > 0 || pilotAwards.length > 0 || holdsRecordingOf(3)) return 3;
  const isPlain =
    friends.length === 0 &&
    !callSign &&
    sites.length === 0 &&
    unfinished.run === null &&
    unfinished.flights.length === 0 &&
    flights.every(({ began, time }) => (began ?? time) === undefined) &&
    !holdsRecordingOf(2);
  return isPlain ? 1 : 2;
}

/** Takes a file's parsed JSON, and yields the part checked. Throws an InputError that says what is wrong. */
export function* readLogbookFile(data: unknown): Generator<number, LogbookFile> {
  checkKind(data, LOGBOOK_KIND, 'logbook');
  const file = validate(chooseVersion(data, VERSIONS, 'logbook').schema, data, 'logbook');
  const count = file.flights.length + (file.friends?.length ?? 0);
  let done = 0;

  function* checkEach<Item>(
    name: 'flights' | 'friends',
    schema: v.GenericSchema<unknown, Item>,
  ): Generator<number, Item[]> {
    const items: Item[] = [];
    // A bad one is checked again in its place, so that a message says where that is.
    const inPlace = v.object({ [name]: v.record(v.string(), schema) });
    for (const [index, each] of (file[name] ?? []).entries()) {
      const checked = v.safeParse(schema, each);
      if (checked.success) items.push(checked.output);
      else validate(inPlace, { [name]: { [index]: each } }, 'logbook');
      yield ++done / count;
    }
    return items;
  }

  const flights = yield* checkEach('flights', flightSchema);
  const friends = file.friends && (yield* checkEach('friends', friendSchema));
  if (new Set(flights.map(({ id }) => id)).size < flights.length) {
    throw new InputError('damaged', 'The logbook is damaged: flights has the same id twice.');
  }
  return { ...file, flights, friends };
}
