// Updates, with two real builds: the site under test, and a second one made here.

import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { emptyCaches, storedFiles } from '../support/caches.ts';
import { editor, flyOnce, openCode, writeCode } from '../support/code.ts';
import { board, expectToFly, fall, firstFrame, test } from '../support/frames.ts';
import { expect, telemetry } from '../support/game.ts';
import { expectInLogbook, install, pauseMenu, resume, setHidden } from '../support/phone.ts';
import { SITE } from '../support/server.ts';

const A_DOWNLOAD = { timeout: 60_000 };
let nextSite = '';

// One worker, so that there is one extra build.
test.describe.configure({ mode: 'default' });
test.use({ viewport: { width: 844, height: 390 }, deviceScaleFactor: 0.25 });

test.beforeAll(async () => {
  nextSite = mkdtempSync(join(tmpdir(), 'apollo11-next-'));
  // Left unminified, every script and style sheet has other contents, and so another name.
  const plain = { minify: false, rolldownOptions: { output: { minify: false } } };
  await build({ logLevel: 'error', build: { ...plain, outDir: nextSite } });
  const inBoth = assetsOf(nextSite).filter((name) => assetsOf(SITE).includes(name));
  expect(inBoth).toEqual([expect.stringMatching(/wasm$/), expect.stringMatching(/woff2$/)]);
});
test.afterAll(() => rmSync(nextSite, { recursive: true }));

const assetsOf = (folder) => readdirSync(join(folder, 'assets'));
const offer = (page) => page.getByText('A new version is ready.');

async function expectVersion(page, folder) {
  const [script] = /(?<= src="\.\/)assets\/[^"]*\.js/.exec(
    readFileSync(join(folder, 'index.html'), 'utf8'),
  );
  await expect(page.locator(`script[src$="${script}"]`)).toBeAttached();
}

async function accept(page) {
  await page.getByRole('button', { name: 'Update' }).click(A_DOWNLOAD);
  await expectVersion(page, nextSite);
}

/** Has the browser look for an update, and says how its download ended. */
function download(page) {
  return page.evaluate(async () => {
    const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
    const worker = installing ?? waiting;
    while (worker.state === 'installing') {
      await new Promise((changed) => worker.addEventListener('statechange', changed));
    }
    return worker.state;
  });
}

test('the offer waits for the end of the flight, and saves survive', async ({ page, site }) => {
  await install(page, site);
  await page.getByRole('link', { name: /^Classic/ }).click();
  await firstFrame(page);
  await expectToFly(page);

  site.folder = nextSite;
  expect(await download(page)).toBe('installed');
  await expect(offer(page)).toBeAttached();
  await expect(offer(page)).toBeHidden();
  await page.keyboard.press('KeyP');
  await expect(offer(page)).toBeHidden();
  await resume(page);
  await fall(page);
  await expect(offer(page)).toBeVisible();

  await page.goto(`${site.url}#/editor`);
  await page.getByRole('application').press('3');
  await page.getByRole('application').press('Enter');
  await expectInLogbook(page, 1);
  const saved = () => page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
  const before = await saved();
  expect(Object.keys(before)).toEqual(
    expect.arrayContaining(['apollo11.settings', 'apollo11.sites']),
  );
  await accept(page);
  await expectInLogbook(page, 1);
  expect(await saved()).toEqual(before);
});

test('a tab in flight is left alone, and keeps its own files', async ({ context, page, site }) => {
  await install(page, site);
  const flying = await context.newPage();
  await board(flying, site);
  await expectToFly(flying);
  const before = await telemetry(flying);

  site.folder = nextSite;
  // Coming back to the game is what looks for the update.
  await setHidden(page, false);
  await accept(page);
  await site.stop();

  await expectVersion(flying, SITE);
  expect(await telemetry(flying)).toEqual(before);
  await expect(pauseMenu(flying)).toBeHidden();
  await expect(offer(flying)).toBeHidden();
  await fall(flying);
  await expectInLogbook(flying, 1);
  await accept(flying);
});

