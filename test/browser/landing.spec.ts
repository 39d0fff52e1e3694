// Whole landings on the production build, by real touches and real keys.

import { DESKTOP, expect, LANDSCAPE, openFlight, PORTRAIT, test } from '../support/game.ts';
import { fingers, flyWith, thumbs } from '../support/hands.ts';

test.use({ serviceWorkers: 'block' });

for (const [name, device] of Object.entries({ portrait: PORTRAIT, landscape: LANDSCAPE })) {
  test.describe(name, () => {
    test.use({ ...device, deviceScaleFactor: 1 });

    test(
      'two thumbs land it',
      { tag: name === 'portrait' ? '@journey' : [] },
      async ({ page, site }) => {
        await openFlight(page, site);
        expect(await flyWith(page, await thumbs(page))).toMatchObject({ status: 'landed' });
        await expect(page.getByRole('heading', { name: /^Landed \d+/ })).toBeVisible();
      },
    );
  });
}

test.describe('desktop', () => {
  test.use(DESKTOP);

  test('the keys land it', { tag: '@journey' }, async ({ page, site }) => {
    await openFlight(page, site, 'classic?seed=2');
    expect(await flyWith(page, fingers(page))).toMatchObject({ status: 'landed' });
    await expect(page.getByRole('button', { name: 'New site' })).toBeFocused();
  });
});
