// A flight as the code in `#/replay/<code>`, and back. It has three sections: a header in JSON with
// the whole setup, the throttle, and the turn.

import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { tickCount } from './commands.ts';
import { checkLength } from './limits.ts';
import { maxPackedSize, packCommands, unpackCommands } from './link-commands.ts';
import { DICTIONARY } from './link-dictionary.ts';
import { damagedLink, seal, unseal } from './link-envelope.ts';
import { sectionReader, writeSection } from './link-sections.ts';
import type { Script } from './recording.ts';
import { setupSchema } from './setup-schema.ts';
import { integerIn, validate } from './validate.ts';

const MAX_HEADER_BYTES = 100_000;

const headerSchema = v.object({
  assisted: v.boolean(),
  ticks: integerIn([0, Infinity]),
  setup: setupSchema,
});

export function encodeLink({ setup, commands, assisted }: Script): string {
  const ticks = tickCount(commands);
  checkLength(ticks, commands.length);
  const link: number[] = [];
  writeSection(link, strToU8(JSON.stringify({ assisted, ticks, setup })), strToU8(DICTIONARY));
  for (const channel of packCommands(commands)) writeSection(link, channel);
  return seal(Uint8Array.from(link));
}

/** Takes a code or a whole address, however it was pasted. Throws an InputError if it is no use. */
export function decodeLink(text: string): Script {
  const readSection = sectionReader(unseal(text));
  const header = parseHeader(readSection(MAX_HEADER_BYTES, strToU8(DICTIONARY)));
  const { assisted, ticks, setup } = validate(headerSchema, header, 'link');
  checkLength(ticks, 0);
  const throttle = readSection(maxPackedSize(ticks));
  const turn = readSection(maxPackedSize(ticks));
  return { setup, commands: unpackCommands(throttle, turn, ticks), assisted };
}

function parseHeader(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(strFromU8(bytes));
  } catch {
    throw damagedLink();
  }
}
