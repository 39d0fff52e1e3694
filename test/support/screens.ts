// A tour of every screen, for the tests and pictures that must see them all. It names no words, so
// it works in any language.

import { expect, flightWaiting, openFlight } from './game.ts';
import { openMore } from './result.ts';

/** Low enough to be over at once: the first lands, and the second crashes. */
const HOP = 'apollo11-1?set=start.altitude=0.5&set=start.vx=0&set=start.vy=-1&set=start.x=';
const DROP = 'classic?set=start.altitude=3&set=start.vy=-9';
/** All five readings are long. */
const FAST =
  'apollo11-1?set=start.altitude=1200&set=start.vx=-48&set=start.vy=-48&set=start.fuel=9';

/** Calls `visit` with each screen's name while it is on show. */
export async function tour(page, site, visit) {
  async function open(route, shows) {
    await page.goto(`${site.url}#/${route}`);
    await page.locator(shows).first().waitFor();
  }

  async function finish(flight) {
    await openFlight(page, site, flight);
    await page.keyboard.press('ArrowUp');
    await page.locator('.result.revealed').waitFor();
  }

  await open('', '.title');
  await visit('title');
  await page.locator('.title .tight button').click();
  await page.locator('[data-screen] [role=alert]').waitFor();
  await visit('install');

  for (const flight of [
    'school-both',
    'classic',
    'eagle-low-gate',
    'eagle-orbit',
    'eagle-docking',
    'apollo12-4',
    'apollo14-2',
  ]) {
    await page.goto(`${site.url}#/fly/${flight}`);
    await page.waitForFunction((id) => window.apollo11.briefing()?.mission === id, flight);
    await flightWaiting(page);
    await visit(flight);
  }
  await openFlight(page, site, FAST);
  await expect(page.locator('.readouts')).toContainText('48.0');
  await visit('long-readings');
  await page.locator('.hud .pause').click();
  await visit('pause');

  await finish(DROP);
  await visit('crash');
  await finish('eagle-low-gate?set=start.altitude=3&set=start.vy=-9');
  await openMore(page);
  await visit('eagle-debrief');
  await openFlight(page, site, 'apollo11-1');
  await finish(HOP + (await page.evaluate(() => window.apollo11.briefing().targetX)));
  await visit('landing');
  await openMore(page);
  await visit('debrief');
  await page.locator('.result .details button').first().press('Enter');
  await page.locator('.transport').waitFor();
  await visit('viewer');

  // A run at its fifth site: one with fuel to go on, and one with none.
  const saveRun = (fuel) =>
    page.evaluate(
      (value) => (localStorage['apollo11.run'] = JSON.stringify({ version: 1, value })),
      { seed: 1, leg: 5, fuel, score: 1280 },
    );
  await saveRun(50);
  await open('fly/classic', '[data-screen=question]');
  await visit('question');
  await openFlight(page, site, 'apollo15-1');
  await page.keyboard.press('ArrowUp');
  await page.waitForFunction(() => window.apollo11.telemetry().tick > 0);
  await open('', '.title');
  await visit('title-with-progress');
  await saveRun(1);
  await open('run', '[data-screen=run-over]');
  await visit('run-over');

  for (const [route, shows] of [
    ['missions', '.moon'],
    ['missions/eagle', '.chapters'],
    ['missions/course', '.days'],
    ['table/apollo11-1', '[data-screen=table]'],
    ['logbook', '.patches'],
    ['patch/hadley', '[data-screen=patch]'],
    ['flights', '.log'],
    ['settings', 'select'],
    ['lab', '.parameter'],
    ['paste', '.copy-box'],
    ['nowhere', '[role=alert] :text("nowhere")'],
  ]) {
    await open(route, shows);
    await page.locator('.fold').evaluateAll((folds) => folds.forEach((each) => (each.open = true)));
    await visit(route);
  }
}
