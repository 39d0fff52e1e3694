// Serialises a script as plain data, to save an unfinished flight. It is far quicker than a link.

import * as v from 'valibot';
import { tableOf, tableSchema } from './command-table.ts';
import { logOf } from './commands.ts';
import { fittedTo } from './format.ts';
import type { Script } from './recording.ts';
import { chooseVersion, validate } from './validate.ts';
import { FORMATS, formatToWrite } from './versions.ts';

export function scriptToData({ setup, commands, assisted }: Script): object {
  const format = formatToWrite(setup);
  return { version: format.version, assisted, setup, commands: tableOf(commands, format) };
}

/** Throws an InputError that says what is wrong with the data. */
export function scriptFromData(data: object): Script {
  const format = chooseVersion(data, FORMATS, 'recording');
  const schema = v.object({
    assisted: v.boolean(),
    setup: format.setupSchema,
    commands: tableSchema(fittedTo(format, (data as { setup?: unknown }).setup)),
  });
  const { assisted, setup, commands } = validate(schema, data, 'recording');
  return { assisted, setup, commands: logOf(commands) };
}
