// How often the model listener lands Classic by the tones alone. It prints the table in docs/pilots/built-in-pilots.md.

import { expect, test } from '@playwright/test';
import { survey } from '../../src/experiments/survey.ts';
import { CLASSIC } from '../../src/modes/classic.ts';
import { MISSIONS } from '../../src/modes/modes.ts';
import { listeningPilot } from '../unit/pilot/ear-listener.ts';

const FLIGHTS = 1000;

test('landing by ear', () => {
  test.setTimeout(600_000);
  const rows = [250, 500, 750].map((delayMs) => {
    const [keys, stick] = (['keys', 'stick'] as const).map((control) => {
      const pilot = listeningPilot(control, delayMs / 1000);
      const plan = { setup: CLASSIC.setup, pilot, firstSeed: 1, flights: FLIGHTS, maxTime: 120 };
      return survey(plan).landed;
    });
    return { delayMs, keys, stick };
  });
  console.table(rows);
  expect(rows[0]!.keys).toBeGreaterThanOrEqual(0.8 * FLIGHTS);
});

test('sprints and the pit by ear', () => {
  test.setTimeout(600_000);
  const rows = MISSIONS.filter(({ id }) => /^pit-|^apollo.*-6$/.test(id)).map(({ id, setup }) => {
    // The ground is the same for every seed, and the listener's taps are not.
    const pilot = listeningPilot('keys', 0.25);
    return { id, landed: survey({ setup, pilot, firstSeed: 1, flights: 10, maxTime: 300 }).landed };
  });
  console.table(rows);
  expect(rows.find(({ id }) => id === 'pit-1')!.landed).toBeGreaterThanOrEqual(8);
});
