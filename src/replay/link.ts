// Encodes and decodes a flight as the code in `#/replay/<code>`. Its sections are a JSON header
// with the whole setup, and then each channel of the commands.

import { strToU8 } from 'fflate';
import { REGIONS } from '../sim/regions.ts';
import { tickCount } from './commands.ts';
import { fittedTo } from './format.ts';
import { checkLength } from './limits.ts';
import { maxPackedSize, packChannel, unpackCommands } from './link-commands.ts';
import {
  encodeContainer,
  decodeContainer,
  jsonIn,
  sectionReader,
  writeSection,
} from './link-container.ts';
import type { LinkedScript } from './recording.ts';
import { integerIn, validate } from './validate.ts';
import { formatToWrite } from './versions.ts';
import * as v from 'valibot';

const MAX_HEADER_BYTES = 100_000;

const labelSchema = v.fallback(
  v.optional(
    v.object({
      title: v.string(),
      briefing: v.string(),
      look: v.fallback(v.picklist(REGIONS), 'classic'),
    }),
  ),
  undefined,
);

export function encodeLink({ setup, commands, assisted, label }: LinkedScript): string {
  const ticks = tickCount(commands);
  checkLength(ticks, commands.length);
  const { version, dictionary, channels } = formatToWrite(setup);
  const link: number[] = [];
  // Whatever else a caller's object has is left out, and so is anything that is no label.
  const header = { assisted, ticks, setup, label: v.parse(labelSchema, label) };
  writeSection(link, strToU8(JSON.stringify(header)), strToU8(dictionary));
  for (const channel of channels) writeSection(link, packChannel(commands, channel));
  return encodeContainer(Uint8Array.from(link), version);
}

/** Takes a code or a whole address, however it was pasted. Throws an InputError if it is no use. */
export function decodeLink(text: string): LinkedScript {
  const { format, bytes } = decodeContainer(text);
  const readSection = sectionReader(bytes);
  const header = jsonIn(readSection(MAX_HEADER_BYTES, strToU8(format.dictionary)));
  const headerSchema = v.object({
    assisted: v.boolean(),
    ticks: integerIn([0, Infinity]),
    setup: format.setupSchema,
    label: labelSchema,
  });
  const { assisted, ticks, setup, label } = validate(headerSchema, header, 'link');
  checkLength(ticks, 0);
  const { channels } = fittedTo(format, setup);
  const commands = unpackCommands(channels, ticks, () => readSection(maxPackedSize(ticks)));
  return { setup, commands, assisted, ...(label && { label }) };
}
