// What the game weighs on the wire, gzipped, from the requests that a browser really makes.

import { flightWaiting } from './game.ts';

function total(files) {
  const distinct = new Map<string, number>(files.map(({ path, bytes }) => [path, bytes]));
  return [...distinct.values()].reduce((sum, bytes) => sum + bytes, 0);
}

/** No flight waits for these. They arrive while it is on screen. */
const TRIMMINGS = /(scenery|flight)-worker|\.woff2$/;

/**
 * All that a first visit needs, from the title to a flight that waits for thrust. The trimmings are
 * refused, which proves that it does not need them, unless they are to be counted too.
 */
export async function bytesBeforeFirstFlight(
  page,
  site,
  { choice = '.title .primary', hasTrimmings = false } = {},
) {
  if (!hasTrimmings) await page.route(TRIMMINGS, (route) => route.abort());
  await page.goto(site.url);
  await page.locator(choice).click();
  await flightWaiting(page);
  await page.waitForLoadState('networkidle');
  return total(site.sent);
}

export async function bytesOfOfflineInstall(page, site) {
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return total(site.sent);
}
