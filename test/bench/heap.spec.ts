// The heap after 200 flights, over the heap after 10. Each is a short drop onto a new site, flown
// to its result and written in the logbook.

import { expect, flightWaiting, LANDSCAPE, test } from '../support/game.ts';

test.use({ ...LANDSCAPE, deviceScaleFactor: 0.5 });

test('heap', async ({ page, site }) => {
  const cdp = await page.context().newCDPSession(page);
  const megabytes = {};
  for (let flight = 1; flight <= 200; flight++) {
    await page.goto(`${site.url}#/fly/classic?seed=${flight}&set=start.altitude=2&set=start.vy=-5`);
    await flightWaiting(page);
    await page.keyboard.press('ArrowUp');
    await page.waitForFunction(() => document.querySelector('.result') !== null);
    if (flight !== 10 && flight !== 200) continue;
    await cdp.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await cdp.send('Runtime.getHeapUsage');
    megabytes[flight] = (usedSize + backingStorageSize) / 1e6;
  }
  console.log(
    `Heap: ${megabytes[10].toFixed(2)} MB after 10 flights, ${megabytes[200].toFixed(2)} MB after 200`,
  );
  expect(megabytes[200] - megabytes[10]).toBeLessThanOrEqual(2);
});
