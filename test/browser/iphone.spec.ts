// An installed iPhone app shares no storage with Safari, and links never open in it. Two profiles
// stand in for them. The other rules of iOS are in test/unit/platform/ios.test.ts.

import { devices } from '@playwright/test';
import { takeOverFrames } from '../support/frames.ts';
import { expect } from '../support/game.ts';
import { fingers } from '../support/hands.ts';
import { button, land, link, logbookFigures, notices, open } from '../support/player.ts';
import { PHONE, screen, sharedLink, test } from '../support/player.ts';

const IPHONE = { ...PHONE, userAgent: devices['iPhone 13'].userAgent };
test.use(IPHONE);

/** Runs in the page. Safari lets a page write to the clipboard only in the very task of a tap. */
function guardClipboard() {
  const write = navigator.clipboard.writeText.bind(navigator.clipboard);
  navigator.clipboard.writeText = async (text) => {
    if (window.event?.type !== 'click') throw new DOMException('No tap', 'NotAllowedError');
    return write(text);
  };
}

/** Runs in the page. An installed app can match `fullscreen` alone. */
function beInstalled() {
  const match = matchMedia;
  window.matchMedia = (query) => match(query.replace('display-mode: fullscreen', 'min-width: 0'));
}

test('progress and a link are carried from Safari into the app', async ({
  page,
  site,
  browser,
}) => {
  await open(page, site, 'school-throttle');
  await land(page, fingers(page));
  const address = await sharedLink(page);
  const figures = await logbookFigures(page, site);
  await page.goto(site.url);
  await page.evaluate(guardClipboard);
  await button(page, 'Install').tap();
  await expect(page.getByRole('alert')).toContainText(/Add to Home Screen.*once while online/);
  await button(page, 'Copy my progress').tap();
  await expect(notices(page)).toContainText('Copied. In the app, tap Paste.');
  const progress = await page.evaluate(() => navigator.clipboard.readText());

  const app = await (await browser.newContext({ ...IPHONE, serviceWorkers: 'block' })).newPage();
  for (const script of [beInstalled, takeOverFrames]) await app.addInitScript(script);
  async function paste(text) {
    await app.goto(site.url);
    await link(app, 'Paste').tap();
    await app.getByRole('textbox').fill(text);
    await button(app, 'Open').tap();
  }
  await paste(progress);
  await expect(notices(app)).toContainText('Flights added: 1.');
  expect(await logbookFigures(app, site)).toEqual(figures);
  await paste(`Look at this! ${address.replace('/replay/', '/race/')}.`);
  await expect(app.locator('.caption')).toHaveText('Racing a ghost');
  await paste('hello');
  await expect(screen(app, 'paste').getByRole('alert')).toContainText('not the kind');
  await app.context().close();
});
