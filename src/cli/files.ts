// File input and output: reads flights and sites from files and links, and writes text and CSV.

import {
  createReadStream,
  existsSync,
  readdirSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { stringify, type Options } from 'csv-stringify/sync';
import { callSignIn } from '../progress/friends.ts';
import type { Runs } from '../replay/commands.ts';
import { decodeText, holdsFile } from '../replay/json.ts';
import { MAX_FILE_BYTES } from '../replay/limits.ts';
import { looksLikeLink } from '../replay/link-container.ts';
import { listLinks } from '../replay/link-list.ts';
import { decodeLink } from '../replay/link.ts';
import { parsePackedRecording } from '../replay/parse-file.ts';
import type { Recording, Script } from '../replay/recording.ts';
import { parseSite } from '../sites/file.ts';
import { decodeSiteLink, looksLikeSiteLink } from '../sites/link.ts';
import type { PlayerSite } from '../sites/site.ts';
import { causeOf, isBadInput, UsageError } from './errors.ts';
import { printable } from './terminal.ts';

/** By default, V8 lets the garbage from a long flight grow to several times the flight's size. */
const SMALL_HEAP = '--semi-space-growth-factor=1 --heap-growing-percent=10';

/** What an operating system leaves in a folder, or in a zip file of one. */
const CLUTTER = /^(\.|~\$|__MACOSX$|Thumbs\.db$|desktop\.ini$)/i;

export type StoredFlight = Recording<Runs> | Script<Runs>;

interface LoadedFlight {
  flight: StoredFlight;
  /** The call sign that came with a link. */
  by: string | null;
}

/** From a recording file, a link, or a text file that holds a link. */
export async function readFlight(source: string): Promise<LoadedFlight> {
  setFlagsFromString(SMALL_HEAP);
  if ((source.trim() === '' || isLink(source)) && !existsSync(source)) return flightIn(source);

  const bytes = await readFile(source);
  const link = linkIn(bytes);
  return link ? flightIn(link) : { flight: parsePackedRecording(bytes), by: null };
}

export interface FlightSource {
  /** As it was given or found. One of several links in a file has its line too: `links.txt:3`. */
  name: string;
  /** The file that it is in. */
  path: string;
  read: () => LoadedFlight | Promise<LoadedFlight>;
}

/** The flights in a folder and those inside it, or in a file of links. Anything else is one flight. */
export async function listFlights(path: string): Promise<FlightSource[]> {
  const whole = [{ name: path, path, read: () => readFlight(path) }];
  if (statOf(path)?.isDirectory()) {
    const found = [];
    for (const inside of pathsIn(path)) found.push(...(await listFlights(inside)));
    return found;
  }
  // A pipe can be read only once, and a recording may be large.
  if (!statOf(path)?.isFile() || /\.json$/i.test(path)) return whole;
  try {
    const links = listLinks(linkIn(await readFile(path)) ?? '');
    if (links.length < 2) return whole;
    return links.map(({ line, text }) => ({
      name: `${path}:${line}`,
      path,
      read: () => flightIn(text),
    }));
  } catch (error) {
    // Reading it as one flight will report that.
    if (isBadInput(error)) return whole;
    throw error;
  }
}

function pathsIn(folder: string): string[] {
  try {
    return (
      readdirSync(folder, { withFileTypes: true })
        .filter(({ name }) => !CLUTTER.test(name))
        .map((entry) => ({ entry, path: join(folder, entry.name) }))
        // A link to a folder could lead round in a circle.
        .filter(({ entry, path }) => entry.isDirectory() || !statOf(path)?.isDirectory())
        .map(({ path }) => path)
        .sort()
    );
  } catch (error) {
    throw new UsageError(`Cannot read ${folder}: ${causeOf(error)}.`);
  }
}

export function statOf(path: string): Stats | null {
  return existsSync(path) ? statSync(path) : null;
}

/** From a site's file, its link, or a text file that holds its link. */
export async function readSite(source: string): Promise<PlayerSite> {
  if (isLink(source) && !existsSync(source)) return decodeSiteLink(source);
  const bytes = await readFile(source);
  const link = linkIn(bytes);
  return link ? decodeSiteLink(link) : parseSite(bytes);
}

export function isLink(text: string): boolean {
  return looksLikeLink(text) || looksLikeSiteLink(text);
}

function flightIn(link: string): LoadedFlight {
  // A mail that answers a site with a flight may quote the site's link.
  if (looksLikeSiteLink(link) && !/#\/(replay|race)\//.test(link)) {
    throw new UsageError('This is a link to a site, which has no flight in it.');
  }
  return { flight: decodeLink(link), by: callSignIn(link) || null };
}

/** Call it before any work, so that none is wasted if it throws. */
export function refuseToOverwrite(inputs: string[], ...wanted: (string | undefined)[]): void {
  const outputs = wanted.filter((output) => output !== undefined);
  const distinct = new Set(outputs.map((output) => identityOf(output) ?? resolve(output)));
  if (distinct.size < outputs.length) {
    throw new UsageError(`Cannot write ${outputs[0]}: it is named for two outputs.`);
  }
  for (const output of outputs) {
    const target = identityOf(output);
    const input = target && inputs.find((path) => identityOf(path) === target);
    if (input)
      throw new UsageError(`Cannot write ${output}: it would overwrite the input ${input}.`);
  }
}

export function writeFile(path: string, text: string, flag: 'w' | 'a' = 'w'): void {
  try {
    writeFileSync(path, text, { flag });
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${causeOf(error)}.`);
  }
}

function linkIn(bytes: Uint8Array): string | null {
  // The start is enough to tell a recording, which saves decoding it twice.
  if (decodeText(bytes.subarray(0, 100), MAX_FILE_BYTES).startsWith('{')) return null;
  const text = decodeText(bytes, MAX_FILE_BYTES);
  return !holdsFile(text) && isLink(text) ? text : null;
}

/** Stops one byte past the limit, so that a huge or endless file is refused at once. */
export async function readFile(path: string): Promise<Uint8Array> {
  try {
    // Only the part that is filled takes up memory. Joining the chunks would take it twice over.
    // A file's own size is used where it is known, since each large buffer costs a garbage collection.
    const stats = statOf(path);
    const known = stats?.isFile() ? stats.size : Infinity;
    const bytes = Buffer.alloc(Math.min(known, MAX_FILE_BYTES) + 1);
    let size = 0;
    for await (const chunk of createReadStream(path, { end: MAX_FILE_BYTES })) {
      size += (chunk as Buffer).copy(bytes, size);
    }
    return bytes.subarray(0, size);
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${causeOf(error)}.`);
  }
}

/** The device and inode, which are the same for every path and link to one file. */
function identityOf(path: string): string | null {
  if (!existsSync(path)) return null;
  const stats = statSync(path, { bigint: true });
  return stats.isFile() ? `${stats.dev}:${stats.ino}` : null;
}

const OPTIONS: Options = {
  cast: {
    boolean: String,
    // Prevents CSV injection: a spreadsheet would run text that begins with =, +, - or @.
    string: (text) => ({ value: printable(text), escape_formulas: true }),
  },
};

export function csvOption(row: string): { csv: { value: string; help: string } } {
  return { csv: { value: 'FILE', help: `Save a table with a row for each ${row}` } };
}

export function writeCsv(path: string, columns: string[], rows: object[]): void {
  const text = stringify(rows, { ...OPTIONS, columns, header: true });
  // Excel misreads other scripts without a byte-order mark, but plain tools trip over one.
  writeFile(path, /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text);
}

/** For a table that may be too long to hold in memory. */
export function appendCsv(path: string, columns: string[], row: object): void {
  writeFile(path, stringify([row], { ...OPTIONS, columns }), 'a');
}
