// Decodes and parses a user's JSON file, with limits on its size and depth, and clear errors.

import { InputError, quote } from './errors.ts';

/** Our own files nest five deep. */
const MAX_DEPTH = 32;
/** How RTF, PDF, and the zip files of Word and Pages begin. */
const DOCUMENT = /^(\{\\rtf|%PDF|PK\p{Cc})/u;

/** Even inside a code fence or under a comment. A logbook holds links, and must not be taken for one. */
export function holdsFile(text: string): boolean {
  return /^\{|"format": *"apollo11-/.test(text);
}

/** Throws an InputError that says what is wrong with the file. */
export function parseJsonFile(bytes: Uint8Array, maxBytes: number): unknown {
  const text = decodeText(bytes, maxBytes);
  if (text === '') throw new InputError('empty', 'The file is empty.');
  if (DOCUMENT.test(text)) {
    throw new InputError(
      'not-plain-text',
      'The file is rich text, a document or a zip file. Save it as plain text.',
    );
  }
  if (!/^[[{]/.test(text)) {
    if (holdsFile(text))
      throw new InputError('damaged', 'The file is damaged: it has other text before its first {.');
    throw new InputError(
      'foreign',
      'The file is not from Apollo 11: it does not start with { or [.',
    );
  }
  if (depthAtEnd(text) > 0) {
    throw new InputError('cut-off', 'The file is cut off: its JSON stops before the end.');
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(
      'damaged',
      `The file is damaged: it is not valid JSON${where(error, text)}.`,
    );
  }
}

/** How many brackets are still open. It runs before the parser, which has no limit of its own. */
function depthAtEnd(text: string): number {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (inString) {
      if (character === '\\') index++;
      // No string spans lines, so a quote is missing, and the parser can say where.
      else if (character === '\n') return 0;
    } else if (character === '[' || character === '{') depth++;
    else if (character === ']' || character === '}') depth--;

    if (depth > MAX_DEPTH) {
      throw new InputError(
        'too-deep',
        `The file is nested too deep: the limit is ${MAX_DEPTH} levels.`,
      );
    }
  }
  return depth;
}

/** Engines give a syntax error's position, or else the text around it, or neither. */
function where(error: unknown, text: string): string {
  const message = String(error);
  const position = /position (\d+)/.exec(message)?.[1];
  if (position) return ` at line ${text.slice(0, Number(position)).split('\n').length}`;
  const excerpt = /"(.+)"/s.exec(message)?.[1];
  return excerpt ? ` near ${quote(excerpt.replace(/\s+/g, ' '))}` : '';
}

// Every JavaScript runtime has it, but the language's own types leave it out.
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean },
) => { decode: (bytes: Uint8Array) => string };

const MEGABYTE = 1_000_000;

/** Reads UTF-8 and UTF-16 in either byte order, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array, maxBytes: number): string {
  if (bytes.length > maxBytes) {
    const limit = `${Math.round((10 * maxBytes) / MEGABYTE) / 10} MB`;
    throw new InputError('too-large', `The file is too large: the limit is ${limit}.`);
  }
  // Trimming also drops byte-order marks, however many have piled up.
  return new TextDecoder(encodingOf(bytes), { fatal: false }).decode(bytes).trim();
}

/** Refuses a legacy encoding, such as Notepad's ANSI, whose letters `decodeText` turns into U+FFFD. */
export function checkEncoding(bytes: Uint8Array): void {
  try {
    new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new InputError('not-plain-text', 'Some letters cannot be read. Save the file as UTF-8.');
  }
}

/** Our files open with an ASCII character, which in UTF-16 has a zero for its other byte. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}
