// A pilot's source code, read from a file however an editor saved it.

import { InputError } from '../replay/errors.ts';
import { checkEncoding, decodeText } from '../replay/json.ts';
import { LIMITS } from './limits.ts';

const LINE_FEED = 0x0a;
/** White space and byte-order marks, in UTF-8 or UTF-16. */
const BLANK_BYTES = [0x00, 0x09, LINE_FEED, 0x0d, 0x20, 0xbb, 0xbf, 0xef, 0xfe, 0xff];

/** Whether a file was meant as a pilot, valid or not. Notepad may have added .txt to its name. */
export function isPilotFile(name: string, text: string): boolean {
  return /\.m?js$/i.test(name) || /^[ \t]*export\s+(default\b|\{[^}]*\bdefault\b)/m.test(text);
}

/** Throws an InputError that says what is wrong with the file. */
export function parsePilotFile(bytes: Uint8Array): string {
  // UTF-16 takes twice the room.
  const text = decodeText(bytes, 3 * LIMITS.sourceLength);
  if (text === '') throw new InputError('empty', 'The file is empty.');
  checkEncoding(bytes);
  // Decoding drops blank lines at the top. They are put back, so that errors give the file's own lines.
  const blank = bytes.subarray(
    0,
    bytes.findIndex((byte) => !BLANK_BYTES.includes(byte)),
  );
  const top = '\n'.repeat(blank.filter((byte) => byte === LINE_FEED).length);
  return checkedSource(`${top}${text.replace(/\r\n?/g, '\n')}\n`);
}

function checkedSource(source: string): string {
  if (source.length <= LIMITS.sourceLength) return source;
  const limit = `${LIMITS.sourceLength} characters`;
  throw new InputError('too-large', `The pilot is too large: the limit is ${limit}.`);
}
