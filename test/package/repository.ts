// A copy of this repository, and programs run on it with no shell, so that any system will do.

import { execFileSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Neither the settings nor the tools of the npm that runs this test may leak into the installs. */
const LEAKS = /^(path$|npm_(?!config_(registry|cache)$))/i;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !LEAKS.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};

function output(cwd, program, args) {
  return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
}

export const git = (cwd, ...args) => output(cwd, 'git', args);
export const node = (cwd, ...args) => output(cwd, process.execPath, args);
/** On Windows `npm` is a batch file, which only a shell can start. */
export const npm = (cwd, ...args) => node(cwd, process.env.npm_execpath, ...args);

/** Commits the files as they are now, with nothing built or installed, and returns their names. */
export function copyRepository(folder) {
  const listed = git('.', 'ls-files', '--cached', '--others', '--exclude-standard');
  const files = listed.split('\n').filter(existsSync);
  for (const file of files) cpSync(file, join(folder, file));
  git(folder, 'init');
  git(folder, 'add', '.');
  git(folder, '-c', 'user.name=Test', '-c', 'user.email=test@example.org', 'commit', '-m', 'Test');
  return files;
}
