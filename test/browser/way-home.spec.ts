// Lift-off and docking, flown by someone who has only the screen to go by.

import { hold, play } from '../support/frames.ts';
import { expect } from '../support/game.ts';
import { thumbs } from '../support/hands.ts';
import { followPrompts } from '../support/newcomer.ts';
import { awaitFlight, awaitResult, button, flyOn, LAPTOP, link, open } from '../support/player.ts';
import { PHONE, prompt, report, test } from '../support/player.ts';

const NUDGE = 0.2;

function byKeys(page) {
  const nudge = (key) => () => hold(page, [key], NUDGE);
  return [
    [/Nudge →/, nudge('ArrowRight')],
    [/Nudge ←/, nudge('ArrowLeft')],
    [/Nudge ↑|Engine off!/, nudge('ArrowUp')],
    [/Nudge ↓/, nudge('ArrowDown')],
    [/hold ↑ until/, () => page.keyboard.down('ArrowUp')],
    [/Let go/, () => page.keyboard.up('ArrowUp')],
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
    [/top of the lever/, nudge(() => hands.lever(0.95))],
    [/bottom of the lever/, nudge(() => hands.lever(0.05))],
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

test.describe('from lift-off', () => {
  test.use(LAPTOP);

  test(
    'cues and warp reach Columbia in under six minutes, and the recording scrubs',
    { tag: '@long' },
    async ({ page, site }) => {
      test.slow();
      await open(page, site, 'eagle-liftoff');
      /** What the flight would take a player whose screen keeps up. */
      const clock = () => page.evaluate(() => performance.now() / 1000);
      const began = await clock();
      await page.keyboard.press('ArrowUp');
      await flyOn(page, { every: 1, until: (now) => now.time > 8 });
      await expect(prompt(page)).toContainText('Press T to skip ahead');
      await page.keyboard.press('KeyT');
      const last = await followPrompts(page, byKeys(page), { every: 0.2 });
      const seconds = (await clock()) - began;
      report(
        `Lift-off to docking: ${last.time.toFixed(0)} s of flight in ${seconds.toFixed(0)} s.`,
      );
      expect(last.status).toBe('landed');
      expect(seconds).toBeLessThan(360);

      const result = await awaitResult(page);
      await result.locator('summary').click();
      await expect(result.locator('details table')).toContainText(
        /Intercept burn\d:\d\d:\d\d 7\.\d.m\/s2:41:50 7\.7/,
      );
      await button(page, 'Watch').click();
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
