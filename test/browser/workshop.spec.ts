// The workshop: drawing a site, never losing it, and sending it to someone else.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { findMission } from '../../src/modes/modes.ts';
import { formatSite } from '../../src/sites/file.ts';
import { decodeSiteLink, encodeSiteLink } from '../../src/sites/link.ts';
import { boxOf } from '../../src/sites/objects.ts';
import { makeSite } from '../../src/sites/site.ts';
import { play, takeOverFrames } from '../support/frames.ts';
import { briefing, expect, SMALL, test as inRealTime } from '../support/game.ts';
import { plan, thumbs } from '../support/hands.ts';
import { layoutFaults } from '../support/layout.ts';
import {
  awaitFlight,
  awaitResult,
  button,
  download,
  dropFile,
  flyOn,
  land,
  LAPTOP,
  link,
  notices,
} from '../support/player.ts';
import { PHONE, report, screen, sharedLink, test } from '../support/player.ts';

const FIXTURE = readFileSync('test/fixtures/sites/v1.json', 'utf8');

const drafts = async (page) =>
  (await page.evaluate(() => JSON.parse(localStorage['apollo11.sites'] ?? '{"value":[]}').value))
    .filter(({ isDraft }) => isDraft)
    .map(({ code }) => decodeSiteLink(code));
const latest = async (page) => (await drafts(page))[0].setup;
const drawnOn = ({ terrain }) => terrain.shapes.find(({ kind }) => kind === 'drawn')?.heights;
const apollo11 = (...args) =>
  JSON.parse(
    execFileSync(process.execPath, ['dist-node/apollo11.js', ...args, '--json'], {
      encoding: 'utf8',
    }),
  );

async function handle(page, kind) {
  await play(page, 0.1);
  const { x, y, width, height } = await page.locator(`.handle.${kind} circle`).last().boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touches. Each call gives every finger that is down. */
async function glass(page) {
  const cdp = await page.context().newCDPSession(page);
  const send =
    (type) =>
    (...points) =>
      cdp.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map((at, id) => ({ ...at, id })),
      });
  const [down, move, up] = ['touchStart', 'touchMove', 'touchEnd'].map(send);
  async function stroke(first, ...rest) {
    await down(first);
    for (const at of rest) await move(at);
    await up();
  }
  return { down, move, up, stroke };
}

async function openEditor(page, site, query = '') {
  await page.goto(`${site.url}#/editor${query}`);
  await screen(page, 'editor').waitFor();
}

