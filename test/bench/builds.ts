// Measures this build beside the build of another commit, in the same run, and prints the figures.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect } from '@playwright/test';
import { serve, SITE } from '../support/server.ts';

/** The release that the fences are shares of. */
export const BASELINE = 'bbef30c';
const OTHER = process.env.BESIDE ?? BASELINE;

export function build(commit) {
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

export const ROUNDS = Number(process.env.ROUNDS ?? 3);

/** Takes turns at measuring each build, and gives the median of each figure: `[ours, other]`. */
export async function sideBySide(rounds, measure) {
  const folders = [SITE, build(OTHER)];
  const results = [[], []];
  for (let round = 0; round < rounds; round++) {
    for (const [index, folder] of folders.entries()) {
      const site = await serve(folder);
      results[index].push(await measure(site, index === 0));
      await site.stop();
    }
  }
  return results.map((all) =>
    Object.fromEntries(
      Object.keys(all[0]).map((name) => [name, median(all.map((each) => each[name]))]),
    ),
  );
}

/**
 * Prints a table of the figures that `sideBySide` gave, and fails the test for each missed fence.
 * A limit is a plain number, or a share of the other build's figure, as in `{ share: 1.5 }`.
 */
export function report([ours, other], limits) {
  const rounded = (value) => Number(value.toPrecision(3));
  const inWords = (limit) => (limit.share ? `${limit.share} of ${BASELINE}` : limit);
  const table = {};
  for (const [name, value] of Object.entries(ours)) {
    const { required, goal } = limits[name] ?? {};
    const share = value / other[name];
    table[name] = {
      'this build': rounded(value),
      ...(name in other && { [OTHER]: rounded(other[name]), share: Number(share.toFixed(2)) }),
      ...(required && { required: inWords(required) }),
      ...(goal && { goal: inWords(goal) }),
    };
    if (typeof required === 'number') expect.soft(value, name).toBeLessThanOrEqual(required);
    else if (required && OTHER === BASELINE)
      expect.soft(share, name).toBeLessThanOrEqual(required.share);
  }
  console.table(table, ['this build', OTHER, 'share', 'required', 'goal']);
}
