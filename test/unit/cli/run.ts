// Runs the built command as a person would. `npm run build` comes first.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, expect, onTestFinished } from 'vitest';

export const BIN = resolve('dist-node/apollo11.js');

/** The working directory of every run. */
export const scratch = mkdtempSync(join(tmpdir(), 'apollo11-'));
// Windows keeps a folder until the last process in it has gone.
afterAll(() => rmSync(scratch, { recursive: true, maxRetries: 10 }));

export function saved(name, content) {
  mkdirSync(dirname(join(scratch, name)), { recursive: true });
  writeFileSync(join(scratch, name), content);
  return name;
}

export function run(...args) {
  return spawnSync(process.execPath, [BIN, ...args], { cwd: scratch, encoding: 'utf8' });
}

export function json(...args) {
  const { status, stdout, stderr } = run(...args, '--json');
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

export function expectRefusal({ status, stdout, stderr }, message) {
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^apollo11: .+\n$/);
  expect(stderr).toMatch(message);
}

/** Starts a server on a free port, for the length of a test. */
export async function serve(program, args) {
  const server = spawn(program, [...args, '--port', '0'], {
    cwd: scratch,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void server.kill());
  const [output] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  return { server, output: String(output), url: new URL(/http:\S+/.exec(output)?.[0]) };
}
