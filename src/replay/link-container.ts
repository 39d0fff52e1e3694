// The container format of a link: `v<version>-<length>-<bytes in base64url><checksum>`. The length
// tells a truncated link from an altered one. The checksum is in hexadecimal, which no chat app
// trims. The bytes are length-prefixed sections, each deflated alone to compress better.

import { deflateSync, Inflate, strFromU8 } from 'fflate';
import { mix } from '../sim/random.ts';
import { InputError } from './errors.ts';
import type { Format } from './format.ts';
import { MAX_LINK_LENGTH } from './limits.ts';
import { chooseVersion } from './validate.ts';
import { FORMATS } from './versions.ts';

// Every JavaScript runtime has them, but the language's own types leave them out.
declare const atob: (base64: string) => string;
declare const btoa: (binary: string) => string;

const CHECKSUM_LENGTH = 8;

/** What mail and chat put into a long line: white space, invisible marks and quoting. */
const NOISE = /[\s\p{Cf}>]|%(?:20|09|0A|0D|3E|C2%A0|E2%80%8B)/giu;
/** A redirect percent-encodes the address that it wraps, and may be wrapped in turn. */
const MAX_WRAPPINGS = 4;
/** Tried in order: the replay route, an unmistakable code, the race route, a quote or bracket. */
const BEFORE_CODE = /^.*?#\/replay\/|^.*?(?=v\d{1,4}-\d{1,7}-[\w-]{40})|^.*?#\/race\/|^\W*/;

export function encodeContainer(bytes: Uint8Array, version: number): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const body = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const code = `v${version}-${body.length}-${body}${checksumOf(body)}`;
  checkSize(code);
  return code;
}

/** Takes any text with a code or an address in it. Whatever follows the checksum is ignored. */
export function decodeContainer(text: string): { format: Format; bytes: Uint8Array } {
  const { format, body } = checkContainer(text);
  const binary = atob(body.replaceAll('-', '+').replaceAll('_', '/'));
  return { format, bytes: Uint8Array.from(binary, (character) => character.charCodeAt(0)) };
}

/** Finds the code and checks its length and checksum, which is far quicker than decoding it. */
export function checkContainer(text: string): { format: Format; body: string } {
  checkSize(text);
  const plain = unwrap(text);
  const code = plain.replace(BEFORE_CODE, '');
  if (!code && /(^|#\/(replay|race)\/)$/.test(plain)) {
    throw new InputError('empty', 'The link is empty.');
  }
  return partsOf(code);
}

/** Whether a text was meant as a link, valid or not. */
export function looksLikeLink(text: string): boolean {
  const plain = unwrap(text);
  return (
    /#\/(replay|race)\/|^\W*https?:/.test(plain) ||
    /^v\d+-\d+-/.test(plain.replace(BEFORE_CODE, ''))
  );
}

export function damagedLink(): InputError {
  return new InputError('damaged', 'The link is damaged: some of it has been changed.');
}

function unwrap(text: string): string {
  if (/^[\w-]*$/.test(text)) return text;
  // Unlike decodeURIComponent, unescape puts up with a stray %, as in "38 % fuel left".
  for (let layer = 0; layer < MAX_WRAPPINGS; layer++) text = unescape(text.replace(NOISE, ''));
  return text;
}

function partsOf(code: string): { format: Format; body: string } {
  const [, version, length, rest = ''] = /^v(\d{1,4})(?:-|$)(\d*)-?(.*)/.exec(code) ?? [];
  if (!version) throw new InputError('foreign', 'This is not a link to an Apollo 11 flight.');
  const format = chooseVersion({ version: Number(version) }, FORMATS, 'link');
  const bodyLength = Number(length);
  if (rest.length < bodyLength + CHECKSUM_LENGTH) {
    throw new InputError('cut-off', 'The link is cut off: part of it is missing.');
  }

  const body = rest.slice(0, bodyLength);
  const isBase64 = /^[\w-]*$/.test(body) && bodyLength % 4 !== 1;
  const isIntact = rest.startsWith(checksumOf(body), bodyLength);
  if (!isBase64 || !isIntact) throw damagedLink();
  return { format, body };
}

function checksumOf(body: string): string {
  let sum = 0;
  for (let index = 0; index < body.length; index++) sum = mix(sum, body.charCodeAt(index));
  return sum.toString(16).padStart(CHECKSUM_LENGTH, '0');
}

function checkSize(text: string): void {
  if (text.length > MAX_LINK_LENGTH) {
    throw new InputError(
      'too-large',
      `The link is too large: the limit is ${MAX_LINK_LENGTH} characters.`,
    );
  }
}

const LENGTH_BYTES = 3;
/** Guards against a zip bomb: one chunk inflates to about a megabyte at most. */
const CHUNK_BYTES = 1024;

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
    for (let start = 0; start < deflated.length; start += CHUNK_BYTES) {
      inflater.push(
        deflated.subarray(start, start + CHUNK_BYTES),
        start + CHUNK_BYTES >= deflated.length,
      );
    }
  } catch (error) {
    throw error instanceof InputError ? error : damagedLink();
  }
  return bytes.subarray(0, size);
}