test('a tab keeps its own files through a second update', async ({ context, page, site }) => {
  await install(page, site);
  site.folder = nextSite;
  const other = await context.newPage();
  await other.goto(site.url);
  await accept(other);

  site.intercept = (path, _request, response) =>
    path === 'sw.js' &&
    response
      .writeHead(200, { 'content-type': 'text/javascript' })
      .end(`${readFileSync(join(nextSite, path), 'utf8')}\n// A third version.`);
  expect(await download(other)).toBe('installed');
  await site.stop();
  await expectVersion(page, SITE);
  await page.getByRole('link', { name: 'Workshop' }).click();
  await page.getByRole('link', { name: 'Lab' }).click();
  await expect(page.getByRole('heading', { name: 'Lab' })).toBeVisible();
});

test('a download cut off halfway harms nothing, and the next one works', async ({ page, site }) => {
  await install(page, site);
  site.folder = nextSite;
  let filesLeft = Math.floor(assetsOf(nextSite).length / 2);
  site.intercept = (path, _request, response) => {
    if (!path.startsWith('assets/') || filesLeft-- > 0) return false;
    const file = readFileSync(join(nextSite, path));
    response.writeHead(200, { 'content-type': 'text/javascript', 'content-length': file.length });
    response.write(file.subarray(0, file.length / 2), () => response.destroy());
    return true;
  };
  expect(await download(page)).toBe('redundant');
  await expect(offer(page)).not.toBeAttached();

  await page.reload();
  await expectVersion(page, SITE);
  await board(page, site, 'apollo11-1');
  await expectToFly(page);
  await fall(page);

  // The reload began a download of its own, which must fail too before the network is mended.
  expect(await download(page)).toBe('redundant');
  site.intercept = () => false;
  await expect.poll(() => download(page), A_DOWNLOAD).toBe('installed');
  await accept(page);
  await site.stop();
  await expectInLogbook(page, 1);
});

test('an emptied copy takes nothing from a newer version, which plays', async ({ page, site }) => {
  await install(page, site);
  await emptyCaches(page);
  site.folder = nextSite;
  // With the new worker held back, whatever is stored is the old worker's doing.
  site.intercept = (path, _request, response) => path === 'sw.js' && response.destroy();
  await page.reload();
  await expectVersion(page, nextSite);
  await board(page, site, 'eagle-low-gate');
  await expectToFly(page);
  const inBoth = [
    expect.stringMatching(/wasm$/),
    'icon-192.png',
    'icon-32.png',
    expect.stringMatching(/woff2$/),
    'manifest.webmanifest',
  ];
  await expect.poll(() => storedFiles(page)).toEqual(inBoth);

  site.intercept = () => false;
  await page.goto(site.url);
  await expect
    .poll(() => storedFiles(page), A_DOWNLOAD)
    .toEqual(expect.arrayContaining(assetsOf(nextSite)));
});

test('a copy that is past mending gives way to the update', async ({ page, site }) => {
  await install(page, site);
  site.folder = nextSite;
  expect(await download(page)).toBe('installed');
  // The old page is still stored, but its script is neither there nor on the server.
  await page.evaluate(async () => {
    const { src } = document.querySelector('script[src]');
    for (const name of await caches.keys()) await (await caches.open(name)).delete(src);
  });
  await page.reload();
  await expect(page.getByText('The game did not download.')).toBeVisible();
  const waiting = () => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting);
  await expect.poll(waiting).toBe(false);

  await site.stop();
  await page.getByRole('button', { name: 'Reload' }).click();
  await expectVersion(page, nextSite);
  await expect(page.locator('[data-screen=title]')).toBeVisible();
});

test('a pilot’s code survives an update, and flies as it did', async ({ page, site }) => {
  const source = 'export default () => () => ({ throttle: 0.25, turn: 0 });';
  await install(page, site);
  await openCode(page, site, 'exercise-1');
  await writeCode(page, source);
  const hash = await flyOnce(page);

  site.folder = nextSite;
  await page.goto(`${site.url}#/`);
  expect(await download(page)).toBe('installed');
  await accept(page);
  await openCode(page, site, 'exercise-1');
  await expect(editor(page)).toHaveText(source);
  expect(await flyOnce(page)).toBe(hash);
});
