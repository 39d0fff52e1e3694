// Settings: they are kept, they act at once, and none of them reaches the engine.

import { play } from '../support/frames.ts';
import { expect } from '../support/game.ts';
import { fingers } from '../support/hands.ts';
import { button, land, LAPTOP, letFly, open } from '../support/player.ts';
import { saveRecording, sharedLink, test, unfold } from '../support/player.ts';

test.use(LAPTOP);

const controls = (page) => page.locator('.page').locator('input, select');
const valuesOf = (page) =>
  controls(page).evaluateAll((all) =>
    all.map((each) => (each.type === 'checkbox' ? each.checked : each.value)),
  );

async function openSettings(page, site) {
  await page.goto(`${site.url}#/settings`);
  await unfold(page);
}

test('every setting is kept, and none changes a recorded flight', async ({ page, site }) => {
  await open(page, site, 'school-both');
  await land(page, fingers(page));
  const address = await sharedLink(page);
  const { text } = await saveRecording(page);

  await openSettings(page, site);
  const defaults = await valuesOf(page);
  const [language, ...others] = await controls(page).all();
  for (const each of others) {
    await each.press({ checkbox: 'Space', text: 'x' }[await each.getAttribute('type')] ?? 'End');
  }
  await language.selectOption('zh-Hans');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  const changed = await valuesOf(page);
  expect(changed.filter((value, index) => value === defaults[index])).toEqual([]);
  await page.reload();
  await expect.poll(() => valuesOf(page)).toEqual(changed);

  await page.goto(address);
  await page.locator('.transport [aria-expanded]').click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.locator('.others button').first().click(),
  ]);
  expect(Buffer.concat(await (await file.createReadStream()).toArray()).toString()).toBe(text);
});

test('the language switches from the pause menu, and the flight goes on', async ({
  page,
  site,
}) => {
  await open(page, site, 'eagle-low-gate');
  await page.keyboard.press('ArrowUp');
  const before = await play(page, 1);
  await page.keyboard.press('KeyP');
  await button(page, 'Settings').click();
  await page.getByLabel('Language').selectOption('zh-Hans');
  await expect(page.locator('.page h1')).toHaveText('设置');
  await expect(page.locator('select').first()).toBeFocused();

  await page.keyboard.press('Escape');
  await expect(page.locator('.paused')).not.toContainText(/Resume|Hold/);
  await page.keyboard.press('Enter');
  // The first second and a half is for getting ready.
  expect((await play(page, 2.5)).time).toBeCloseTo(before.time + 1, 0);
  await expect(page.locator('#flight')).not.toContainText(/[a-z]{3}/i);
});

test('a key is rebound, named in the prompts, and reset', async ({ page, site }) => {
  await openSettings(page, site);
  const row = (name) => page.getByRole('button', { name });
  await row('Thrust').press('Enter');
  await page.keyboard.press('KeyR');
  await expect(row('Thrust')).toHaveText(/ R$/);
  await expect(row('Again')).toHaveText('Again No key');
  await expect(page.getByRole('alert')).toHaveText('R is no longer “Again”.');

  await page.goto(site.url);
  await open(page, site, 'school-throttle');
  await expect(page.locator('.hint.start')).toContainText('Hold R');
  await page.keyboard.press('Space');
  expect((await play(page, 0.5)).tick).toBe(0);
  await page.keyboard.down('KeyR');
  expect((await play(page, 1)).throttle).toBe(1);
  await page.keyboard.press('ArrowUp');
  expect((await play(page, 0.5)).time).toBeGreaterThan(1);

  await openSettings(page, site);
  await button(page, 'Reset keys').click();
  await expect(row('Thrust')).toHaveText(/↑ W Space$/);
});

test('the slower game is slower, and marked assisted', async ({ page, site }) => {
  await openSettings(page, site);
  await page.getByLabel('Slower game').check();
  await open(page, site, 'school-throttle');
  await page.keyboard.press('ArrowUp');
  expect((await play(page, 2)).time).toBeCloseTo(1.2, 1);
  await letFly(page);
  await expect(page.locator('.tag')).toHaveText(['Assisted']);
});
