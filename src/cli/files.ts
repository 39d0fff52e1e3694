// File input and output: reads flights and sites from files and links, and writes text and CSV.

import { createReadStream, existsSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { stringify, type Options } from 'csv-stringify/sync';
import { cleanCallSign } from '../progress/friends.ts';
import type { Runs } from '../replay/commands.ts';
import { decodeText } from '../replay/json.ts';
import { MAX_FILE_BYTES } from '../replay/limits.ts';
import { looksLikeLink } from '../replay/link-container.ts';
import { decodeLink } from '../replay/link.ts';
import { parsePackedRecording } from '../replay/parse-file.ts';
import type { Recording, Script } from '../replay/recording.ts';
import { parseSite } from '../sites/file.ts';
import { decodeSiteLink, looksLikeSiteLink } from '../sites/link.ts';
import type { PlayerSite } from '../sites/site.ts';
import { causeOf, UsageError } from './errors.ts';
import { printable } from './terminal.ts';

/** By default, V8 lets the garbage from a long flight grow to several times the flight's size. */
const SMALL_HEAP = '--semi-space-growth-factor=1 --heap-growing-percent=10';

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
  const by = new URLSearchParams(/[?&]by=[^&\s]*/.exec(link)?.[0]).get('by');
  return { flight: decodeLink(link), by: cleanCallSign(by ?? '') || null };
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
  return !text.startsWith('{') && isLink(text) ? text : null;
}

/** Stops one byte past the limit, so that a huge or endless file is refused at once. */
async function readFile(path: string): Promise<Uint8Array> {
  try {
    // Only the part that is filled takes up memory. Joining the chunks would take it twice over.
    const bytes = Buffer.alloc(MAX_FILE_BYTES + 1);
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
