// Makes the README's pictures and the manifest's screenshots by playing the built game.
// Run it with `npm run pictures`.

import sharp from 'sharp';
import { LANDSCAPE, openFlight, PORTRAIT, sceneryPainted, test } from '../test/support/game.ts';
import { flyWith, thumbs } from '../test/support/hands.ts';

const FLIGHT = 'apollo15-2';
const GAP = 24;

const save = (picture, path) => sharp(picture).webp({ quality: 82 }).toFile(path);

async function lastMetres(page, site) {
  await openFlight(page, site, FLIGHT);
  const hands = await thumbs(page);
  await flyWith(page, hands, { until: (now) => now.altitude < 6 });
  const picture = await page.screenshot();
  await flyWith(page, hands);
  return picture;
}

test.describe('sideways', () => {
  test.use(LANDSCAPE);

  test('the landing', async ({ page, site }) => {
    const picture = await lastMetres(page, site);
    await save(picture, 'docs/pictures/landing.webp');
    await save(picture, 'public/screenshots/wide.webp');
  });
});

test.describe('a link’s preview', () => {
  test.use({
    viewport: { width: 1200, height: 630 },
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
  });

  test('the title', async ({ page, site }) => {
    await page.goto(site.url);
    await page.locator('.notice').waitFor();
    await page.locator('.notice').waitFor({ state: 'hidden' });
    await sceneryPainted(page);
    await page.screenshot({ path: 'public/screenshots/preview.jpg', quality: 80 });
  });
});

test.describe('upright', () => {
  test.use(PORTRAIT);

  test('four screens', async ({ page, site }) => {
    async function settled() {
      await page.locator('.notice').waitFor({ state: 'hidden' });
      await page.waitForTimeout(1500);
      return page.screenshot();
    }

    await page.goto(site.url);
    await page.locator('.notice').waitFor();
    const title = await settled();
    const landing = await lastMetres(page, site);
    // The astronaut has planted the flag by then.
    await page.locator('.result.revealed').waitFor();
    await page.waitForTimeout(4000);
    const result = await settled();
    await page.goto(`${site.url}#/missions`);
    const map = await settled();
    await save(landing, 'public/screenshots/narrow.webp');

    const { width, height } = await sharp(title).metadata();
    const screens = [title, map, landing, result];
    const size = { width: screens.length * (width + GAP) - GAP, height };
    const row = await sharp({ create: { ...size, channels: 3, background: '#30323a' } })
      .composite(screens.map((input, index) => ({ input, left: index * (width + GAP), top: 0 })))
      .png()
      .toBuffer();
    await save(await sharp(row).resize({ width: 1600 }).toBuffer(), 'docs/pictures/phone.webp');
  });
});
