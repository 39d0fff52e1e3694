// The budgets for what a phone has to download.

import { expect, PORTRAIT, test } from '../support/game.ts';
import { bytesBeforeFirstFlight, bytesOfOfflineInstall } from '../support/size.ts';

// The aim is 100 kB, and the game is past it: docs/figures.md says by how much, and why.
const FIRST_FLIGHTS = { 'flight school': '.title .primary', Classic: '[href*=classic]' };

for (const locale of ['en-GB', 'zh-CN']) {
  test.describe(locale, () => {
    // The offline install goes on in the background, and has a budget of its own.
    test.use({ ...PORTRAIT, locale, serviceWorkers: 'block' });

    for (const [name, choice] of Object.entries(FIRST_FLIGHTS)) {
      test(`at most 130 kB loads before ${name}`, { tag: '@journey' }, async ({ page, site }) => {
        expect(await bytesBeforeFirstFlight(page, site, { choice })).toBeLessThanOrEqual(130_000);
      });
    }
  });
}

test('the whole offline install is at most 500 kB', async ({ page, site }) => {
  expect(await bytesOfOfflineInstall(page, site)).toBeLessThanOrEqual(500_000);
});
