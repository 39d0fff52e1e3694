// Reading flights from files and links, and writing what was asked for.

import { createReadStream, existsSync, writeFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { parseRecording } from '../replay/parse-file.ts';
import { MAX_FILE_BYTES } from '../replay/limits.ts';
import { looksLikeLink } from '../replay/link-envelope.ts';
import { decodeLink } from '../replay/link.ts';
import type { Recording, Script } from '../replay/recording.ts';
import { decodeText } from '../replay/text.ts';
import { causeOf, UsageError } from './errors.ts';

/** From a recording file, a link, or a text file that holds a link. */
export async function readFlight(source: string): Promise<Recording | Script> {
  const isLink = source.trim() === '' || looksLikeLink(source);
  if (isLink && !existsSync(source)) return decodeLink(source);

  const bytes = await readFile(source);
  const text = decodeText(bytes, MAX_FILE_BYTES);
  return !text.startsWith('{') && looksLikeLink(text) ? decodeLink(text) : parseRecording(bytes);
}

export function writeFile(path: string, text: string): void {
  try {
    writeFileSync(path, text);
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${causeOf(error)}.`);
  }
}

/** Stops one byte past the limit, so that a huge or endless file is refused at once. */
async function readFile(path: string): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(path, { end: MAX_FILE_BYTES }));
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${causeOf(error)}.`);
  }
}
