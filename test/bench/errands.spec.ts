// Prints the table in docs/pilots/built-in-pilots.md.

import { expect, test } from '@playwright/test';
import { CAMPAIGN } from '../../src/modes/campaign/campaign.ts';
import { PILOTS } from '../../src/modes/pilots.ts';
import { taskOf } from '../../src/scoring/stars.ts';
import { landingRate } from '../unit/experiments/surveys.ts';
import { race } from '../unit/pilot/races.ts';

test('the three pilots on each errand', () => {
  const rows = CAMPAIGN.filter(({ id }) => /^apollo\d\d-[45]$/.test(id)).map(
    ({ id, par, setup }) => {
      const { auto, ace } = race(setup(1));
      const modelNovice = 100 * landingRate(setup, PILOTS.novice, 500);
      return {
        id,
        task: taskOf(setup(1)),
        auto: auto.toFixed(1),
        ace: ace.toFixed(1),
        par,
        modelNovice: +modelNovice.toFixed(1),
      };
    },
  );
  console.table(rows);
  expect(rows[0].modelNovice).toBeGreaterThanOrEqual(70);
  expect(Math.min(...rows.map((row) => row.modelNovice))).toBeGreaterThanOrEqual(20);
});
