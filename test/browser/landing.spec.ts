// Whole landings on the production build, by real touches and real keys.

import {
  DESKTOP,
  expect,
  LANDSCAPE,
  openFlight,
  PORTRAIT,
  test as inRealTime,
} from '../support/game.ts';
import { fingers, flyWith, thumbs } from '../support/hands.ts';
import { button, land, open, test } from '../support/player.ts';

const landed = (page) => page.getByRole('heading', { name: /^Landed \d+/ });

inRealTime.describe('portrait', () => {
  inRealTime.use({ ...PORTRAIT, deviceScaleFactor: 1, serviceWorkers: 'block' });

  inRealTime('two thumbs land it in real time', { tag: '@journey' }, async ({ page, site }) => {
    await openFlight(page, site);
    expect(await flyWith(page, await thumbs(page))).toMatchObject({ status: 'landed' });
    await expect(landed(page)).toBeVisible();
  });
});

test.describe('landscape', () => {
  test.use({ ...LANDSCAPE, deviceScaleFactor: 0.25 });

  test('two thumbs land it', async ({ page, site }) => {
    await open(page, site, 'classic?seed=1');
    await land(page, await thumbs(page));
    await expect(landed(page)).toBeVisible();
  });
});

test.describe('desktop', () => {
  test.use({ ...DESKTOP, deviceScaleFactor: 0.25 });

  test('the keys land it', { tag: '@journey' }, async ({ page, site }) => {
    await open(page, site, 'classic?seed=1');
    await land(page, fingers(page));
    await expect(button(page, 'New site')).toBeFocused();
  });
});
