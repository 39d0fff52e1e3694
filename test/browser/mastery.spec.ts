// Something to master: the journey, the goals, the ladder, the daily and the friends' table.

import { readFileSync } from 'node:fs';
import { decodeLink, findMission, formatRecording, recordingOf } from '../../src/engine.ts';
import { resimulate } from '../../src/replay/resimulate.ts';
import { MAX_SEED } from '../../src/sim/random.ts';
import { siteIdOf } from '../../src/sites/id.ts';
import { newId } from '../../src/storage/schemas.ts';
import { play, takeOverFrames } from '../support/frames.ts';
import { briefing, expect } from '../support/game.ts';
import { fingers, plan } from '../support/hands.ts';
import {
  awaitFlight,
  button,
  download,
  dropFile,
  land,
  LAPTOP,
  letFly,
  link,
  openLogbook,
  open,
  pickFile,
  PHONE,
  screen,
  test,
} from '../support/player.ts';
import { openMore, pressUnderMore } from '../support/result.ts';

test.use(LAPTOP);

const MARKUP = '<img src=x> & co';
const timeOf = async (page) => parseFloat(await page.locator('.score').textContent());
const tableOf = (page) =>
  page
    .locator('.friends li')
    .evaluateAll((rows) =>
      rows.map(({ children }) => [children[0].textContent, parseFloat(children[1].textContent)]),
    );

/** The usual plan, after hanging about for some seconds. */
const dawdling = (seconds) => (world, now) =>
  now.time < seconds ? { tilt: -4 * now.vx, lift: now.vy < 0 ? 1 : 0 } : plan(world, now);

function setClock(target, time) {
  return target.addInitScript(
    (start) => (Date.now = () => start + (window.waited ?? 0)),
    Date.parse(time),
  );
}

// The order of the whole campaign is in test/unit/play/mastery.test.ts.
test('the main action alone leads from school into the campaign, and on to the daily', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await page.locator('.primary').click();
  await awaitFlight(page, 'school-throttle');
  for (const [mission, next] of [
    ['school-both', 'apollo11-1'],
    ['apollo11-3', 'apollo12-1'],
    ['pit-5', 'course'],
  ]) {
    await open(page, site, mission);
    expect((await letFly(page, 'KeyH')).status).toBe('landed');
    await page.locator('.primary').click();
    await awaitFlight(page, next);
  }
});

test('the goals are shown first, and the ladder leads from each result', async ({ page, site }) => {
  await open(page, site, 'apollo11-1');
  await page.keyboard.press('KeyP');
  await expect(page.locator('.terms li')).toHaveText([
    'Land',
    'Land under 1.2 m/s, in the middle',
    'Burn 31% or less',
  ]);
  await expect(page.locator('.terms .times')).toHaveText(/^22\.01.s16\.87.s15\.40.s14\.67.s$/);
  await page.keyboard.press('KeyP');
  await land(page, fingers(page));
  const first = await timeOf(page);
  await expect(page.locator('.tag')).toHaveCount(0);
  await expect(page.getByRole('img', { name: /of 3 stars, Land/ })).toBeVisible();

  await pressUnderMore(page, 'Race the autopilot');
  await awaitFlight(page, 'apollo11-1');
  await page.keyboard.press('KeyP');
  await expect(screen(page, 'pause')).toContainText(`Your best ${first.toFixed(2)}`);
  await page.keyboard.press('KeyP');
  await expect(page.locator('.race')).toHaveText(/^Time to beat: 20\.10/);
  await page.keyboard.down('ArrowUp');
  await play(page, 2);
  await page.keyboard.up('ArrowUp');
  await expect(page.locator('.race')).toHaveText(/s behind$/);
  await expect(page.locator('.readouts')).toContainText(/TIME [12]\.\d/);
  await land(page, fingers(page));
  const second = await timeOf(page);
  await openMore(page);
  await expect(screen(page, 'result')).toContainText(
    `You lost to the autopilot by ${(second - 20.1).toFixed(2)}`,
  );
  await expect(screen(page, 'result')).toContainText(
    `${(second - first).toFixed(2)} s over your best`,
  );
  await pressUnderMore(page, 'Race your best');
  await awaitFlight(page, 'apollo11-1');
  await expect(page.locator('.race')).toContainText(first.toFixed(2));
});

