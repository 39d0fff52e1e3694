// The steps that every journey through the game is made of, with frames on demand.

import { readFile } from 'node:fs/promises';
import { play, test as base } from './frames.ts';
import { briefing, expect, PORTRAIT } from './game.ts';
import { plan } from './hands.ts';
import { openMore, skipLongEnding } from './result.ts';

/** Few pixels, since these tests are not about the picture. */
export const LAPTOP = { deviceScaleFactor: 0.25, viewport: { width: 800, height: 600 } };
export const PHONE = { ...PORTRAIT, deviceScaleFactor: 0.25 };

/** Over in a moment, and custom. */
export const DROP = 'classic?set=start.altitude=3&set=start.vy=-9';

/** Runs in the page. Prompts and the guard against mashing then keep time with the frames. */
export function tieClockToFrames() {
  performance.now = () => window.frameTime();
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => window.frameTime() });
  // Notices go when their animation ends, which a slow machine could miss.
  addEventListener('animationend', (event) => event.stopPropagation(), { capture: true });
}

export const test = base.extend({
  serviceWorkers: 'block',
  async context({ context }, use) {
    await context.addInitScript(tieClockToFrames);
    await use(context);
  },
});

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const link = (page, name) => page.getByRole('link', { name });
export const screen = (page, name) => page.locator(`[data-screen=${name}]`);
export const prompt = (page) => page.locator('.prompt');
export const notices = (page) => page.locator('#notices');

/** Opens every folded section of a page. */
export async function unfold(page) {
  await page.locator('.fold').first().waitFor();
  await page.locator('.fold').evaluateAll((folds) => folds.forEach((each) => (each.open = true)));
}

/** Waits for a flight of this mission that has not begun. */
export async function awaitFlight(page, mission) {
  const waiting = () => {
    const isOnStage = !document.querySelector('#flight').inert && !document.querySelector('.panel');
    return (
      isOnStage && window.apollo11?.telemetry()?.tick === 0 && window.apollo11.briefing().mission
    );
  };
  await expect.poll(() => page.evaluate(waiting)).toBe(mission);
  return play(page, 0.2);
}

export async function open(page, site, flight) {
  await page.goto(`${site.url}#/fly/${flight}`);
  return awaitFlight(page, flight.split('?')[0]);
}

/** Opens a run that was saved at its fifth site with this much fuel. */
export async function continueRun(page, site, fuel) {
  await page.goto(site.url);
  const saved = JSON.stringify({ version: 1, value: { seed: 1, leg: 5, fuel, score: 900 } });
  await page.evaluate((run) => (localStorage['apollo11.run'] = run), saved);
  await page.goto(`${site.url}#/run`);
  await awaitFlight(page, 'classic');
}

/** Lets time pass, with `act` called at each reading, until the flight ends or `until` says so. */
export async function flyOn(page, { act, until = (_now) => false, every = 0.2 } = {}) {
  let now = await play(page, 0);
  while (now.status === 'flying' && !until(now)) {
    await act?.(now);
    now = await play(page, every);
  }
  return now;
}

/** Waits for the result and its buttons, and then for long enough that a press on it is not mashing. */
export async function awaitResult(page) {
  const result = page.locator('.result');
  await result.waitFor();
  await play(page, 0.6);
  if (await skipLongEnding(page)) await play(page, 0.6);
  return result;
}

export async function land(page, hands, wishes = plan) {
  const world = await briefing(page);
  const last = await flyOn(page, { act: (now) => hands.apply(wishes(world, now), now) });
  await hands.release();
  expect(last).toMatchObject({ status: 'landed' });
  await awaitResult(page);
  return last;
}

/** Begins the flight with one press of a key, and leaves it to end as it will. */
export async function letFly(page, key = 'ArrowUp') {
  await page.keyboard.press(key);
  const last = await flyOn(page, { every: 2 });
  await awaitResult(page);
  return last;
}

export async function download(page, press) {
  const [file] = await Promise.all([page.waitForEvent('download'), press()]);
  const path = test.info().outputPath(`${Date.now()}-${file.suggestedFilename()}`);
  await file.saveAs(path);
  return { path, text: await readFile(path, 'utf8') };
}

export async function pickFile(page, name, text) {
  const [picker] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, name).click(),
  ]);
  await picker.setFiles({
    name: 'a.json',
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  });
}

export async function dropFile(page, text, name = 'flight.json') {
  const dataTransfer = await page.evaluateHandle(
    ([contents, fileName]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([contents], fileName));
      return transfer;
    },
    [text, name],
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

/** From a result. */
export async function saveRecording(page) {
  await openMore(page);
  return download(page, () => button(page, 'Save file').click());
}

/** Presses Copy link, and gives the link. */
export async function sharedLink(page) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await openMore(page);
  await button(page, 'Copy link').click();
  if (await button(page, 'Go on').isVisible()) await button(page, 'Go on').click();
  await expect(notices(page)).toContainText('Link copied');
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Puts a figure that a test measured into its report. */
export function report(figure) {
  test.info().annotations.push({ type: 'measured', description: figure });
  console.log(figure);
}

export async function openLogbook(page, site) {
  await page.goto(`${site.url}#/logbook`);
  await button(page, 'Export').waitFor();
}

/** Gives the totals by name, and leaves the logbook open. */
export async function logbookFigures(page, site) {
  await page.goto(`${site.url}#/flights`);
  await screen(page, 'flights').waitFor();
  const read = (terms) => terms.map((term) => [term.textContent, term.nextSibling.textContent]);
  const figures = Object.fromEntries(await page.locator('.figures dt').evaluateAll(read));
  await openLogbook(page, site);
  return figures;
}
