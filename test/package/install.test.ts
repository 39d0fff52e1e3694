// Installs the package as a stranger would, away from this checkout, and uses it.

import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { scratch, serve } from '../unit/cli/run.ts';

const TSC = resolve('node_modules/.bin/tsc');
const source = join(scratch, 'source');

/** Neither the settings nor the tools of the npm that runs this test may leak into the installs. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache)$)/.test(name)),
  ),
  PATH: process.env.PATH.replace(/[^:]*node_modules[^:]*:/g, ''),
};

function sh(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
}

// A repository of the files as they are now, committed or not, with nothing built or installed.
beforeAll(() => {
  const files = sh('.', 'git', 'ls-files', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\n').filter(existsSync)) cpSync(file, join(source, file));
  sh(source, 'git', 'init');
  sh(source, 'git', 'add', '.');
  sh(
    source,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.org',
    'commit',
    '-m',
    'Test',
  );
});

describe.each([
  ['tarball', () => join(source, sh(source, 'npm', 'pack').split('\n').at(-1))],
  ['git', () => `git+${pathToFileURL(source).href}`],
])('installed from %s', (name, specifier) => {
  const project = join(scratch, name);
  const bin = join(project, 'node_modules/.bin/apollo11');
  const json = (...args) => JSON.parse(sh(project, bin, ...args, '--json'));

  beforeAll(() => {
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "private": true }');
    sh(project, 'npm', 'install', specifier());
    cpSync('test/package/consumer.mts', join(project, 'consumer.mts'));
  });

  test('it serves the game', async () => {
    const { url } = await serve(bin, []);
    const page = await (await fetch(url)).text();
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(page);
    for (const path of [script, 'sw.js', 'manifest.webmanifest']) {
      expect((await fetch(new URL(path, url))).status, path).toBe(200);
    }
  });

  test('its commands work', () => {
    const pilot = 'node_modules/apollo11/examples/pilot.js';
    const { hash } = json('fly', 'classic', '--out', 'flight.json');
    expect(json('missions')).toContainEqual(expect.objectContaining({ id: 'classic' }));
    expect(json('verify', 'flight.json')).toMatchObject({ verified: true, hash });
    expect(json('compare', 'flight.json', '--set', 'gravity=2').identical).toBe(false);
    expect(json('survey', 'classic', '--flights', '3', '--pilot', pilot).landed).toBe(3);
  });

  test.each([
    ['nodenext', 'nodenext'],
    ['bundler', 'esnext'],
  ])('the engine imports, with types under %s resolution', (resolution, module) => {
    sh(
      project,
      TSC,
      '--strict',
      '--target',
      'es2022',
      '--module',
      module,
      '--moduleResolution',
      resolution,
      'consumer.mts',
    );
    expect(sh(project, process.execPath, 'consumer.mjs')).toBe(json('fly', 'classic').hash);
  });
});