test('two profiles swap links of one daily, and race each other', async ({
  page,
  site,
  browser,
}) => {
  const other = await browser.newContext({ ...LAPTOP, serviceWorkers: 'block' });
  await other.addInitScript(takeOverFrames);
  const players = [
    { page, name: MARKUP, wishes: dawdling(0) },
    { page: await other.newPage(), name: 'نور 嫦娥', wishes: dawdling(5) },
  ];
  for (const player of players) {
    const { page: tab, name, wishes } = player;
    await setClock(tab, '2026-12-27T12:00Z');
    await tab.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await tab.goto(`${site.url}#/missions/daily`);
    await tab.getByLabel('Call sign').fill(name);
    await link(tab, 'Daily 3').click();
    await awaitFlight(tab, 'daily');
    await land(tab, fingers(tab), wishes);
    player.time = await timeOf(tab);
    await pressUnderMore(tab, 'Copy link');
    await expect(tab.getByText('Link copied.')).toBeVisible();
    player.link = await tab.evaluate(() => navigator.clipboard.readText());
  }
  const [quick, slow] = players;
  const gap = (slow.time - quick.time).toFixed(2);

  for (const me of players) {
    const friend = me === quick ? slow : quick;
    const verdict = me === quick ? 'beat' : 'lost to';
    const tab = me.page;
    await tab.goto(`${site.url}#/paste`);
    await tab.getByRole('textbox').fill(friend.link);
    await button(tab, 'Open').click();
    await expect(tab.locator('.outcome')).toContainText(friend.name);
    await button(tab, 'Friends').click();
    await expect
      .poll(() => tableOf(tab))
      .toEqual(players.map((each) => [each === me ? 'You' : each.name, each.time]));
    await expect(tab.locator('main img')).toHaveCount(0);
    await link(tab, `Race ${friend.name}`).click();
    await awaitFlight(tab, 'daily');
    await land(tab, fingers(tab), me.wishes);
    await openMore(tab);
    await expect(screen(tab, 'result')).toContainText(
      `You ${verdict} \u2068${friend.name}\u2069 by ${gap}`,
    );
  }

  // The table travels with the logbook, and a time that was tampered with on the way counts for nothing.
  await openLogbook(page, site);
  const file = JSON.parse((await download(page, () => button(page, 'Export').click())).text);
  file.friends[0].time = 1;
  const third = await (await browser.newContext({ ...LAPTOP, serviceWorkers: 'block' })).newPage();
  await openLogbook(third, site);
  await pickFile(third, 'Import', JSON.stringify(file));
  await expect(third.getByText('Flights added: 2.')).toBeVisible();
  await third.goto(`${site.url}#/table/daily?seed=20261227`);
  await expect
    .poll(() => tableOf(third))
    .toEqual([
      ['You', quick.time],
      [slow.name, slow.time],
    ]);
  await expect(third.getByLabel('Call sign')).toHaveValue(MARKUP);

  // A row can be removed. The flight comes back as a recording, and takes its name from a text file.
  await button(third, `Remove ${slow.name}`).click();
  await expect.poll(() => tableOf(third)).toEqual([['You', quick.time]]);
  const recording = formatRecording(recordingOf(resimulate(decodeLink(slow.link))));
  for (const [contents, name] of [
    [recording, 'A friend'],
    [`Daily #3, beat this: ${slow.link}.`, slow.name],
  ]) {
    await dropFile(third, contents);
    await button(third, 'Friends').click();
    await expect
      .poll(() => tableOf(third))
      .toEqual([
        ['You', quick.time],
        [name, slow.time],
      ]);
  }
  await Promise.all([other.close(), third.context().close()]);
});

// 30 December is a Wednesday, whose course is one landing.
test('the title’s course carries on the daily’s streak, and turns at midnight', async ({
  page,
  site,
}) => {
  await setClock(page, '2026-12-29T23:30Z');
  await page.addInitScript(() => (navigator.share = async ({ text }) => (window.shared = text)));
  await page.goto(site.url);
  await screen(page, 'title').waitFor();
  const old = JSON.parse(readFileSync('test/fixtures/v1/logbook.json', 'utf8'));
  const at = Date.parse('2026-12-29T12:00Z');
  const daily = { ...old.flights.at(-1), id: newId(at), at, seed: 20261229, recording: undefined };
  await dropFile(page, JSON.stringify({ ...old, flights: [daily] }));
  await expect(page.getByText('Flights added: 1.')).toBeVisible();
  await page.goto(`${site.url}#/`);
  await expect(link(page, 'Daily 5, 1-day streak')).toHaveAttribute('href', '#/fly/course');
  await page.evaluate(() => (window.waited = 24 * 3_600_000));
  await link(page, 'Daily 6, 1-day streak').click();
  await awaitFlight(page, 'course');
  await land(page, fingers(page));
  const time = (await timeOf(page)).toFixed(2);
  await expect(page.locator('.tag')).toHaveText(['2-day streak']);
  await button(page, 'Share').click();
  await button(page, 'Go on').click();
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toMatch(
      new RegExp(
        `^Apollo 11 · Daily 6.*\n★[★☆]{2} Landed · ${time}.s\n[▁-█○∩]{12,}\nAce \\d+\\.\\d\\d.s · Can you beat my time\\?\n\\S+#/replay/\\S+$`,
      ),
    );

  await link(page, 'Menu').click();
  await link(page, `Daily 6, ${time} s, 2-day streak`).click();
  await expect(page.locator('.standing span')).toHaveText(['2-day streak', '30 min left']);
  await expect.poll(() => tableOf(page)).toEqual([['You', Number(time)]]);
  await page.goBack();
  await page.evaluate(() => (window.waited = 25 * 3_600_000));
  await expect(link(page, 'Daily 7, 2-day streak')).toHaveAttribute('href', '#/fly/course');

  await link(page, /^Missions/).click();
  await screen(page, 'missions').getByRole('link', { name: 'Daily 7' }).click();
  await expect(page.locator('.days .kept .sketch')).toHaveCount(2);
  for (const [day, address] of [
    ['December 28, 2026', 'course?seed=20261228'],
    [/^December 29, 2026, 28\./, 'daily?seed=20261229'],
  ])
    await expect(link(page, day)).toHaveAttribute('href', `#/fly/${address}`);
  await link(page, `December 30, 2026, ${time}`).click();
  await awaitFlight(page, 'course');
  expect((await briefing(page)).seed).toBe(20261230);
  await expect(page.locator('.prompt')).toHaveText(/^Next star|is \d/);
});