async function retitle(page, title) {
  if (await page.getByLabel('Briefing').isHidden()) await button(page, 'Title and sharing').click();
  await page.getByLabel('Title', { exact: true }).fill(title);
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test(
    'a site is drawn, flown and shared, and a landing on it comes back',
    { tag: '@journey' },
    async ({ page, site, browser }) => {
      await page.goto(site.url);
      await link(page, 'Workshop').tap();
      await link(page, 'New site').tap();
      await screen(page, 'editor').waitFor();
      const { stroke } = await glass(page);
      const [start, pad] = [await handle(page, 'start'), await handle(page, 'pad')];
      await button(page, 'Draw').tap();
      await stroke(
        ...[0, 8, 24, 36, 30, 12, -14, -22, -8, 0].map((up, step) => ({
          x: start.x + 17 * step,
          y: pad.y - 16 - up,
        })),
      );
      await button(page, 'Rocks').tap();
      await stroke({ x: pad.x + 60, y: pad.y });
      await button(page, 'Move').tap();
      await stroke(start, { x: start.x + 40, y: start.y }, { x: start.x + 90, y: start.y + 30 });
      await retitle(page, 'Over the ridge');
      await page.getByLabel('Briefing').fill('Clear the ridge, and stop short of the rocks.');
      await expect(page.locator('.verdict')).toContainText(/✓ Autopilot.*Ace/);
      const setup = await latest(page);
      expect(Math.max(...drawnOn(setup))).toBeGreaterThan(10);
      expect(setup.terrain.hazards).toHaveLength(1);
      expect(setup.start.x).toBeGreaterThan(380);

      await button(page, 'Fly').tap();
      await awaitFlight(page, setup.mission);
      await land(page, await thumbs(page));
      await expect(page.locator('.result')).not.toContainText('Custom');
      const landing = await sharedLink(page);
      await button(page, 'Edit').tap();
      await expect(button(page, 'Undo')).toHaveAttribute('aria-disabled', 'false');
      await button(page, 'Title and sharing').tap();
      const url = await sharedLink(page);
      const file = await download(page, () => button(page, 'Save file').tap());
      report(`A drawn site's link is ${url.length} characters.`);
      expect(url.length).toBeLessThan(1000);
      const flown = apollo11('fly', file.path);
      expect(flown).toMatchObject({ status: 'landed', mission: setup.mission });
      expect(apollo11('fly', url).hash).toBe(flown.hash);

      const clean = await browser.newContext({
        ...PHONE,
        locale: 'en-GB',
        serviceWorkers: 'block',
      });
      await clean.addInitScript(takeOverFrames);
      const friend = await clean.newPage();
      await friend.goto(url);
      await awaitFlight(friend, setup.mission);
      await expect(friend.locator('#flight')).toContainText(/Over the ridge[^]*Clear the ridge/);
      // The very same flight would be known for the maker's own.
      const bolder = (world, now) => plan(world, { ...now, vy: now.vy + 0.2 });
      await land(friend, await thumbs(friend), bolder);
      await button(friend, 'Keep site').press('Enter');
      await expect(notices(friend)).toContainText('Kept in your workshop');
      await expect(screen(friend, 'result')).toBeVisible();
      await friend.goto(`${site.url}#/workshop`);
      await link(friend, 'Over the ridge').tap();
      await expect(button(friend, 'Keep')).toHaveAttribute('aria-pressed', 'true');
      await expect(friend.locator('.friends li')).toHaveCount(1);
      const code = await link(friend, 'Race').getAttribute('href');

      // A flight's link alone is enough to keep the site, with its words and its look.
      await friend.evaluate(() => localStorage.clear());
      await friend.goto(landing.replace('#/replay/', '?afresh#/race/'));
      await awaitFlight(friend, setup.mission);
      await friend.keyboard.press('KeyP');
      await button(friend, 'Keep site').press('Enter');
      const kept = await friend.evaluate(() => JSON.parse(localStorage['apollo11.sites']).value);
      expect(decodeSiteLink(kept[0].code)).toEqual(decodeSiteLink(url));
      await clean.close();

      // The draft moves on, and the flight still finds the site as it was sent.
      await button(page, 'Undo').tap();
      await button(page, 'Pad').tap();
      await stroke({ x: 40, y: pad.y });
      await page.goto(`${site.url}${code.replace('race', 'replay')}?by=Ada`);
      await expect(screen(page, 'viewer')).toContainText('Over the ridge');
      await button(page, 'Friends').tap();
      await expect(page.getByRole('heading', { name: 'Over the ridge' })).toBeVisible();
      await link(page, /Race.*Ada/).tap();
      await awaitFlight(page, setup.mission);
    },
  );

  test('a second finger pinches without drawing, and turning the phone loses nothing', async ({
    page,
    site,
  }) => {
    await openEditor(page, site);
    const { down, move, up } = await glass(page);
    const gap = async () => (await handle(page, 'pad')).x - (await handle(page, 'start')).x;
    const before = await gap();
    await button(page, 'Draw').tap();
    await down({ x: 120, y: 400 });
    await move({ x: 100, y: 400 });
    await down({ x: 100, y: 400 }, { x: 300, y: 400 });
    await move({ x: 150, y: 400 }, { x: 250, y: 400 });
    await up();
    expect(await gap()).toBeCloseTo(before / 2, 0);
    expect(await drafts(page)).toEqual([]);

    await down({ x: 100, y: 400 });
    await move({ x: 200, y: 380 });
    await page.setViewportSize({ width: 844, height: 390 });
    await expect.poll(async () => (await drafts(page)).length).toBe(1);
    await up();
    await play(page, 0.1);
    for (const kind of ['start', 'pad'])
      await expect(page.locator(`.handle.${kind}`)).toBeInViewport();
  });

  test('held sideways, it shows the whole drawer without a scroll', async ({ page, site }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    await openEditor(page, site);
    await button(page, 'Craft, fuel and look').tap();
    await expect(page.getByLabel('Thrust')).toBeInViewport({ ratio: 1 });
    await page.setViewportSize({ width: 568, height: 320 });
    await expect(page.getByLabel('Any order')).toBeInViewport({ ratio: 1 });
  });

  test('rock is placed, dragged and sized, and a failure is picked', async ({ page, site }) => {
    await openEditor(page, site);
    const { stroke } = await glass(page);
    const start = await handle(page, 'start');
    await button(page, 'Rocks').tap();
    await button(page, 'Roof').tap();
    expect(await layoutFaults(page)).toEqual([]);
    await stroke({ x: start.x + 70, y: start.y });
    await expect(page.locator('.verdict')).toHaveText('The start is inside rock.');
    const placed = boxOf((await latest(page)).terrain.rocks[0]);

    // Once it is chosen, any part of it will do as a handle.
    const from = { ...(await handle(page, 'rock')), x: start.x + 140 };
    await stroke(from, { ...from, y: from.y - 40 }, { ...from, y: from.y - 100 });
    await expect(page.locator('.verdict')).toContainText('✓ Autopilot');
    await page.getByLabel('Width').tap({ position: { x: 30, y: 20 } });
    const sized = boxOf((await latest(page)).terrain.rocks[0]);
    expect(sized.bottom).toBeGreaterThan(placed.bottom + 30);
    expect(sized.right - sized.left).toBeLessThan(100);

    await button(page, 'Craft, fuel and look').tap();
    await page.getByLabel('Failure').selectOption('Weak engine');
    await page.getByLabel('When it fails').selectOption('After 5 s');
    expect(await layoutFaults(page)).toEqual([]);
    await page.getByLabel('Thrust').press('Home');
    await expect(notices(page)).toContainText('too weak');
    await expect(page.getByLabel('Thrust')).toHaveValue('1.7');
    const setup = await latest(page);
    expect(setup.failures).toEqual([{ parameter: 'enginePower', value: 2.16, time: 5 }]);
    await button(page, 'Fly').tap();
    await awaitFlight(page, setup.mission);
    expect((await briefing(page)).rocks).toEqual(setup.terrain.rocks);
  });

  test('a test flight resumes after a reload, and leads back to its draft', async ({
    page,
    site,
  }) => {
    await openEditor(page, site, '?from=apollo11-4');
    await button(page, 'Fly').tap();
    const { mission } = await latest(page);
    await awaitFlight(page, mission);
    await button(page, 'Auto').tap();
    await flyOn(page, { until: ({ time }) => time > 4, every: 1 });
    await page.reload();
    await button(page, 'Resume').tap();
    expect((await flyOn(page, { every: 2 })).status).toBe('landed');
    await awaitResult(page);
    await button(page, 'Edit').tap();
    await screen(page, 'editor').waitFor();

    await button(page, 'Fly').tap();
    await awaitFlight(page, mission);
    await button(page, 'Auto').tap();
    await play(page, 2);
    await page.goBack();
    await button(page, 'Edit').tap();
    await button(page, 'Back').tap();
    await expect(page.locator('.shelf li')).toHaveCount(1);
    await page.goto(site.url);
    await expect(screen(page, 'title')).not.toContainText('Resume');
  });
});

