// What a first visit downloads, and how long it takes on a slow phone.

import { PORTRAIT, test } from '../support/game.ts';
import { bytesBeforeFirstFlight, bytesOfOfflineInstall } from '../support/size.ts';

/** Lighthouse's mobile profile. */
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};
const CPU_SLOWDOWN = 4;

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

test('time to the first flight', async ({ page, site }) => {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.goto(`${site.url}#/fly/classic`, { waitUntil: 'commit' });
  const drawn = await page.waitForFunction(
    () => document.querySelector('.readouts dd')?.textContent && performance.now(),
  );
  console.log(
    `To the first flight on a slow phone: ${((await drawn.jsonValue()) / 1000).toFixed(2)} s`,
  );
});
