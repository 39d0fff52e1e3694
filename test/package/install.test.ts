// Installs the package as a stranger would, away from this checkout, and uses it.

import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { scratch, serve } from '../unit/cli/run.ts';
import { copyRepository, node, npm } from './repository.ts';

const TSC = resolve('node_modules/typescript/bin/tsc');
const source = join(scratch, 'source');

beforeAll(() => void copyRepository(source));

describe.each([
  ['tarball', () => join(source, npm(source, 'pack').split('\n').at(-1))],
  ['git', () => `git+${pathToFileURL(source).href}`],
])('installed from %s', (name, specifier) => {
  const project = join(scratch, name);
  const bin = join(project, 'node_modules/apollo11/dist-node/apollo11.js');
  const json = (...args) =>
    JSON.parse(npm(project, 'exec', '--no', '--', 'apollo11', ...args, '--json'));

  beforeAll(() => {
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "private": true }');
    npm(project, 'install', specifier());
    cpSync('test/package/consumer.mts', join(project, 'consumer.mts'));
  });

  test('it serves the game', async () => {
    const { url } = await serve(process.execPath, [bin]);
    const page = await (await fetch(url)).text();
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(page);
    for (const path of [script, 'sw.js', 'manifest.webmanifest']) {
      expect((await fetch(new URL(path, url))).status, path).toBe(200);
    }
  });

  test('its commands work', () => {
    const pilot = 'node_modules/apollo11/examples/pilot.js';
    const { hash } = json('fly', 'classic', '--out', 'flight.json', '--csv', 'path.csv');
    expect(json('missions')).toContainEqual(expect.objectContaining({ id: 'classic' }));
    expect(json('verify', 'flight.json')).toMatchObject({ verified: true, hash });
    expect(json('compare', 'flight.json', '--set', 'gravity=2').identical).toBe(false);
    expect(json('survey', 'classic', '--flights', '3', '--pilot', pilot).landed).toBe(3);
  });

  test('the Python example is there, beside the command that it starts', () => {
    expect(existsSync(join(bin, '../../examples/apollo11_gym.py'))).toBe(true);
  });

  test.each([
    ['nodenext', 'nodenext'],
    ['bundler', 'esnext'],
  ])('the engine imports, with types under %s resolution', (resolution, module) => {
    node(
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
    expect(node(project, 'consumer.mjs')).toBe(json('fly', 'classic').hash);
  });
});
