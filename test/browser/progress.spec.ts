// Reasons to come back: the Classic run, the daily, and ghosts.

import sharp from 'sharp';
import { play } from '../support/frames.ts';
import { briefing, expect, flightWaiting, telemetry } from '../support/game.ts';
import { fingers } from '../support/hands.ts';
import {
  awaitFlight,
  awaitResult,
  button,
  flyOn,
  land,
  LAPTOP,
  letFly,
} from '../support/player.ts';
import {
  continueRun,
  link,
  logbookFigures,
  notices,
  open,
  download,
  sharedLink,
  test,
} from '../support/player.ts';
import { openMore, pressUnderMore } from '../support/result.ts';

test.use(LAPTOP);

const CRASH_COST = 10;
const tags = (page) => page.locator('.result .tag');
const caption = (page) => page.locator('.caption');

test(
  'a run carries its fuel, pays for crashes, is continued and ends dry',
  { tag: '@long' },
  async ({ page, site }) => {
    await open(page, site, 'classic?seed=1');
    const first = await land(page, fingers(page));
    const score = await page.locator('.score').textContent();
    await expect(tags(page)).toHaveCount(0);
    await button(page, 'New site').click();
    expect((await awaitFlight(page, 'classic')).fuel).toBeCloseTo(first.fuel, 1);
    await expect(caption(page)).toHaveText(`Site 2 · ${score} points`);

    const crash = await letFly(page);
    await expect(tags(page)).toHaveCount(0);
    await openMore(page);
    await expect(page.locator('.result')).toContainText('That cost 10% more fuel.');
    // Neither a look at another run nor a reload loses this one.
    await page.goto(`${site.url}#/fly/classic?seed=2`);
    await button(page, 'Menu').click();
    await page.reload();
    await link(page, 'Continue run').click();
    expect((await awaitFlight(page, 'classic')).fuel).toBeCloseTo(crash.fuel - CRASH_COST, 1);
    await expect(caption(page)).toHaveText(`Site 2 · ${score} points`);

    // A race is a flight apart, and the run is still there after it.
    const second = await letFly(page);
    await pressUnderMore(page, 'Race the autopilot');
    await awaitFlight(page, 'classic');
    await letFly(page);
    await button(page, 'Continue run').click();
    expect((await awaitFlight(page, 'classic')).fuel).toBeCloseTo(second.fuel - CRASH_COST, 1);

    await page.keyboard.down('ArrowUp');
    await flyOn(page, { every: 5 });
    await page.keyboard.up('ArrowUp');
    await awaitResult(page);
    await openMore(page);
    await expect(page.locator('.result')).toContainText(
      new RegExp(`dry.*Total${score}Sites landed1`),
    );
    await expect(tags(page)).toHaveText(['Best run']);
    await button(page, 'New run').click();
    expect((await awaitFlight(page, 'classic')).fuel).toBe(100);
    expect(await logbookFigures(page, site)).toMatchObject({ 'Best run': score, Landings: '1' });
    await page.goto(site.url);
    await expect(link(page, 'Classic')).toBeVisible();
    await expect(link(page, 'Continue run')).toHaveCount(0);
  },
);

test('giving up in mid-air costs a crash, and says so before and after', async ({ page, site }) => {
  await continueRun(page, site, 25);
  await page.keyboard.press('ArrowUp');
  await play(page, 0.5);
  await page.keyboard.press('KeyP');
  await expect(page.locator('[data-screen=pause]')).toContainText('Again costs 10% fuel');
  await page.keyboard.press('KeyR');
  expect((await awaitFlight(page, 'classic')).fuel).toBeCloseTo(25 - CRASH_COST, 1);
  await expect(notices(page)).toContainText('again cost 10% fuel');
});

test('a landing on the last drop of fuel ends the run too', async ({ page, site }) => {
  await continueRun(page, site, 100);
  const burned = 100 - (await letFly(page, 'KeyH')).fuel;
  await continueRun(page, site, burned - 0.1);
  expect(await letFly(page, 'KeyH')).toMatchObject({ status: 'landed', fuel: 0 });
  await button(page, 'New run').click();
  expect((await awaitFlight(page, 'classic')).fuel).toBe(100);
  await expect(caption(page)).toHaveText('Classic');
});

test('assisted and custom landings set no record', async ({ page, site }) => {
  await open(page, site, 'classic?seed=1');
  const { targetX } = await briefing(page);
  expect((await letFly(page, 'KeyH')).status).toBe('landed');
  await expect(tags(page)).toHaveText(['Assisted']);

  const hop = `start.x=${targetX}&set=start.altitude=0.5&set=start.vx=0`;
  await open(page, site, `classic?seed=1&set=${hop}`);
  expect((await letFly(page)).status).toBe('landed');
  await expect(tags(page)).toHaveText(['Custom']);

  expect(await logbookFigures(page, site)).toMatchObject({ Landings: '2', 'Best run': '–' });
});

