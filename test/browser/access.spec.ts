// Every screen, in both languages: WCAG by axe, and the layout on the hardest screens.

import { AxeBuilder } from '@axe-core/playwright';
import { expect, LANDSCAPE, SMALL, test } from '../support/game.ts';
import { layoutFaults } from '../support/layout.ts';
import { tour } from '../support/screens.ts';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const NO_NOTCH = { top: 0, right: 0, bottom: 0, left: 0 };

/** Each list ends on the smallest phone, which is where the tour goes on and axe looks. */
const SMALLEST = [
  { name: 'half a phone’s screen', viewport: { width: 412, height: 380 }, safe: NO_NOTCH },
  { name: 'the smallest phone, sideways', viewport: { width: 568, height: 320 }, safe: NO_NOTCH },
  { name: 'the smallest phone', viewport: SMALL.viewport, safe: NO_NOTCH },
];
const EVERY_LAYOUT = [
  { name: 'a laptop at 200 % zoom', viewport: { width: 640, height: 330 }, safe: NO_NOTCH },
  {
    name: 'a notch',
    viewport: { width: 375, height: 812 },
    safe: { ...NO_NOTCH, top: 47, bottom: 34 },
  },
  {
    name: 'a notch, sideways',
    viewport: LANDSCAPE.viewport,
    safe: { top: 0, right: 47, bottom: 21, left: 47 },
  },
  ...SMALLEST,
];

async function violations(page) {
  const found = await new AxeBuilder({ page }).withTags(WCAG_22_AA).setLegacyMode().analyze();
  return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

// Another language changes only the words, so it is tried where they have the least room.
for (const [locale, layouts] of Object.entries({ 'en-GB': EVERY_LAYOUT, 'zh-CN': SMALLEST })) {
  test.describe(locale, { tag: locale === 'en-GB' ? [] : '@long' }, () => {
    // A still backdrop leaves the machine to the checks.
    test.use({
      ...SMALL,
      deviceScaleFactor: 1,
      locale,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    });

    test('every screen meets WCAG 2.2 AA, and nothing is small, clipped or overlapping', async ({
      page,
      site,
    }) => {
      test.slow();
      const cdp = await page.context().newCDPSession(page);
      await tour(page, site, async (screen) => {
        expect.soft(await violations(page), screen).toEqual([]);
        // Keys took the tour here, but the layout to check is the one with room for thumbs.
        await page.dispatchEvent('body', 'pointerdown', { pointerType: 'touch' });
        for (const { name, viewport, safe } of layouts) {
          await page.setViewportSize(viewport);
          await cdp.send('Emulation.setSafeAreaInsetsOverride', { insets: safe });
          for (const textSize of ['200%', '100%']) {
            await page.evaluate(
              (size) => (document.documentElement.style.fontSize = size),
              textSize,
            );
            const faults = await layoutFaults(page, safe);
            expect.soft(faults, `${screen} on ${name}, text at ${textSize}`).toEqual([]);
          }
        }
      });
    });
  });
}
