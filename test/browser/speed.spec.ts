// Sprints, caves and failures, as a player meets them.

import { flyBySight, watchCanvas } from '../support/eyes.ts';
import { play } from '../support/frames.ts';
import { expect } from '../support/game.ts';
import {
  awaitResult,
  button,
  flyOn,
  open,
  PHONE,
  report,
  screen,
  test,
} from '../support/player.ts';
import { openMore, pressUnderMore } from '../support/result.ts';

test.use(PHONE);

async function finishBySight(page, site, flight, pace) {
  await page.addInitScript(watchCanvas);
  await open(page, site, flight);
  const looks = await flyBySight(page, pace);
  await play(page, 2);
  await expect(await awaitResult(page)).toContainText('Finished');
  const dials = looks.map((each) => each.dials);
  const fastest = Math.max(...dials.map(({ SPEED = 0 }) => SPEED));
  report(`${flight} by sight: ${dials.at(-1).TIME} s, at up to ${fastest} m/s`);
  expect(fastest).toBeGreaterThan(pace - 1);
  return looks;
}

test('a sprint is finished by sight and touch, with a split at each hoop', async ({
  page,
  site,
}) => {
  test.slow();
  const looks = await finishBySight(page, site, 'apollo11-6?ghost=autopilot', 16);
  const splits = new Set(
    looks.map(({ race }) => race).filter((sign) => /\.\d\d s \w+$/.test(sign)),
  );
  const { goals } = await page.evaluate(() => ({ goals: window.apollo11.briefing().goals }));
  expect(splits.size).toBe(goals.filter(({ kind }) => kind === 'gate').length);
});

test('a cave is finished by sight and touch', async ({ page, site }) => {
  test.slow();
  const looks = await finishBySight(page, site, 'pit-4', 12);
  expect(looks.some(({ dials }) => dials.ROOF > 0)).toBe(true);
});

test('a failure is a surprise, outlasts a reload, and is named afterward', async ({
  page,
  site,
}) => {
  const WORDS = 'Engine losing power!';
  const alarm = page.locator('.failure[role=alert]');
  /** Percent of the way down the lever. */
  const hoverMark = () =>
    page.locator('.lever .mark').evaluate(({ style }) => parseFloat(style.translate.split(' ')[1]));
  await page.addInitScript(() => {
    window.buzzes = [];
    navigator.vibrate = (pattern) => window.buzzes.push(pattern.join()) > 0;
  });
  await open(page, site, 'pit-5');
  await button(page, 'Pause').tap();
  await expect(page.locator('main')).not.toContainText(/engine|power/i);
  await button(page, 'Resume').tap();
  await button(page, 'Auto').tap();
  await flyOn(page, { until: ({ failures }) => failures, every: 0.5 });
  await play(page, 0.2);
  await expect(alarm).toHaveText(WORDS);
  expect(await page.evaluate(() => window.buzzes)).toContain('90,90,90,90,90');
  const before = await hoverMark();

  await button(page, 'Pause').tap();
  const paused = await play(page, 0);
  await page.reload();
  await expect(screen(page, 'pause')).toContainText(WORDS);
  expect(await play(page, 0)).toEqual(paused);
  await button(page, 'Resume').tap();
  await play(page, 0.2);
  await expect(alarm).toHaveText(WORDS);
  // The craft grows a little lighter meanwhile.
  expect(await hoverMark()).toBeCloseTo(before, 0);
  await play(page, 6);
  await expect(alarm).toBeEmpty();
  expect(await hoverMark()).toBeLessThan(before - 5);

  expect((await flyOn(page, { every: 3 })).status).toBe('landed');
  await awaitResult(page);
  await openMore(page);
  await expect(screen(page, 'result')).toContainText(WORDS);
  await pressUnderMore(page, 'Watch');
  await page.getByRole('slider').fill('900');
  await expect(page.locator('.gauges .readouts')).toContainText('Engine!');
});
