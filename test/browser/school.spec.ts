// A first visit: into flight school, and through it on its prompts alone.

import { play } from '../support/frames.ts';
import { expect } from '../support/game.ts';
import { thumbs } from '../support/hands.ts';
import { followPrompts, lessonByKeys, lessonByTouch } from '../support/newcomer.ts';
import { awaitFlight, awaitResult, button, DROP, flyOn, LAPTOP, link } from '../support/player.ts';
import { open, PHONE, test } from '../support/player.ts';

const LESSONS = ['school-throttle', 'school-tilt', 'school-both', 'school-burn'];

for (const [name, device, newcomer] of [
  ['touch', PHONE, lessonByTouch],
  ['keyboard', LAPTOP, lessonByKeys],
] as const) {
  test.describe(`by ${name}`, { tag: name === 'touch' ? [] : '@long' }, () => {
    test.use(device);

    test('the prompts alone land each lesson, and lead on to the campaign', async ({
      page,
      site,
    }) => {
      const press = (target) => (name === 'touch' ? target.tap() : target.press('Enter'));
      await page.goto(site.url);
      await press(link(page, 'Flight school'));
      for (const lesson of LESSONS) {
        if (lesson === 'school-burn') {
          await awaitFlight(page, 'apollo11-1');
          await page.goto(`${site.url}#/missions/school`);
          await press(link(page, 'Lesson 4'));
        }
        await awaitFlight(page, lesson);
        const { habits, release } = await newcomer(page);
        const last = await followPrompts(page, habits, { every: 0.2 });
        await release();
        expect.soft(last, lesson).toMatchObject({ status: 'landed', reason: null });
        await awaitResult(page);
        await press(page.getByRole('button', { name: /^Next/ }));
      }
      await awaitFlight(page, 'apollo11-1');
    });
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two taps fly from a first visit, and one leaves a result', async ({ page, site }) => {
    await page.goto(site.url);
    await page.locator('.primary').tap();
    await awaitFlight(page, 'school-throttle');
    await page.locator('[data-control=throttle]').tap();
    expect((await play(page, 0.5)).tick).toBeGreaterThan(0);
    await flyOn(page, { every: 2 });
    await (await awaitResult(page)).locator('.primary').tap();
    await awaitFlight(page, 'school-throttle');
  });

  test('a thumb or a space bar that is still mashing presses nothing', async ({ page, site }) => {
    await open(page, site, DROP);
    const hands = await thumbs(page);
    const space = { down: () => page.keyboard.down('Space'), up: () => page.keyboard.up('Space') };
    const thumb = { down: () => hands.lever(0.5), up: hands.liftLever };

    for (const masher of [thumb, space]) {
      async function mash(holdSeconds) {
        await masher.down();
        await play(page, holdSeconds);
        await masher.up();
        await play(page, 0.2);
      }
      do await mash(0.1);
      while (!(await page.locator('.result').isVisible()));
      const { x, y, width, height } = await button(page, 'Again').boundingBox();
      thumb.down = () => hands.touch(2, x + width / 2, y + height / 2);
      for (const holdSeconds of [0.1, 0.6, 0.1, 0.1]) await mash(holdSeconds);
      await expect(page.locator('.result')).toBeVisible();

      await play(page, 0.5);
      await mash(0.1);
      await awaitFlight(page, 'classic');
    }
  });
});
