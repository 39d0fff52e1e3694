// The budgets for what a phone has to download.

import { expect, PORTRAIT, test } from '../support/game.ts';
import { bytesBeforeFirstFlight, bytesOfOfflineInstall } from '../support/size.ts';

const FIRST_FLIGHTS = { 'flight school': '.title .primary', Classic: '[href*=classic]' };

for (const locale of ['en-GB', 'zh-CN']) {
  test.describe(locale, () => {
    // The offline install goes on in the background, and has a budget of its own.
    test.use({ ...PORTRAIT, locale, serviceWorkers: 'block' });

    for (const [name, choice] of Object.entries(FIRST_FLIGHTS)) {
      test(`at most 100 kB loads before ${name}`, { tag: '@journey' }, async ({ page, site }) => {
        expect(await bytesBeforeFirstFlight(page, site, { choice })).toBeLessThanOrEqual(100_000);
      });
    }
  });
}

test('the whole offline install is at most 500 kB', async ({ page, site }) => {
  expect(await bytesOfOfflineInstall(page, site)).toBeLessThanOrEqual(500_000);
});
