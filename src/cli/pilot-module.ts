// Imports a pilot's file, and says in one line why that failed.

import { basename, parse } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describePlace, placeOf, placeOfBadSyntax } from './error-place.ts';
import { causeOf, UsageError } from './errors.ts';
import { warn } from './terminal.ts';

/** What V8 says of a module that is read as CommonJS. */
const MODULE_SYNTAX = /token 'export'|outside a module|top level bodies of modules/;

export async function importPilot(path: string): Promise<{ default?: unknown }> {
  // Node's own advice on the kind of a module runs to several lines.
  process.removeAllListeners('warning').on('warning', (warning: NodeJS.ErrnoException) => {
    if (warning.code === 'MODULE_TYPELESS_PACKAGE_JSON') {
      warn(`Node had to guess that the pilot is an ES module: ${renaming(basename(path))}`);
    } else if (!/load (an|the) ES module/.test(warning.message)) warn(warning.message);
  });
  const url = pathToFileURL(path).href;
  try {
    return (await import(url)) as { default?: unknown };
  } catch (error) {
    throw new UsageError(`The pilot ${path} failed to load: ${faultOf(error, url)}`);
  }
}

function faultOf(error: unknown, url: string): string {
  const place = placeOf(error);
  if (!(error instanceof SyntaxError)) return causeOf(error) + describePlace(place);
  // Of files that do not parse, only those read as CommonJS have a place in their stack.
  if (place && MODULE_SYNTAX.test(error.message)) {
    return `Node reads ${place.file} as CommonJS here, so ${renaming(place.file)}`;
  }
  return error.message + describePlace(place ?? placeOfBadSyntax(url));
}

function renaming(file: string): string {
  return `name it ${parse(file).name}.mjs.`;
}
