// The seams where progress could be lost, or gained for nothing: reloads, menus, tabs and midnight.
// The rules themselves are tested without a browser, in test/unit/game and test/unit/progress.

import { readFileSync } from 'node:fs';
import { play } from '../support/frames.ts';
import { briefing, expect, telemetry } from '../support/game.ts';
import { fingers } from '../support/hands.ts';
import {
  awaitFlight,
  awaitResult,
  button,
  continueRun,
  download,
  dropFile,
} from '../support/player.ts';
import {
  flyOn,
  land,
  LAPTOP,
  letFly,
  link,
  logbookFigures,
  openLogbook,
  notices,
  open,
} from '../support/player.ts';
import { pickFile, screen, test } from '../support/player.ts';
import { openMore, pressUnderMore } from '../support/result.ts';

test.use(LAPTOP);

const caption = (page) => page.locator('.caption');

async function flyFor(page, seconds) {
  await page.keyboard.press('ArrowUp');
  return play(page, seconds);
}

async function expectPausedAt(page, reading) {
  await expect(screen(page, 'pause')).toBeVisible();
  expect(await play(page, 1)).toEqual(reading);
}

async function landFirstSite(page, site) {
  await open(page, site, 'classic?seed=1');
  await land(page, fingers(page));
  return page.locator('.score').textContent();
}

async function expectNextSite(page, words) {
  await awaitFlight(page, 'classic');
  await expect(caption(page)).toHaveText(words);
}

