// A browser that cannot run the game is told why.

import { expect, SMALL, test } from '../support/game.ts';

const TOO_OLD = /too old.*Safari\/iOS 16\.4, Chrome 111 or Firefox 121.*浏览器太旧/;
const NO_CANVAS = /blocks canvas.*禁用了 canvas/;
const NOT_DOWNLOADED = /did not download.*下载失败/;

test.use({ ...SMALL, serviceWorkers: 'block' });

async function expectMessage(page, site, words) {
  await page.goto(site.url, { waitUntil: 'networkidle' });
  const screen = page.locator('[data-screen]');
  await expect(screen).toHaveAttribute('data-screen', 'message');
  await expect(screen).toContainText(words);
  for (const part of await screen.locator('p, button').all()) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  expect(await page.evaluate(() => window.apollo11), 'the game has not started').toBeUndefined();
}

const BROWSERS = {
  'no OffscreenCanvas': [TOO_OLD, () => delete window.OffscreenCanvas],
  'no toSorted': [TOO_OLD, () => delete Array.prototype.toSorted],
  'no :has()': [TOO_OLD, () => (CSS.supports = (rule) => !rule.includes(':has('))],
  'canvases refused': [NO_CANVAS, () => (HTMLCanvasElement.prototype.getContext = () => null)],
  'offscreen canvases refused': [
    NO_CANVAS,
    () => (OffscreenCanvas.prototype.getContext = () => null),
  ],
};

for (const [name, [words, limit]] of Object.entries(BROWSERS)) {
  test(`a browser with ${name} is told so`, async ({ page, site }) => {
    await page.addInitScript(limit);
    await expectMessage(page, site, words);
  });
}

test('a browser that cannot parse the game is told so', async ({ page, site, errors }) => {
  site.intercept = (path, _request, response) =>
    /index-.*js$/.test(path) &&
    response.writeHead(200, { 'content-type': 'text/javascript' }).end('syntax of the future');
  await expectMessage(page, site, TOO_OLD);
  expect(errors.splice(0)).toHaveLength(1);
});

const FILES = { script: /index-.*js$/, language: /\/en-/ };

for (const [name, file] of Object.entries(FILES)) {
  test(`a failed download of the ${name} is explained, and Reload tries again`, async ({
    page,
    site,
  }) => {
    site.intercept = (path, _request, response) => file.test(path) && response.destroy();
    await expectMessage(page, site, NOT_DOWNLOADED);
    site.intercept = () => false;
    await page.getByRole('button', { name: 'Reload' }).tap();
    await expect(page.locator('[data-screen]')).toHaveAttribute('data-screen', 'title');
  });
}

test('an old browser is told that it is old, whatever else fails', async ({ page, site }) => {
  await page.addInitScript(() => delete window.OffscreenCanvas);
  site.intercept = (path, _request, response) => path.startsWith('assets/') && response.destroy();
  await expectMessage(page, site, TOO_OLD);
});