test.describe('in Auckland, where it is already tomorrow', () => {
  test.use({ timezoneId: 'Pacific/Auckland' });

  test(
    'the daily goes by the UTC date, and a streak grows and lapses',
    { tag: '@long' },
    async ({ page, site }) => {
      for (const [day, streak] of [
        [20, 1],
        [21, 2],
      ]) {
        await setDate(page, `2029-07-${day}T20:17:00Z`);
        await page.goto(`${site.url}#/missions/daily`);
        await page.reload();
        await link(page, /^Daily/).click();
        await awaitFlight(page, 'daily');
        expect((await briefing(page)).seed).toBe(20290700 + day);
        await expect(page.locator('.prompt')).toContainText('Today:');
        await land(page, fingers(page));
        await expect(tags(page)).toHaveText([`${streak}-day streak`]);
      }
      await setDate(page, '2029-07-23T00:01:00Z');
      await page.goto(site.url);
      expect(await logbookFigures(page, site)).toMatchObject({ 'Daily streak': '0' });
    },
  );
});

/** From the next load on. Playwright's own clock would take the frames over too. */
function setDate(page, date) {
  return page.addInitScript((now) => (Date.now = () => now), Date.parse(date));
}

test('a shared flight is watched and raced in a clean profile', async ({ page, site, browser }) => {
  await open(page, site, 'school-throttle');
  const landing = await land(page, fingers(page));
  const address = await sharedLink(page);

  const profile = await browser.newContext({ ...LAPTOP, serviceWorkers: 'block' });
  const friend = await profile.newPage();
  await friend.goto(address);
  await expect(friend.locator('.outcome')).toHaveText(/^Landed · \d+\.\d\d.s$/);
  const time = (await friend.locator('.outcome').textContent()).split(' · ')[1];
  await friend.getByRole('slider').fill('1000');
  expect(await telemetry(friend)).toEqual(landing);
  await button(friend, 'Race this ghost').click();
  await expect(caption(friend)).toHaveText('Racing a ghost');
  await flightWaiting(friend);
  await friend.keyboard.press('ArrowUp');
  await friend.locator('.result').waitFor({ timeout: 0 });
  await openMore(friend);
  await expect(friend.locator('.result')).toContainText(`You lost to a ghost, down in ${time}.`);
  expect(await logbookFigures(friend, site)).toMatchObject({ Flights: '1', Landings: '0' });
  await profile.close();
});

test('a first share asks for a call sign, and the picture is saved apart', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  await open(page, site, 'school-throttle');
  await letFly(page);
  await button(page, 'Share').click();
  await expect(page.getByLabel('Call sign')).toBeFocused();
  // R is also Again, and P is Pause.
  await page.keyboard.type('Per R\n');
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toEqual({ text: expect.stringMatching(/Lesson 1.*\nCrashed.*\n.*#\/replay\/.*by=Per\+R$/) });

  await pressUnderMore(page, 'Watch');
  await page.locator('.transport').waitFor();
  await button(page, 'More').click();
  const { path } = await download(page, () => button(page, 'Save picture').click());
  expect(await sharp(path).metadata()).toMatchObject({ format: 'jpeg', width: 1200 });
});

test('a challenge’s time is a claim, before the flight and after it', async ({ page, site }) => {
  await open(page, site, 'school-throttle?seed=1&beat=99.5&by=Ben');
  await expect(page.locator('.race')).toHaveText(/^.Ben. claims 99\.50.s\.$/);
  await land(page, fingers(page));
  await expect(page.locator('.result')).toContainText(/claims 99\.50.s\. You were \S+.s quicker/);
});

test('your best and the autopilot can be raced', async ({ page, site }) => {
  await open(page, site, 'school-throttle?ghost=best');
  await expect(notices(page)).toContainText('Land here first');
  await land(page, fingers(page));

  await pressUnderMore(page, 'Race your best');
  await awaitFlight(page, 'school-throttle');
  await expect(caption(page)).toHaveText('Racing your best');
  await letFly(page);
  await openMore(page);
  await expect(page.locator('.result')).toContainText(/You lost to your best, down in \d/);

  await pressUnderMore(page, 'Race the autopilot');
  await awaitFlight(page, 'school-throttle');
  await expect(caption(page)).toHaveText('Racing the autopilot');
  await letFly(page, 'KeyH');
  await openMore(page);
  await expect(page.locator('.result')).toContainText('An assisted flight wins no race.');
});

test('the same flight as the ghost’s is a tie', async ({ page, site }) => {
  await open(page, site, 'school-throttle');
  await land(page, fingers(page));
  await page.goto((await sharedLink(page)).replace('/replay/', '/race/'));
  await awaitFlight(page, 'school-throttle');
  await land(page, fingers(page));
  await expect(page.locator('.result')).toContainText('A tie with a ghost');
});
