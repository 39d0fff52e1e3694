// The text in a file's bytes, however an editor saved it.

import { InputError } from './errors.ts';

// Every JavaScript runtime has it, but the language's own types leave it out.
declare const TextDecoder: new (encoding: string) => { decode: (bytes: Uint8Array) => string };

const MEGABYTE = 1_000_000;

/** Reads UTF-8 and UTF-16 in either byte order, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array, maxBytes: number): string {
  if (bytes.length > maxBytes) {
    const limit = `${Math.round((10 * maxBytes) / MEGABYTE) / 10} MB`;
    throw new InputError('too-large', `The file is too large: the limit is ${limit}.`);
  }
  // Trimming also drops byte-order marks, however many have piled up.
  return new TextDecoder(encodingOf(bytes)).decode(bytes).trim();
}

/** Our files open with an ASCII character, which in UTF-16 has a zero for its other byte. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}