test('a random course leads to another, and to a copy in the editor', async ({ page, site }) => {
  // Seeds that are no date have the kinds in turn, and these two are landings that fall if left alone.
  await page.goto(`${site.url}#/missions/course`);
  for (const seed of [6, 13]) {
    await button(page, 'Random course').evaluate(
      (element, chance) => {
        const { random } = Math;
        Math.random = () => ((Math.random = random), chance);
        element.click();
      },
      (seed + 0.5) / MAX_SEED,
    );
    await awaitFlight(page, 'course');
    expect((await briefing(page)).seed).toBe(seed);
    expect((await letFly(page)).status).toBe('crashed');
  }
  await pressUnderMore(page, 'Remix');
  await button(page, 'Fly').click();
  await awaitFlight(page, siteIdOf(findMission('course').setup(13)));
});

test('the title shows a returning player the next patch', async ({ page, site }) => {
  await page.goto(site.url);
  await expect(link(page, 'Learn to fly')).toBeFocused();
  await expect(page.locator('.next-patch')).toHaveCount(0);
  await dropFile(page, readFileSync('test/fixtures/v2/logbook.json', 'utf8'));
  await expect(page.getByText('Flights added')).toBeVisible();
  await page.goto(`${site.url}#/`);
  await link(page, 'Next patch: Tranquility. 0/5 missions').click();
  await expect(page).toHaveURL(/#\/patch\/tranquility$/);
});

test('a link of the first release still opens and races', async ({ page, site }) => {
  const { flights } = JSON.parse(readFileSync('test/fixtures/v1/logbook.json', 'utf8'));
  await page.goto(`${site.url}#/replay/${flights.at(-1).recording.link}`);
  await expect(screen(page, 'viewer')).toContainText(/Daily 1.*Landed · 28\.\d\d/);
  await button(page, 'Race this ghost').click();
  await awaitFlight(page, 'daily');
  await letFly(page);
  await openMore(page);
  await expect(screen(page, 'result')).toContainText(/You lost to a ghost, down in 28\.\d\d/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('each site on the map names itself, and shows its missions', async ({ page, site }) => {
    await page.goto(`${site.url}#/missions`);
    await expect(link(page, 'Contact light')).toBeFocused();
    for (const [name, mission] of [
      ['Apollo 12, Ocean of Storms', 'Pinpoint'],
      ['Apollo 14, Fra Mauro', 'The ridge'],
      ['Apollo 17, Taurus–Littrow', 'Long shadows'],
    ]) {
      await button(page, `${name}: 0 of 6 landed`).tap();
      await expect(page.locator('.pin[aria-pressed=true]')).toHaveAccessibleName(new RegExp(name));
      await expect(link(page, mission)).toBeVisible();
    }
    await button(page, 'The pit: 0/5 missions').tap();
    await expect(page.getByText(/^Nobody has been here.*invented/)).toBeVisible();
    await link(page, 'The pit: 0/5 missions').tap();
    await expect(page).toHaveURL(/#\/patch\/pit$/);
  });
});

test.describe('on a slow line', () => {
  test.use({ serviceWorkers: 'block' });

  test('a map that arrives after the player has left leaves the address alone', async ({
    page,
    site,
  }) => {
    await page.goto(`${site.url}#/`);
    const asked = new Promise((hold) => page.route(/assets\/map-.*js$/, hold));
    await link(page, /^Missions/).click();
    const held = await asked;
    await page.goBack();
    await screen(page, 'title').waitFor();
    await held.continue();
    await page.evaluate((url) => import(url).then(() => {}), held.request().url());
    expect(new URL(page.url()).hash).toBe('#/');
  });
});
