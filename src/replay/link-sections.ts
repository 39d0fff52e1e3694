// A link's bytes are sections, each deflated by itself so that it gets a code suited to its data.

import { deflateSync, Inflate, strFromU8 } from 'fflate';
import { InputError } from './errors.ts';
import { damagedLink } from './link-envelope.ts';

const LENGTH_BYTES = 3;
/** Deflate swells a thousandfold at most, so one sip can overshoot a limit by about a megabyte. */
const SIP = 1024;

/** Adds a section to the end of `link`: its length, low byte first, and its deflated bytes. */
export function writeSection(link: number[], bytes: Uint8Array, dictionary?: Uint8Array): void {
  const deflated = deflateSync(bytes, { level: 9, dictionary });
  for (let byte = 0; byte < LENGTH_BYTES; byte++) link.push((deflated.length >> (8 * byte)) & 0xff);
  for (const byte of deflated) link.push(byte);
}

/** Each call of the result inflates the next section, and stops if that grows past `maxBytes`. */
export function sectionReader(
  link: Uint8Array,
): (maxBytes: number, dictionary?: Uint8Array) => Uint8Array {
  let position = 0;
  const take = (count: number): Uint8Array => {
    if (position + count > link.length) throw damagedLink();
    position += count;
    return link.subarray(position - count, position);
  };
  return (maxBytes, dictionary) => {
    const length = take(LENGTH_BYTES).reduceRight((sum, byte) => (sum << 8) | byte, 0);
    return inflate(take(length), maxBytes, dictionary);
  };
}

export function jsonIn(section: Uint8Array): unknown {
  try {
    return JSON.parse(strFromU8(section));
  } catch {
    throw damagedLink();
  }
}

function inflate(deflated: Uint8Array, maxBytes: number, dictionary?: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(maxBytes);
  let size = 0;
  const inflater = new Inflate({ dictionary }, (chunk) => {
    if (size + chunk.length > maxBytes) {
      throw new InputError(
        'too-large',
        'The link is too large: it inflates to more than its flight needs.',
      );
    }
    bytes.set(chunk, size);
    size += chunk.length;
  });
  try {
    for (let start = 0; start < deflated.length; start += SIP) {
      inflater.push(deflated.subarray(start, start + SIP), start + SIP >= deflated.length);
    }
  } catch (error) {
    throw error instanceof InputError ? error : damagedLink();
  }
  return bytes.subarray(0, size);
}