test.describe('on a laptop', () => {
  test.use(LAPTOP);

  test('keys alone make a site with every kind of goal, and undo it', async ({ page, site }) => {
    await page.setViewportSize({ width: 1000, height: 640 });
    await openEditor(page, site);
    expect(await layoutFaults(page)).toEqual([]);
    const press = async (keys) => {
      for (const key of keys.split(' '))
        await page.keyboard.press(key.replace(/^(Left|Right|Up|Down)$/, 'Arrow$1'));
    };
    await press('2 Down Down Down Enter Right Right Right Enter');
    await press('5 Up Up Up Up Enter Up Enter');
    await press(`6 ${'Left '.repeat(12)}Enter Enter`);
    await page.getByLabel('Chosen thing').selectOption('Start');
    await page.getByRole('application').focus();
    await press('Right '.repeat(2) + 'Down '.repeat(11) + 'Down');
    const setup = await latest(page);
    expect(setup.goals.map(({ kind }) => kind)).toEqual(['gate', 'load', 'unload']);
    expect(Math.max(...drawnOn(setup))).toBeGreaterThan(5);
    expect(setup.start.altitude).toBe(0);

    await page.getByLabel('Chosen thing').selectOption('Pad 2');
    await button(page, 'Refuels').press('Enter');
    await expect(button(page, 'Refuels')).toBeFocused();
    expect((await latest(page)).depots).toEqual([1]);
    await press('Control+z');
    expect(await latest(page)).toEqual(setup);
    await press('Control+z Control+z Control+z Control+z Control+z');
    expect(await latest(page)).not.toHaveProperty('goals');
    await press('Control+y Control+y Control+y Control+y Control+y f');
    await awaitFlight(page, setup.mission);
  });

  test("keys alone put rock in a copy of a day's flight, and take it out", async ({
    page,
    site,
  }) => {
    await openEditor(page, site, '?from=daily&seed=20270102');
    for (const key of ['4', '4', '4', 'Enter']) await page.keyboard.press(key);
    const [{ title, setup }] = await drafts(page);
    const { rocks, ...ground } = setup.terrain;
    expect([title, ground]).toEqual(['Daily 9', findMission('daily').setup(20270102).terrain]);
    await page.keyboard.press('ArrowUp');
    expect(boxOf((await latest(page)).terrain.rocks[0]).top).toBe(boxOf(rocks[0]).top + 5);
    await page.keyboard.press('Delete');
    expect((await latest(page)).terrain).toEqual(ground);
  });

  test('a draft outlasts a reload, a second tab, a deletion and a move to another device', async ({
    page,
    site,
    context,
  }) => {
    const titles = async () => (await drafts(page)).map(({ title }) => title).sort();
    await openEditor(page, site);
    await retitle(page, 'First');
    await page.reload();
    await button(page, 'Title and sharing').click();
    await expect(page.getByLabel('Title', { exact: true })).toHaveValue('First');

    const other = await context.newPage();
    await other.goto(page.url());
    await retitle(other, 'Theirs');
    await expect.poll(titles).toEqual(['Theirs']);
    await retitle(page, 'Mine');
    await expect(notices(page)).toContainText('second draft');
    await retitle(page, 'Mine again');
    expect(await titles()).toEqual(['Mine again', 'Theirs']);
    await other.close();

    await button(page, 'Back').click();
    await button(page, 'Delete Theirs').click();
    await expect(page.locator('.shelf li')).toHaveCount(1);
    await button(page, 'Undo').click();
    await expect(page.locator('.shelf li')).toHaveCount(2);

    await page.goto(`${site.url}#/logbook`);
    const { text } = await download(page, () => button(page, 'Export').click());
    await page.evaluate(() => localStorage.clear());
    await dropFile(page, text);
    await expect(notices(page)).toContainText('Sites added: 2.');
    expect(await titles()).toEqual(['Mine again', 'Theirs']);
  });

  test('a file opens with its words as text, and a wrong value is named', async ({
    page,
    site,
  }) => {
    const words = '<img src=x onerror=alert(1)>';
    const data = JSON.parse(FIXTURE);
    await page.goto(`${site.url}#/workshop`);
    await screen(page, 'workshop').waitFor();
    await dropFile(page, FIXTURE.replace(/"fuel": \d+/, '"fuel": 140'));
    await expect(notices(page)).toContainText('setup.start.fuel should be a number from 0 to 100');

    await dropFile(page, JSON.stringify({ ...data, title: words, briefing: words }));
    await expect.poll(async () => (await briefing(page)).mission).toMatch(/^site-/);
    await play(page, 0.2);
    await expect(page.locator('.caption')).toContainText(words);
    await expect(page.locator('.prompt')).toContainText(words);
    await page.keyboard.press('KeyP');
    await button(page, 'Keep site').click();
    await expect(notices(page)).toContainText('Kept in your workshop');
    await button(page, 'Edit').click();
    await button(page, 'Title and sharing').click();
    await expect(page.getByLabel('Title', { exact: true })).toHaveValue(words);
    await page.goto(`${site.url}#/workshop`);
    await link(page, words).click();
    await expect(page.getByRole('heading', { name: words })).toBeVisible();
    await expect(page.locator('img')).toHaveCount(0);

    await page.goto(page.url().replace('#/workshop/', '#/site/').slice(0, -30));
    await expect(screen(page, 'message')).toContainText('cut short');
  });

  for (const id of ['eagle-low-gate', 'eagle-docking']) {
    test(`a site made from ${id} flies, and is not for the editor`, async ({ page, site }) => {
      const label = { title: id, briefing: '', look: 'tranquility' } as const;
      const round = makeSite(label, findMission(id).setup(1));
      await page.goto(`${site.url}#/paste`);
      await page.getByRole('textbox').fill(formatSite(round));
      await button(page, 'Open').click();
      await awaitFlight(page, round.setup.mission);
      await page.keyboard.press('ArrowUp');
      expect((await play(page, 5)).tick).toBeGreaterThan(0);
      await expect(page.locator('.caption')).toContainText(id);
      await page.goto(`${site.url}#/editor?from=${encodeSiteLink(round)}`);
      await expect(screen(page, 'message')).toContainText('Too big for the editor');
    });
  }
});

