// Forced colours take away backgrounds, which is all that a gauge is made of.

import sharp from 'sharp';
import { expect, PORTRAIT, test } from '../support/game.ts';
import { tour } from '../support/screens.ts';

test.use({ ...PORTRAIT, deviceScaleFactor: 1, reducedMotion: 'reduce', serviceWorkers: 'block' });

/** The parts that have no words, by the screen that shows them. */
const GAUGES = {
  classic: ['.attitude u', '.attitude i', '.stick-rest', '.knob', '.track', '.readouts i'],
  'eagle-orbit': ['.attitude i', '.knob', '[aria-pressed=true]'],
  debrief: ['.meter i', '.chart .main'],
  viewer: ['.readouts', '.deck input'],
  missions: ['.pin', '.stars svg'],
  settings: ['[role=switch]', '[type=range]'],
};

test('every gauge shows in dark and in light forced colours', async ({ page, site }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  const pixels = async () =>
    sharp(await page.screenshot())
      .greyscale()
      .raw()
      .toBuffer();
  const checked = [];

  await tour(page, site, async (screen) => {
    await page.dispatchEvent('body', 'pointerdown', { pointerType: 'touch' });
    await page.locator('#scene > div').evaluate((scene) => (scene.style.opacity = '0'));
    if (screen === 'viewer') await page.keyboard.press('KeyP');
    if (!(screen in GAUGES)) return;
    for (const colorScheme of ['dark', 'light']) {
      await page.emulateMedia({ colorScheme });
      for (const selector of GAUGES[screen]) {
        const part = page.locator(selector).filter({ visible: true }).first();
        await part.scrollIntoViewIfNeeded();
        const shown = await pixels();
        await part.evaluate((element) => (element.style.opacity = '0'));
        const hidden = await pixels();
        await part.evaluate((element) => (element.style.opacity = ''));
        const marked = shown.filter((level, at) => Math.abs(level - hidden[at]) > 40).length;
        expect.soft(marked, `${selector} on ${screen}, ${colorScheme}`).toBeGreaterThan(20);
        checked.push(selector);
      }
    }
  });
  expect(checked).toHaveLength(2 * Object.values(GAUGES).flat().length);
});
