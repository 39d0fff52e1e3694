// How long the built command takes to survey 1,000 Classic flights, start-up included.

import { execFileSync } from 'node:child_process';
import { expect, test } from '@playwright/test';

const FLIGHTS = 1000;
const REQUIRED_SECONDS = 5;

test('a survey of 1,000 Classic flights takes under 5 s on one core', () => {
  const command = ['dist-node/apollo11.js', 'survey', 'classic', `--flights=${FLIGHTS}`, '--json'];
  const start = performance.now();
  // The flag keeps the compiler and the garbage collector off the other cores.
  const output = execFileSync(process.execPath, ['--single-threaded', ...command]);
  const seconds = (performance.now() - start) / 1000;

  console.log(`Survey of ${FLIGHTS} Classic flights: ${seconds.toFixed(2)} s`);
  expect(JSON.parse(output.toString()).flights).toBe(FLIGHTS);
  expect(seconds).toBeLessThan(REQUIRED_SECONDS);
});
