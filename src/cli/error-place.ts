// Where in someone's own code an error arose.

import { spawnSync } from 'node:child_process';
import { basename, dirname, isAbsolute } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Place {
  file: string;
  line: number;
}

/** A frame of a stack, or the `file:line` that Node puts above a syntax error. */
const PLACE = /^(?: +at (?:async )?(?:[^/\\]*? \()?)?(.+?):(\d+)(?::\d+\)?)?$/gm;

/** The innermost place that is neither Node's nor ours. Only an Error has a stack to say. */
export function placeOf(error: unknown): Place | undefined {
  return error instanceof Error ? placeIn(error.stack ?? '') : undefined;
}

/** Node tells where a module's syntax is wrong only as it dies of it, so another Node is asked. */
export function placeOfBadSyntax(moduleUrl: string): Place | undefined {
  // Asking for an export that is not there stops it before any of the module runs.
  const source = `import { 'no such export' as _ } from ${JSON.stringify(moduleUrl)}`;
  const args = ['--input-type=module', '--eval', source];
  return placeIn(spawnSync(process.execPath, args, { encoding: 'utf8' }).stderr);
}

/** For the end of a message. */
export function describePlace(place: Place | undefined): string {
  return place ? ` (${place.file}, line ${place.line})` : '';
}

function placeIn(stack: string): Place | undefined {
  for (const [, source = '', line] of stack.matchAll(PLACE)) {
    const path = source.startsWith('file:///') ? fileURLToPath(source) : source;
    const isTheirs = isAbsolute(path) && dirname(path) !== import.meta.dirname;
    if (isTheirs && !path.endsWith('[eval1]')) return { file: basename(path), line: Number(line) };
  }
  return undefined;
}
