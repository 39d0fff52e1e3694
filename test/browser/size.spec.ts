// The fences for what a phone has to download.

import { expect, PORTRAIT, test } from '../support/game.ts';
import { firstFlightKb, MOST_KB, offlineInstallKb } from '../support/size.ts';

const FIRST_FLIGHTS = { 'flight school': '.title .primary', Classic: '[href*=classic]' };

for (const locale of ['en-GB', 'zh-CN']) {
  test.describe(locale, () => {
    // The offline install goes on in the background, and has a fence of its own.
    test.use({ ...PORTRAIT, locale, serviceWorkers: 'block' });

    for (const [name, choice] of Object.entries(FIRST_FLIGHTS)) {
      const title = `${name} loads at most ${MOST_KB.firstFlight} kB in all`;
      test(title, { tag: '@journey' }, async ({ page, site }) => {
        expect(await firstFlightKb(page, site, choice)).toBeLessThanOrEqual(MOST_KB.firstFlight);
      });
    }
  });
}

test(`the offline install is at most ${MOST_KB.offlineInstall} kB`, async ({ page, site }) => {
  expect(await offlineInstallKb(page, site)).toBeLessThanOrEqual(MOST_KB.offlineInstall);
});
