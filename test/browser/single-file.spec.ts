// The whole game in one file, built here and played from disk.

import { execSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { flyOnce } from '../support/code.ts';
import { board, expectToFly, fall, firstFrame, test } from '../support/frames.ts';
import { expect, sceneryPainted } from '../support/game.ts';
import { expectInLogbook } from '../support/phone.ts';

let folder = '';
let url = '';

// One worker, so that there is one build.
test.describe.configure({ mode: 'default' });
test.use({ viewport: { width: 844, height: 390 }, deviceScaleFactor: 0.25 });

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'apollo11-single-'));
  execSync(`npm run build:single -- --outDir "${folder}" --logLevel error`);
  url = pathToFileURL(join(folder, 'apollo11.html')).href;
});
test.afterAll(() => rmSync(folder, { recursive: true }));

test('the build is one file, which flies and keeps a logbook', async ({ context, page }) => {
  expect(readdirSync(folder)).toEqual(['apollo11.html']);
  const asked = new Set();
  // A worker that is made from the page's own text has a blob for its address.
  context.on(
    'request',
    (request) => /^(blob|data):/.test(request.url()) || asked.add(request.url()),
  );

  await page.goto(url);
  await expect(page.locator('.title')).toHaveCSS('display', 'grid');
  await expect(page.getByRole('button', { name: 'Install' })).toBeHidden();
  await page.getByRole('link', { name: /^Classic/ }).click();
  await firstFrame(page);
  await expectToFly(page);
  await sceneryPainted(page);
  await expect(page.locator('[data-layer=far]')).not.toHaveAttribute('width', '1');
  expect(
    await page.evaluate(() => document.fonts.load('1em Jost').then(({ length }) => length)),
  ).toBe(1);
  await fall(page);
  await expectInLogbook(page, 1);
  await page.reload();
  await expectInLogbook(page, 1);
  await board(page, { url }, 'eagle-low-gate');
  await expectToFly(page);
  expect([...asked]).toEqual([url]);
});

test("the lab's worker runs from it", async ({ page }) => {
  await page.goto(`${url}#/lab`);
  await page.getByText('Landing test').click();
  await page.getByRole('button', { name: 'Fly many sites' }).click();
  await expect(page.locator('.lab table')).toBeVisible({ timeout: 60_000 });
});

test('the sandbox runs from it, and its licence is in it', async ({ page }) => {
  await page.goto(`${url}#/code/exercise-1`);
  expect(await flyOnce(page)).toMatch(/^[\da-f]{16}$/);
  expect(readFileSync(new URL(url), 'utf8')).toContain('Fabrice Bellard');
});

test('it says why a browser cannot run it', async ({ page }) => {
  await page.addInitScript(() => delete window.OffscreenCanvas);
  await page.goto(url);
  await expect(page.locator('[data-screen=message]')).toContainText(/too old.*浏览器太旧/);
});

test.describe('in Chinese', () => {
  test.use({ locale: 'zh-CN' });

  test('it speaks Chinese, on the title and beyond', async ({ page }) => {
    await page.goto(url);
    await expect(page.getByRole('heading', { level: 1 })).toContainText('阿波罗');
    await page.locator('a[href="#/settings"]').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('设置');
  });
});
