// Uses a fresh clone as a developer would.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { saved, scratch } from '../unit/cli/run.ts';
import { copyRepository, git, node, npm } from './repository.ts';

const files = copyRepository(join(scratch, 'source'));

test("a clone with Windows' settings changes no byte of any file", () => {
  git(scratch, 'clone', '--config', 'core.autocrlf=true', 'source', 'windows');
  const changed = files.filter(
    (file) => !readFileSync(file).equals(readFileSync(join(scratch, 'windows', file))),
  );
  expect(changed).toEqual([]);
});

test('npx on npm 10 runs the command that is built, and does not build it again', () => {
  const clone = join(scratch, 'built');
  git(scratch, 'clone', 'source', 'built');
  // A build would replace this stand-in.
  saved('built/dist-node/apollo11.js', '#!/usr/bin/env node\nconsole.log("as built");');
  saved('package.json', '{ "private": true }');
  npm(scratch, 'install', 'npm@10');
  const npx = join(scratch, 'node_modules/npm/bin/npx-cli.js');
  expect(node(clone, npx, '--cache', join(scratch, 'cache'), 'apollo11')).toBe('as built');
});
