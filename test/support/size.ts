// What the game weighs on the wire, gzipped, from the requests that a browser really makes.

import { flightWaiting, sceneryPainted } from './game.ts';

/** The fences, in kB. */
export const MOST_KB = { firstFlight: 200, offlineInstall: 1000 };

function kilobytes(files) {
  const distinct = new Map<string, number>(files.map(({ path, bytes }) => [path, bytes]));
  return [...distinct.values()].reduce((sum, bytes) => sum + bytes, 0) / 1000;
}

/** All that a first visit loads, from the title to a flight with its scenery and its typeface. */
export async function firstFlightKb(page, site, choice = '.title .primary') {
  await page.goto(site.url);
  await page.locator(choice).click();
  await flightWaiting(page);
  await sceneryPainted(page);
  // Whatever a timer asks for a little later counts too.
  await page.waitForTimeout(2000);
  return kilobytes(site.sent);
}

export async function offlineInstallKb(page, site) {
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
  return kilobytes(site.sent);
}
