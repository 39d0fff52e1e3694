// What the sandbox costs: 100 Classic sites in it, beside the same pilot run natively by the release.

import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { BASELINE, build, ROUNDS } from './builds.ts';

const SURVEY = ['survey', 'classic', '--pilot', 'examples/pilot.js', '--json'];

function timed(folder, ...flags) {
  const start = performance.now();
  const output = execFileSync(process.execPath, [
    join(folder, 'dist-node/apollo11.js'),
    ...SURVEY,
    ...flags,
  ]);
  expect(JSON.parse(output.toString()).flights).toBe(100);
  return (performance.now() - start) / 1000;
}

test('100 Classic sites in the sandbox', () => {
  const release = dirname(build(BASELINE));
  execFileSync('npx', ['vite', 'build', '--config', 'vite.node.config.ts'], { cwd: release });
  const rounds = Array.from({ length: 3 * ROUNDS }, () => [
    timed(release),
    timed('.', '--sandbox'),
  ]);
  // Other work on the machine can only add to a time, so the least is the truest.
  const [native, sandbox] = [0, 1].map((side) => Math.min(...rounds.map((round) => round[side])));
  console.log(
    `Natively at ${BASELINE}: ${native.toFixed(2)} s. In the sandbox: ${sandbox.toFixed(2)} s, start-up included`,
  );
  expect(sandbox / native).toBeLessThanOrEqual(3);
});
