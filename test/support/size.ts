// What the game weighs on the wire, gzipped, from the requests that a browser really makes.

import { flightWaiting } from './game.ts';

function total(files) {
  const distinct = new Map<string, number>(files.map(({ path, bytes }) => [path, bytes]));
  return [...distinct.values()].reduce((sum, bytes) => sum + bytes, 0);
}

/** Everything that a first visit asks for, from the title to a flight that waits for thrust. */
export async function bytesBeforeFirstFlight(page, site, choice = '.title .primary') {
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
