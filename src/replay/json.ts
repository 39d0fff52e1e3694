// The one place that reads people's JSON files.

import { InputError } from './errors.ts';
import { decodeText } from './text.ts';

/** Our own files nest five deep. */
const MAX_DEPTH = 32;

/** Throws an InputError that says what is wrong with the file. */
export function parseJsonFile(bytes: Uint8Array, maxBytes: number): unknown {
  const text = decodeText(bytes, maxBytes);
  if (text === '') throw new InputError('empty', 'The file is empty.');
  if (!/^[[{]/.test(text)) {
    throw new InputError('foreign', 'The file is not from Apollo 11: it is not a JSON object.');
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

/** The line of a syntax error, where the engine gives its position. */
function where(error: unknown, text: string): string {
  const position = /position (\d+)/.exec(String(error))?.[1];
  return position ? ` at line ${text.slice(0, Number(position)).split('\n').length}` : '';
}