for (const locale of ['en-GB', 'zh-CN']) {
  inRealTime.describe(locale, () => {
    inRealTime.use({
      ...SMALL,
      deviceScaleFactor: 0.5,
      locale,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    });

    inRealTime(
      'every page of the workshop is accessible, and fits a small phone',
      async ({ page, site }) => {
        async function check(name) {
          const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
          expect
            .soft(
              violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
              name,
            )
            .toEqual([]);
          for (const viewport of [{ width: 568, height: 320 }, SMALL.viewport]) {
            await page.setViewportSize(viewport);
            expect.soft(await layoutFaults(page), `${name}, ${viewport.width} wide`).toEqual([]);
          }
        }
        await openEditor(page, site, '?from=apollo11-4');
        await check('editor');
        for (const thing of [2, (await page.locator('.tray option').count()) - 1]) {
          await page.locator('.tray select').selectOption({ index: thing }, { force: true });
          await check(`thing ${thing}`);
        }
        for (const drawer of await page.locator('[aria-expanded]').all()) {
          await drawer.tap();
          await check('drawer');
        }
        await page.locator('.tray input').first().fill('W'.repeat(80));
        await download(page, () => page.locator('.sending button').last().tap());
        await page.locator('.bar button').first().tap();
        await screen(page, 'workshop').waitFor();
        await check('workshop');
        await page.locator('.shelf a').last().tap();
        await screen(page, 'site-page').waitFor();
        await check('site');
        await page.goto(`${site.url}#/lab`);
        await screen(page, 'lab').waitFor();
        await check('lab');
      },
    );
  });
}
