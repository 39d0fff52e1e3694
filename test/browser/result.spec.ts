// The briefing and the result as a phone shows them: how little they say, and how they wait for an ending.

import { MISSIONS } from '../../src/engine.ts';
import { siteAddress } from '../../src/sites/link.ts';
import { makeSite } from '../../src/sites/site.ts';
import { play } from '../support/frames.ts';
import { expect, PORTRAIT } from '../support/game.ts';
import { fingers, thumbs } from '../support/hands.ts';
import { awaitFlight, button, continueRun, DROP, flyOn, land, letFly } from '../support/player.ts';
import { open, PHONE, prompt, report, screen, test } from '../support/player.ts';
import { moreButton, openMore, pressUnderMore } from '../support/result.ts';

test.use(PHONE);

/** Runs in the page. Every word on screen but the instruments' and a passing notice's. */
function visibleWords() {
  const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  const words = [];
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    const isSeen = parentElement.checkVisibility({ visibilityProperty: true });
    if (isSeen && !parentElement.closest('.readouts, .lever, #notices, #announcer'))
      words.push(...data.split(/\s+/).filter((word) => /\w/.test(word)));
  }
  return words;
}

const controls = (page) => page.locator('.result :is(a, button)').filter({ visible: true });

async function expectShortResult(page) {
  await play(page, 2);
  await expect(page.locator('.result .body')).toHaveCSS('opacity', '1');
  const words = await page.evaluate(visibleWords);
  report(`${words.length} words: ${words.join(' ')}`);
  expect(words.length).toBeLessThanOrEqual(25);
  expect(await controls(page).count(), 'with Menu').toBeLessThanOrEqual(5);
}

test('every campaign flight opens with at most 20 words', async ({ page, site }) => {
  const value = { learned: ['touch spring stick', 'touch spring throttle'] };
  const saved = JSON.stringify({ version: 1, value });
  await page.addInitScript((settings) => (localStorage['apollo11.settings'] ??= settings), saved);
  const counts = [];
  for (const { id } of MISSIONS.filter(({ kind }) => kind === 'campaign')) {
    await open(page, site, id);
    await expect(prompt(page)).not.toBeEmpty();
    counts.push((await page.evaluate(visibleWords)).length);
  }
  report(`Briefings have ${Math.min(...counts)} to ${Math.max(...counts)} words.`);
  expect(Math.max(...counts)).toBeLessThanOrEqual(20);
});

test('a result is short, and the next briefing names what to earn', async ({ page, site }) => {
  await open(page, site, 'apollo11-1?beat=9&by=Ben');
  await land(page, fingers(page));
  await expectShortResult(page);
  await expect(page.locator('.advice')).toContainText('claims 9.00');
  await expect(page.locator('.medal-track')).toBeVisible();

  await open(page, site, 'apollo11-1');
  await expect(prompt(page)).toHaveText(/^(Next star|Bronze is|Silver is)/);
  await letFly(page);
  await expectShortResult(page);

  for (const fuel of [60, 10.5]) {
    await continueRun(page, site, fuel);
    await letFly(page);
    await expectShortResult(page);
  }
});

test('a landing that earns a patch shows it, and is still short', async ({ page, site }) => {
  await continueRun(page, site, 60);
  await land(page, fingers(page));
  await play(page, 1);
  await expect(page.locator('.celebration')).toContainText('New patch');
  await expectShortResult(page);
});

test('one tap flies again within a second of a crash', async ({ page, site }) => {
  await open(page, site, DROP);
  await page.locator('[data-control=throttle]').tap();
  await flyOn(page, { every: 0.1 });
  await screen(page, 'result').waitFor();
  await play(page, 0.3);
  await expect(page.locator('.result')).toHaveClass(/playing/);
  await button(page, 'Again').tap();
  await awaitFlight(page, 'classic');
});

test('the docking plays before its figures, and only a fresh tap skips it', async ({
  page,
  site,
}) => {
  await open(page, site, 'eagle-docking');
  const hands = await thumbs(page);
  for (const key of ['KeyH', 'ArrowUp']) await page.keyboard.press(key);
  await flyOn(page, { every: 1 });
  await page.keyboard.press('ArrowUp');
  await screen(page, 'result').waitFor();
  async function tapAt({ x, y }) {
    await hands.touch(3, x, y);
    await hands.lift(3);
  }

  await tapAt({ x: 200, y: 200 });
  await play(page, 5);
  await expect(controls(page)).toHaveText(['Again', '']);
  // More is about to appear under this finger.
  await tapAt({ x: 290, y: PORTRAIT.viewport.height - 30 });
  await expect(moreButton(page)).toBeVisible();
  await expectShortResult(page);
  await expect(moreButton(page)).toHaveAttribute('aria-expanded', 'false');
});

test('More is ready before the connection is lost', async ({ page, site }) => {
  const fetched = page.waitForResponse(/assets\/more-.*js$/);
  await open(page, site, DROP);
  // The page asked for it unprompted. This waits for the scripts that it imports in turn.
  await page.evaluate((url) => import(url).then(() => {}), (await fetched).url());
  site.intercept = () => true;
  await letFly(page);
  await openMore(page);
  await expect(page.locator('.chart')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(moreButton(page)).toBeFocused();
  await expect(page.locator('.chart')).toBeHidden();
});

test('a site that was opened can be edited from its result', async ({ page, site }) => {
  const made = makeSite({ title: 'Mine', briefing: '', look: 'classic' }, MISSIONS[0].setup(1));
  await page.goto(site.url + siteAddress(made));
  await awaitFlight(page, made.setup.mission);
  await letFly(page);
  await expectShortResult(page);
  await pressUnderMore(page, 'Edit');
  await expect(screen(page, 'editor')).toBeVisible();
});