test.describe('a run', () => {
  test(
    'falls on from the same tick after the menu or a reload',
    { tag: '@journey' },
    async ({ page, site }) => {
      await continueRun(page, site, 60);
      const falling = await flyFor(page, 6);
      await page.keyboard.press('KeyP');
      await link(page, 'Menu').click();
      await link(page, 'Continue run').click();
      await expectPausedAt(page, falling);

      await button(page, 'Resume').click();
      const lower = await play(page, 0.5);
      await page.reload();
      await expectPausedAt(page, lower);
      await button(page, 'Resume').click();
      expect((await flyOn(page, { every: 2 })).status).toBe('crashed');
      await expect(await awaitResult(page)).toContainText('Fuel 50%');
    },
  );

  test('is replaced only after asking, from the title or a link', async ({ page, site }) => {
    await continueRun(page, site, 60);
    await page.goto(site.url);
    await link(page, /^Classic/).click();
    await expect(screen(page, 'question')).toContainText('at site 5, with 900 points');
    await page.keyboard.press('Enter');
    await expectNextSite(page, 'Site 5 · 900 points');

    await page.goto(`${site.url}#/fly/classic?seed=7`);
    await button(page, 'New run').click();
    await expectNextSite(page, 'Classic');
    expect((await briefing(page)).seed).toBe(7);
  });

  test('keeps a landing through Watch and Back, a reload, and Again', async ({ page, site }) => {
    const score = await landFirstSite(page, site);
    await pressUnderMore(page, 'Watch');
    await screen(page, 'viewer').waitFor();
    await page.goBack();
    await expect(page.locator('.caption, .score').filter({ visible: true })).toContainText(score);
    await page.reload();
    await expectNextSite(page, `Site 2 · ${score} points`);

    await letFly(page, 'KeyH');
    await button(page, 'Again').click();
    await expectNextSite(page, 'Practice: site 2');
    await letFly(page);
    await openMore(page);
    await expect(screen(page, 'result')).toContainText(
      `Not part of your run. Run: ${score} points`,
    );
    await page.goto('about:blank');
    await page.goto(site.url);
    await link(page, 'Continue run').click();
    await expectNextSite(page, `Site 3 · ${score} points`);
  });

  test('that has gone on in another tab stands, and the stale tab says so', async ({
    context,
    page,
    site,
  }) => {
    await continueRun(page, site, 60);
    const other = await context.newPage();
    await other.goto(`${site.url}#/run`);
    for (let landing = 0; landing < 2; landing++) {
      await awaitFlight(other, 'classic');
      await letFly(other, 'KeyH');
      await button(other, 'New site').click();
    }
    await flyFor(page, 1);
    await expect(screen(page, 'message')).toContainText('Open in another tab');
    await button(page, 'Continue run').click();
    await expectNextSite(page, 'Site 7 · 900 points');
  });

  test('that burns dry ends on a screen of its own, which can be shared', async ({
    context,
    page,
    site,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await continueRun(page, site, 6);
    await page.keyboard.down('ArrowUp');
    await flyOn(page, { until: (now) => now.fuel === 0, every: 1 });
    await page.keyboard.up('ArrowUp');
    await button(page, 'Again').click();
    await button(page, 'Give it up').click();
    await awaitResult(page);
    await openMore(page);
    await expect(screen(page, 'run-over')).toContainText(/dry.*Total900Sites landed4Best run900/);
    await button(page, 'Share').click();
    await expect(notices(page)).toContainText('copied');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('900 points');
    await button(page, 'New run').click();
    expect((await awaitFlight(page, 'classic')).fuel).toBe(100);
  });

  test('still offers another site after a crash and a reload', async ({ page, site }) => {
    await continueRun(page, site, 60);
    await letFly(page);
    await page.reload();
    await awaitFlight(page, 'classic');
    await page.keyboard.press('KeyP');
    await button(page, 'New site').click();
    await awaitFlight(page, 'classic');
    const { seed } = await briefing(page);
    await page.reload();
    await awaitFlight(page, 'classic');
    expect([seed === 1, (await briefing(page)).seed]).toEqual([false, seed]);
  });

  test('that crashes with 10.5 % left is over, and names the cost', async ({ page, site }) => {
    await continueRun(page, site, 10.5);
    await letFly(page);
    await openMore(page);
    await expect(screen(page, 'run-over')).toContainText(/0\.5% fuel.*cost 10% more/);
    await link(page, 'Menu').click();
    await expect(link(page, /^Classic/)).toBeVisible();
    await expect(link(page, 'Continue run')).toHaveCount(0);
  });

  test('travels with the logbook, and replaces another only after asking', async ({
    page,
    site,
  }) => {
    await continueRun(page, site, 60);
    const falling = await flyFor(page, 2);
    await openLogbook(page, site);
    const { text } = await download(page, () => button(page, 'Export').click());
    await page.evaluate(() => localStorage.clear());
    await pickFile(page, 'Import', text);
    await expect(notices(page)).toContainText('Its run, at site 5, is in the menu.');
    await page.goto(`${site.url}#/run`);
    await expectPausedAt(page, falling);

    await continueRun(page, site, 33);
    await dropFile(page, text);
    await button(page, 'Keep this device’s').click();
    expect((await awaitFlight(page, 'classic')).fuel).toBe(33);
  });
});

test('a photo dropped on a flight is named, and the flight stays paused', async ({
  page,
  site,
}) => {
  await open(page, site, 'apollo11-1');
  const reading = await flyFor(page, 2);
  await dropFile(page, 'JFIF', '\u202eholiday.jpg');
  await expect(notices(page).getByText('“holiday.jpg” could not be opened.')).toBeVisible();
  await expectPausedAt(page, reading);
});

test('a long flight is given up only on purpose', async ({ page, site }) => {
  await open(page, site, 'eagle-orbit');
  const reading = await flyFor(page, 50);
  for (let press = 0; press < 2; press++) await page.keyboard.press('KeyR');
  await expect(screen(page, 'question')).toContainText('lose 0:50 of “From orbit”');
  await page.keyboard.press('Enter');
  await expectPausedAt(page, reading);

  await page.reload();
  await screen(page, 'pause').waitFor();
  await page.keyboard.press('ArrowUp');
  await expectPausedAt(page, reading);
  await page.goto(`${site.url}#/fly/eagle-low-gate`);
  await screen(page, 'question').getByRole('button', { name: 'Resume' }).click();
  await expectPausedAt(page, reading);

  await button(page, 'Again').click();
  await button(page, 'Give it up').click();
  await awaitFlight(page, 'eagle-orbit');
  await page.goto(`${site.url}#/resume`);
  await expect(screen(page, 'message')).toContainText('no flight to resume');
});

test('a saved flight that is corrupt is spoken of once, and set aside', async ({ page, site }) => {
  await open(page, site, 'apollo11-1');
  await flyFor(page, 1);
  await page.goto(`${site.url}#/`);
  await page.evaluate(() => {
    const key = 'apollo11.flight.campaign';
    localStorage[key] = localStorage[key].replace('"gravity":1.62', '"gravity":-1');
  });
  await button(page, /^Resume/).click();
  await expect(screen(page, 'message')).toContainText('could not be read. It has been kept aside.');
  await button(page, 'Menu').click();
  await screen(page, 'title').waitFor();
  await expect(button(page, /^Resume/)).toHaveCount(0);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toContain('campaign.aside');
});

test("after midnight, Again and a daily that is still waiting give today's flight", async ({
  page,
  site,
}) => {
  const setDate = (date) => page.evaluate((now) => (Date.now = () => now), Date.parse(date));
  await page.goto(site.url);
  await setDate('2029-07-20T23:59:00Z');
  await open(page, site, 'daily');
  await letFly(page);
  await setDate('2029-07-21T00:01:00Z');
  await button(page, 'Again').click();
  await awaitFlight(page, 'daily');
  expect((await briefing(page)).seed).toBe(20290721);
  await setDate('2029-07-22T00:00:01Z');
  await expect.poll(async () => (await briefing(page)).seed).toBe(20290722);

  await open(page, site, 'daily?seed=20290720');
  await expect(page.locator('.prompt')).toContainText('July 20, 2029, for practice');
});

test.describe('with the network stalled', () => {
  test('a flight that has opened needs no more of it, and its landing is saved', async ({
    page,
    site,
  }) => {
    await open(page, site, 'school-throttle');
    const stalled = [];
    site.intercept = (_path, _request, response) => stalled.push(response) > 0;
    await land(page, fingers(page));
    await expect(page.locator('.result')).toContainText('Landed');
    site.intercept = () => false;
    for (const response of stalled) response.destroy();
    await page.reload();
    expect(await logbookFigures(page, site)).toMatchObject({ Landings: '1' });
  });

  test('a page that was given up on may fail without ending a flight', async ({ page, site }) => {
    await page.goto(site.url);
    await screen(page, 'title').waitFor();
    const stalled = new Promise((hold) => {
      site.intercept = (path, _request, response) =>
        path.includes('/workshop-') && (hold(response), true);
    });
    await link(page, 'Workshop').click();
    const response = await stalled;
    await open(page, site, 'classic');
    const { tick } = await flyFor(page, 1);
    await Promise.all([
      page.waitForEvent('response', (each) => each.status() === 503),
      response.writeHead(503).end(),
    ]);
    expect((await play(page, 1)).tick).toBeGreaterThan(tick);
    await expect(page.locator('[data-screen]')).toHaveCount(0);
  });
});

test('with storage full, each landing and each import says that it was not saved', async ({
  page,
  site,
}) => {
  await continueRun(page, site, 60);
  await page.evaluate(() => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  });
  const clearNotices = () => notices(page).evaluate((layer) => layer.replaceChildren());
  for (const leg of [6, 7]) {
    await page.keyboard.press('KeyH');
    await play(page, 1);
    await clearNotices();
    await flyOn(page, { every: 2 });
    await awaitResult(page);
    await expect(notices(page).getByText(/storage is full/i)).toHaveCount(1);
    await button(page, 'New site').click();
    await expectNextSite(page, `Site ${leg} · 900 points`);
  }
  await openLogbook(page, site);
  for (let attempt = 0; attempt < 2; attempt++) {
    await clearNotices();
    await pickFile(page, 'Import', readFileSync('test/fixtures/v1/logbook.json'));
    await expect(notices(page)).toContainText('Imported');
    await expect(notices(page).getByText(/storage is full/i)).toHaveCount(1);
  }
});

