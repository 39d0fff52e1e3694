// What the game says must be true of the controls in hand, and of what really happened.

import { play } from '../support/frames.ts';
import { briefing, expect } from '../support/game.ts';
import { fingers } from '../support/hands.ts';
import { awaitFlight, button, continueRun, download, dropFile } from '../support/player.ts';
import { land, LAPTOP, letFly, link, openLogbook, notices } from '../support/player.ts';
import { open, prompt, screen, test } from '../support/player.ts';
import { openMore, pressUnderMore } from '../support/result.ts';

test.use(LAPTOP);

test('the computer’s landing says who flew, and wins no star, praise or race', async ({
  page,
  site,
}) => {
  await open(page, site, 'apollo11-1?ghost=autopilot');
  expect((await letFly(page, 'KeyH')).status).toBe('landed');
  const result = screen(page, 'result');
  await expect(result.locator('.advice')).toHaveText('Autopilot flights earn nothing.');
  await expect(result.locator('.stars, .medal-track')).toHaveCount(0);
  await openMore(page);
  await expect(result).toContainText('An assisted flight wins no race.');
});

test('a pause says so when the autopilot is flying', async ({ page, site }) => {
  await open(page, site, 'apollo11-1');
  await page.keyboard.press('KeyH');
  await play(page, 1);
  await page.keyboard.press('KeyP');
  await expect(screen(page, 'pause')).toContainText('Autopilot. Steer to take over.');
});

test('a pause in Eagle names that cockpit’s keys', async ({ page, site }) => {
  await open(page, site, 'eagle-low-gate');
  await expect(prompt(page)).toContainText('Press ↑ to go.');
  await page.keyboard.press('KeyP');
  await expect(screen(page, 'pause').locator('.help p')).toHaveText([
    'Armstrong’s way. Follow the gold marks.',
    '↑ ↓ for sink speed',
    '← → turn, both level',
    'H who flies · Q aim nearer · E aim further',
  ]);
  await open(page, site, 'eagle-pdi');
  await page.keyboard.press('KeyP');
  await expect(screen(page, 'pause')).toContainText('T warp');
});

test('an engine that cannot hover has a warning, and no mark', async ({ page, site }) => {
  await open(page, site, 'classic?set=gravity=3.71');
  await expect(prompt(page)).toContainText('Too weak to hover.');
  await expect(page.getByText('HOVER', { exact: true })).toBeHidden();
  await open(page, site, 'classic?set=gravity=1');
  await expect(prompt(page)).not.toContainText('Too weak');
  await expect(page.getByText('HOVER', { exact: true })).toBeVisible();
});

test('a photo is refused by name, and a logbook chosen instead is imported', async ({
  page,
  site,
}) => {
  await open(page, site, 'school-throttle');
  await letFly(page);
  await openLogbook(page, site);
  const { path, text } = await download(page, () => button(page, 'Export').click());

  await page.goto(site.url);
  await screen(page, 'title').waitFor();
  await dropFile(page, text);
  await expect(notices(page)).toContainText('Imported. Flights added: 0.');
  await dropFile(page, '\xff\xd8\xff\xe0JFIF', 'holiday.jpg');
  await expect(page.getByRole('alert').locator('p')).toHaveText([
    '“holiday.jpg” could not be opened.',
    'It is not the kind of file or link that goes here.',
  ]);
  await page.evaluate(() => document.querySelector('#notices').replaceChildren());
  const picker = page.waitForEvent('filechooser');
  await button(page, 'Choose another file').click();
  await (await picker).setFiles(path);
  await expect(notices(page)).toContainText('Imported.');
});

test('the lab flies the ground of its chart, and is a press away', async ({ page, site }) => {
  await open(page, site, 'classic?seed=1&leg=2');
  const { pads } = await briefing(page);
  await land(page, fingers(page));
  await page.goto(`${site.url}#/lab`);
  await page.getByText('More', { exact: true }).click();
  await expect(page.getByText('your last Classic landing')).toBeVisible();
  await page.getByRole('slider', { name: 'Gravity' }).fill('1.5');
  await button(page, 'Fly').click();
  await awaitFlight(page, 'classic');
  expect((await briefing(page)).pads).toEqual(pads);
  await letFly(page);
  await pressUnderMore(page, 'Back');
  await expect(page.locator('code')).toHaveText('--leg 2 --set gravity=1.5');
});

test('Again asks first when it would end the run', async ({ page, site }) => {
  await continueRun(page, site, 11);
  await page.keyboard.press('ArrowUp');
  await play(page, 1);
  await page.keyboard.press('KeyR');
  await expect(screen(page, 'question')).toContainText('That would end your run.');
  await button(page, 'Give it up').click();
  await expect(screen(page, 'run-over')).toBeVisible();
});

test('the title lists every flight in the air, the latest first', async ({ page, site }) => {
  for (const mission of ['apollo11-1', 'school-tilt']) {
    await open(page, site, mission);
    await page.keyboard.press('ArrowUp');
    await play(page, 1.5);
    await page.keyboard.press('KeyP');
    await link(page, 'Menu').click();
  }
  await expect(page.getByRole('button', { name: 'Resume' })).toHaveText([
    'Resume Lesson 2: tilt',
    'Resume Contact light',
  ]);
});
