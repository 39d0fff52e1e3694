// What a first visit downloads.

import { PORTRAIT, test } from '../support/game.ts';
import { bytesBeforeFirstFlight, bytesOfOfflineInstall } from '../support/size.ts';

const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

test.use(PORTRAIT);

for (const locale of ['en-GB', 'zh-CN']) {
  test.describe(locale, () => {
    test.use({ locale, serviceWorkers: 'block' });

    test('bytes before the first flight', async ({ page, site }) => {
      console.log(
        `Before the first flight, ${locale}:`,
        kB(await bytesBeforeFirstFlight(page, site)),
      );
    });
  });
}

test('bytes of the offline install', async ({ page, site }) => {
  console.log('The whole offline install:', kB(await bytesOfOfflineInstall(page, site)));
});