test('school stays on the title after a crash, and after a look at Classic', async ({
  page,
  site,
}) => {
  await open(page, site, 'school-throttle');
  await letFly(page);
  await link(page, 'Menu').click();
  await expect(link(page, 'Flight school')).toBeFocused();
  await link(page, /^Classic/).click();
  await awaitFlight(page, 'classic');
  await page.goBack();
  await expect(link(page, 'Flight school')).toBeFocused();
});

/** Runs in the page: stores what the first release stored, just as it stored it. */
async function restoreProfile(json) {
  const profile = JSON.parse(json, (_, value) =>
    value?.$map ? new Map(value.$map) : value?.$set ? new Set(value.$set) : value,
  );
  Object.assign(localStorage, profile.localStorage);
  const opening = indexedDB.open('apollo11-logbook', profile.database.version);
  opening.addEventListener('upgradeneeded', () => {
    const rows = opening.result.createObjectStore('rows');
    for (const [key, value] of Object.entries(profile.database.rows)) rows.put(value, key);
  });
  await new Promise((done) => opening.addEventListener('success', done));
  opening.result.close();
}

test(
  'a profile from the first release keeps its settings, run, flight and logbook',
  { tag: '@journey' },
  async ({ page, site }) => {
    const json = readFileSync('test/fixtures/v1/profile.json', 'utf8');
    const { figures, flightInTheAir } = JSON.parse(json).shown;
    await page.goto(`${site.url}icons/favicon.svg`);
    await page.evaluate(restoreProfile, json);

    expect(await logbookFigures(page, site)).toEqual({
      ...figures,
      Stars: expect.stringMatching(/^3 \//),
      Wings: '0',
    });
    await link(page, 'Flights').click();
    await page.locator('.log').getByRole('button', { name: 'Watch' }).first().click();
    await expect(page.locator('.outcome')).toHaveText('Landed · 122 points');
    await page.goto(site.url);
    await link(page, 'Continue run').click();
    expect((await awaitFlight(page, 'classic')).fuel).toBe(92.08);
    await expect(caption(page)).toHaveText('Site 2 · 122 points');
    await expect(page.locator('.readouts')).toContainText('ft');
    await expect(page.locator('html')).toHaveClass(/left-handed/);

    await page.goto(site.url);
    await button(page, /^Resume Low gate/).click();
    await screen(page, 'pause').waitFor();
    expect(await telemetry(page)).toEqual(flightInTheAir);
    await button(page, 'Resume').click();
    const last = await flyOn(page, { every: 2 });
    expect(last.status).toBe('landed');
    expect(Math.abs(last.x - flightInTheAir.x)).toBeLessThan(5);
    await expect(notices(page)).not.toContainText('could not be read');
  },
);
