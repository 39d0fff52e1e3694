// The real descent, flown by someone who has only the screen to go by.

import { play } from '../support/frames.ts';
import { briefing, expect } from '../support/game.ts';
import { chooseFlier, eagleByKeys, eagleByTouch, followPrompts } from '../support/newcomer.ts';
import { awaitResult, button, flyOn, LAPTOP, open, PHONE } from '../support/player.ts';
import { prompt, report, test } from '../support/player.ts';
import { openMore, pressUnderMore } from '../support/result.ts';

const FIVE_MINUTES = 300;

async function expectOwnLanding(page, last) {
  expect(last).toMatchObject({ status: 'landed', reason: null });
  const { hazards } = await briefing(page);
  expect(last.x).toBeGreaterThan(hazards[0].to);
  const result = await awaitResult(page);
  await openMore(page);
  await expect(result).toContainText(/Tranquility Base.*Armstrong.*12:35Propellant left\d+.kg349/);
  await expect(result.locator('.tag')).toHaveCount(0);
}

test.describe('by touch', () => {
  test.use(PHONE);

  for (const [mode, tag] of Object.entries({ 'Land it': [], 'Fly it': '@long' })) {
    test(`the prompts alone land the low gate in ${mode}`, { tag }, async ({ page, site }) => {
      await open(page, site, 'eagle-low-gate');
      await expect(button(page, 'Land it')).toHaveAttribute('aria-pressed', 'true');
      if (mode !== 'Land it') await chooseFlier(page, mode, 'tap');
      await button(page, 'Go').tap();
      const { habits, release } = await eagleByTouch(page);
      const last = await followPrompts(page, habits);
      await release();
      await expectOwnLanding(page, last);
    });
  }
});

test.describe('by keyboard', () => {
  test.use(LAPTOP);

  test('the prompts alone land the low gate', { tag: '@long' }, async ({ page, site }) => {
    await open(page, site, 'eagle-low-gate');
    await page.keyboard.press('ArrowUp');
    await expectOwnLanding(page, await followPrompts(page, eagleByKeys(page)));
  });

  test('the lever stays where keys put it, and they do not turn the lander', async ({
    page,
    site,
  }) => {
    await open(page, site, 'eagle-pdi');
    await chooseFlier(page, 'Fly it');
    await page.keyboard.down('ArrowUp');
    await play(page, 0.7);
    await page.keyboard.up('ArrowUp');
    const { throttle } = await play(page, 1);
    expect(throttle).toBeGreaterThan(0.2);
    expect((await play(page, 3)).throttle).toBe(throttle);

    await page.keyboard.press('ArrowDown');
    const lowered = await play(page, 2);
    expect(throttle - lowered.throttle).toBeCloseTo(0.02, 1);
    expect(lowered.throttle).toBeLessThan(throttle);
    expect(lowered.angle).toBeCloseTo(-90, -0.5);
  });

  test('who flies can change at any moment, with no jolt', async ({ page, site }) => {
    let before = await open(page, site, 'eagle-low-gate');
    await chooseFlier(page, 'Watch');
    await button(page, 'Go').click();
    for (let round = 0; round < 3; round++) {
      before = await play(page, 12);
      for (const mode of ['Fly it', 'Land it', 'Watch']) {
        await page.keyboard.press('KeyH');
        const now = await play(page, 0.5);
        await expect(button(page, mode)).toHaveAttribute('aria-pressed', 'true');
        expect(Math.abs(now.vy - before.vy)).toBeLessThan(0.5);
        before = now;
      }
    }
    expect(await flyOn(page, { every: 5 })).toMatchObject({ status: 'landed' });
    await expect((await awaitResult(page)).locator('.tag')).toHaveText(['Assisted']);
  });

  test('the computer lands where the aim point is moved to', async ({ page, site }) => {
    await open(page, site, 'eagle-high-gate');
    await button(page, 'Go').click();
    await play(page, 1);
    await button(page, 'Watch').click();
    await play(page, 0.2);
    for (const press of ['Aim further', 'Aim further', 'Aim nearer'])
      await button(page, press).click();
    await page.keyboard.press('KeyE');
    await button(page, 'Land it').click();
    await play(page, 1);
    await expect(prompt(page)).toContainText('Too high for Land it');
    await chooseFlier(page, 'Watch');
    await page.keyboard.press('KeyT');
    const last = await flyOn(page, { every: 5 });
    expect(last.status).toBe('landed');
    expect(Math.abs(last.x - (await briefing(page)).targetX - 120)).toBeLessThan(15);
  });

  test('a descent that was left in the air is resumed where it was', async ({ page, site }) => {
    await open(page, site, 'eagle-low-gate');
    await chooseFlier(page, 'Fly it');
    await button(page, 'Go').click();
    const left = await play(page, 5);
    // A look at another start does not replace it, nor does a flight in another mode.
    await open(page, site, 'eagle-pdi');
    await open(page, site, 'apollo11-1');
    await page.keyboard.press('ArrowUp');
    await play(page, 1);
    await page.goto('about:blank');
    await page.goto(`${site.url}#/resume/eagle`);
    await button(page, 'Resume').click();
    expect(await play(page, 0.1)).toEqual(left);
    await play(page, 0.2);
    await expect(button(page, 'Fly it')).toHaveAttribute('aria-pressed', 'true');
  });

  test('from orbit, warp gets down in five minutes, and the recording scrubs', async ({
    page,
    site,
  }) => {
    await open(page, site, 'eagle-orbit');
    await button(page, 'Go').click();
    const warp = page.locator('.tools > [aria-pressed]');
    /** What the flight would take a player whose screen keeps up. */
    const clock = () => page.evaluate(() => performance.now() / 1000);
    const began = await clock();
    let hasPaused = false;

    async function pauseAtFullWarp() {
      await page.keyboard.press('KeyP');
      const { tick } = await play(page, 0);
      expect((await play(page, 1)).tick).toBe(tick);
      await button(page, 'Resume').click();
      hasPaused = true;
    }
    async function act() {
      if (!hasPaused && (await warp.textContent()) === '1,000×') await pauseAtFullWarp();
      if (/to skip ahead/.test(await prompt(page).textContent())) {
        if ((await warp.getAttribute('aria-pressed')) === 'false')
          await page.keyboard.press('KeyT');
      }
    }
    const last = await flyOn(page, { act, every: 1 });
    const seconds = (await clock()) - began;
    report(`Orbit to touchdown: ${last.time.toFixed(0)} s of flight in ${seconds.toFixed(0)} s.`);
    expect({ status: last.status, hasPaused }).toEqual({ status: 'landed', hasPaused: true });
    expect(seconds).toBeLessThan(FIVE_MINUTES);

    await awaitResult(page);
    await pressUnderMore(page, 'Watch');
    const scrubber = page.getByRole('slider');
    await scrubber.waitFor({ timeout: 0 });
    const heights: number[] = [];
    for (const position of [0, 500, 900, 990, 1000]) {
      await scrubber.fill(String(position));
      const shown = await play(page, 0);
      expect(shown.time).toBeCloseTo((last.time * position) / 1000, 1);
      heights.push(shown.height);
    }
    expect(heights).toEqual(heights.toSorted((a, b) => b - a));
    expect(heights[0]).toBeGreaterThan(111_000);
    expect(heights.at(-1)).toBeCloseTo(last.height, 1);
  });
});
