// Lift-off and docking, flown by someone who has only the screen to go by.

import { hold, play } from '../support/frames.ts';
import { expect } from '../support/game.ts';
import { thumbs } from '../support/hands.ts';
import { chooseFlier, followPrompts } from '../support/newcomer.ts';
import {
  awaitFlight,
  awaitResult,
  button,
  flyOn,
  LAPTOP,
  link,
  open,
  PHONE,
  prompt,
  report,
  test,
} from '../support/player.ts';
import { openMore } from '../support/result.ts';

const NUDGE = 0.2;

function byKeys(page) {
  const nudge = (key) => () => hold(page, [key], NUDGE);
  return [
    [/press →/, nudge('ArrowRight')],
    [/press ←/, nudge('ArrowLeft')],
    [/press ↑/, nudge('ArrowUp')],
    [/press ↓/, nudge('ArrowDown')],
  ];
}

async function byTouch(page) {
  const hands = await thumbs(page);
  const nudge = (press) => async () => {
    await press();
    await play(page, NUDGE);
    await hands.release();
  };
  return [
    [/stick right/, nudge(() => hands.stick(0.9))],
    [/stick left/, nudge(() => hands.stick(-0.9))],
    [/lever up/, nudge(() => hands.lever(0.95))],
    [/lever down/, nudge(() => hands.lever(0.05))],
  ];
}

for (const [name, device, habitsOf] of [
  ['touch', PHONE, byTouch],
  ['keys', LAPTOP, byKeys],
] as const) {
  test.describe(`by ${name}`, () => {
    test.use(device);

    test('the prompts alone dock, in under three minutes', async ({ page, site }) => {
      const press = (target) => (name === 'touch' ? target.tap() : target.press('Enter'));
      await page.goto(`${site.url}#/missions/eagle`);
      await press(link(page, /^Docking/));
      await awaitFlight(page, 'eagle-docking');
      await (name === 'touch' ? button(page, 'Go').tap() : page.keyboard.press('ArrowUp'));
      const last = await followPrompts(page, await habitsOf(page), {
        every: 0.2,
        until: (now) => now.time > 180,
      });
      report(`Docked by ${name} after ${last.time.toFixed(0)} s.`);
      expect(last.status).toBe('landed');
      const result = await awaitResult(page);
      await expect(result).toContainText('Docked');
      await expect(result.locator('.tag')).toHaveCount(0);
    });
  });
}

// The same flight is flown on its prompts alone in test/unit/modes/eagle/story.test.ts.
test.describe('from lift-off', () => {
  test.use(LAPTOP);

  test(
    'the computer and warp reach Columbia, and the recording scrubs',
    { tag: '@long' },
    async ({ page, site }) => {
      await open(page, site, 'eagle-liftoff');
      await page.keyboard.press('ArrowUp');
      await flyOn(page, { every: 1, until: (now) => now.time > 8 });
      await expect(prompt(page)).toContainText('Press T to skip ahead');
      await chooseFlier(page, 'Watch');
      await page.keyboard.press('KeyT');
      expect(await flyOn(page, { every: 10 })).toMatchObject({ status: 'landed' });

      const result = await awaitResult(page);
      await openMore(page);
      await expect(result.locator('.details table')).toContainText(
        /Chase\d:\d\d:\d\d 7\.\d.m\/s2:41:50 7\.7/,
      );
      await button(result, 'Watch').click();
      const scrubber = page.getByRole('slider');
      await scrubber.waitFor({ timeout: 0 });
      const gaps = [];
      for (const position of [100, 700, 900, 1000]) {
        await scrubber.fill(String(position));
        const { height, other } = await play(page, 0.1);
        gaps.push(Math.abs(other.height - height));
      }
      expect(gaps).toEqual(gaps.toSorted((a, b) => b - a));
      expect(gaps.at(-1)).toBeLessThan(0.3);
    },
  );
});
