// The whole game by keyboard alone, and by gamepad alone.

import { play } from '../support/frames.ts';
import { expect } from '../support/game.ts';
import { plugInGamepad } from '../support/gamepad.ts';
import { fingers } from '../support/hands.ts';
import { awaitFlight, button, DROP, land, LAPTOP, link, open, test } from '../support/player.ts';

test.use(LAPTOP);

/** More than any screen has controls. */
const MOST_MOVES = 80;

/** Gives a function that moves the focus on with `move` until it is on a target. */
function walker(move) {
  return async (target) => {
    await target.waitFor();
    const hasFocus = () => target.evaluate((element) => element === document.activeElement);
    for (let moves = 0; moves < MOST_MOVES && !(await hasFocus()); moves++) await move();
    await expect(target).toBeFocused();
  };
}

test('the keyboard goes from the title to a landing and back', async ({ page, site }) => {
  const { keyboard } = page;
  const walkTo = walker(() => keyboard.press('Tab'));
  const choose = (target) => walkTo(target).then(() => keyboard.press('Enter'));
  await page.goto(site.url);
  await choose(link(page, 'Missions'));
  await choose(link(page, /^School/));
  await choose(link(page, 'Lesson 3'));
  await awaitFlight(page, 'school-both');
  await keyboard.press('Escape');
  await expect(button(page, 'Resume')).toBeFocused();
  await keyboard.press('Escape');
  await land(page, fingers(page));
  await expect(button(page, 'Next mission')).toBeFocused();

  await choose(button(page, 'More'));
  await walkTo(button(page, 'Save file'));
  await choose(button(page, 'Watch'));
  await choose(page.locator('.transport').getByRole('button', { name: 'Pause' }));
  await expect(button(page, 'Play')).toBeFocused();
  await keyboard.press('Escape');
  await expect(button(page, 'Next mission')).toBeFocused();
  await keyboard.press('Escape');
  await expect(link(page, 'Flight school')).toBeFocused();
});

test.describe('a gamepad', () => {
  async function pickUp(page) {
    const pad = await plugInGamepad(page);
    const walkTo = walker(() => pad.press('down'));
    return { pad, walkTo, choose: (target) => walkTo(target).then(() => pad.press('a')) };
  }

  test('goes from the title to a landing and back', async ({ page, site }) => {
    await page.goto(site.url);
    await page.locator('.title').waitFor();
    const { pad, walkTo, choose } = await pickUp(page);
    await play(page, 1);
    await expect(link(page, 'Flight school')).toBeFocused();
    await choose(link(page, 'Missions'));
    await choose(link(page, /^School/));
    await choose(link(page, 'Lesson 3'));
    await awaitFlight(page, 'school-both');
    await expect(page.locator('.start')).toContainText('RT');
    await pad.press('rightTrigger');
    expect(await play(page, 1)).toMatchObject({ angle: 0, throttle: 0 });

    await pad.plug(false);
    await expect(button(page, 'Resume')).toBeFocused();
    const paused = await play(page, 0.1);
    await pad.plug(true);
    expect(await play(page, 1)).toEqual(paused);
    await pad.press('a');
    await land(page, pad);

    await walkTo(button(page, 'More'));
    await walkTo(button(page, 'Next mission'));
    await choose(button(page, 'More'));
    await walkTo(button(page, 'Save file'));
    await choose(button(page, 'Watch'));
    await walkTo(page.getByRole('slider'));
    await pad.press('start');
    const { time } = await play(page, 0);
    await pad.press('right');
    expect((await play(page, 0)).time).toBeGreaterThan(time);
    await pad.press('b');
    await expect(button(page, 'Next mission')).toBeFocused();
    await pad.press('b');
    await expect(link(page, 'Flight school')).toBeFocused();
  });

  test('works the settings, the lab and the logbook', async ({ page, site }) => {
    await page.goto(site.url);
    await page.locator('.title').waitFor();
    const { pad, walkTo, choose } = await pickUp(page);
    await choose(link(page, 'Settings'));
    await choose(page.locator('summary', { hasText: 'Controls' }));
    await choose(page.getByLabel('Left-handed'));
    await walkTo(page.getByRole('slider', { name: 'Control size' }));
    await pad.press('left');
    await choose(page.getByLabel('The stick'));
    await choose(page.locator('summary', { hasText: 'Screen' }));
    await walkTo(page.getByLabel('Units'));
    await pad.press('right');
    const stored = await page.evaluate(() => JSON.parse(localStorage['apollo11.settings']).value);
    expect(stored).toMatchObject({
      units: 'feet',
      leftHanded: true,
      controlSize: 0.95,
      stickMode: 'rate',
    });
    await pad.press('b');

    await choose(link(page, 'Workshop'));
    await choose(link(page, 'Lab'));
    await walkTo(page.getByRole('slider', { name: 'Gravity' }));
    await pad.press('right');
    await expect(page.locator('code')).toContainText('--set gravity=');
    await pad.press('b');
    await expect(link(page, 'Lab')).toBeVisible();
    await pad.press('b');
    await choose(link(page, 'Logbook'));
    await walkTo(button(page, 'Export'));
    await choose(button(page, 'Back'));
    await expect(page.locator('.title')).toBeVisible();
  });

  test('whose A is still being mashed presses nothing on the result', async ({ page, site }) => {
    await open(page, site, 'school-throttle');
    const { pad } = await pickUp(page);
    await open(page, site, DROP);
    while (!(await page.locator('.result').isVisible())) await pad.press('a');
    for (let press = 0; press < 4; press++) await pad.press('a');
    expect((await play(page, 0.6)).status).toBe('crashed');
    await pad.press('a');
    await awaitFlight(page, 'classic');
  });
});
