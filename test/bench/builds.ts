// This build, and the build of another commit to measure beside it in the same run.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { serve } from '../support/server.ts';

/** The last release before the scenery left the main thread. The targets are parts of its figures. */
export const BASELINE = '6f3ad3a';
export const OTHER = process.env.BESIDE ?? BASELINE;

function build(commit) {
  const run = (command, args, options = {}) =>
    execFileSync(command, args, { maxBuffer: 1e9, ...options });
  const name = run('git', ['rev-parse', '--short', commit]).toString().trim();
  const cwd = resolve('node_modules/.cache/builds', name);
  if (!existsSync(`${cwd}/dist/sw.js`)) {
    mkdirSync(cwd, { recursive: true });
    run('tar', ['-x'], { cwd, input: run('git', ['archive', name]) });
    run('npm', ['ci', '--ignore-scripts'], { cwd });
    run('npx', ['vite', 'build'], { cwd });
  }
  return `${cwd}/dist`;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Takes turns at measuring each build, and gives the median of each figure: `[ours, other]`. */
export async function sideBySide(rounds, measure) {
  const sites = [await serve(), await serve(build(OTHER))];
  const results = [[], []];
  for (let round = 0; round < rounds; round++) {
    for (const [index, site] of sites.entries()) results[index].push(await measure(site));
  }
  await Promise.all(sites.map((site) => site.stop()));
  return results.map((all) =>
    Object.fromEntries(
      Object.keys(all[0]).map((name) => [name, median(all.map((each) => each[name]))]),
    ),
  );
}
