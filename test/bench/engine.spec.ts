// How fast the built engine and command are, on one core.

import { execFileSync } from 'node:child_process';
import { expect, test } from '@playwright/test';

function timed(...args) {
  const start = performance.now();
  const output = execFileSync(process.execPath, ['dist-node/apollo11.js', ...args, '--json']);
  return { seconds: (performance.now() - start) / 1000, result: JSON.parse(output.toString()) };
}

test('a survey of 1,000 Classic flights', () => {
  const { seconds, result } = timed('survey', 'classic', '--flights', '1000');
  console.log(`${result.flights} Classic flights: ${seconds.toFixed(2)} s, start-up included`);
  expect(seconds).toBeLessThan(5);
});

test('steps a second', () => {
  const { seconds, result } = timed('fly', 'eagle-orbit', '--pilot', 'idle', '--max-time', '20000');
  console.log(
    `In orbit, recording: ${Math.round(result.final.tick / seconds).toLocaleString('en')} steps a second`,
  );
});
