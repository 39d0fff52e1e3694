// What a first visit downloads.

import { PORTRAIT, test } from '../support/game.ts';
import { bytesBeforeFirstFlight, bytesOfOfflineInstall } from '../support/size.ts';

const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

test.use(PORTRAIT);

for (const locale of ['en-GB', 'zh-CN']) {
  test.describe(locale, () => {
    test.use({ locale, serviceWorkers: 'block' });

    for (const hasTrimmings of [false, true]) {
      const name = `Before the first flight${hasTrimmings ? ', with the scenery and the typeface' : ''}`;
      test(name, async ({ page, site }) => {
        console.log(
          `${name}, ${locale}:`,
          kB(await bytesBeforeFirstFlight(page, site, { hasTrimmings })),
        );
      });
    }
  });
}

test('bytes of the offline install', async ({ page, site }) => {
  console.log('The whole offline install:', kB(await bytesOfOfflineInstall(page, site)));
});
