// Installing the game, playing it with no network, and keeping it to its own origin.

import { appendFileSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { emptyCaches, storedFiles } from '../support/caches.ts';
import { findChromium } from '../support/chromium.ts';
import {
  board,
  expectToFly,
  fall,
  firstFrame,
  hold,
  play,
  takeOverFrames,
  test,
} from '../support/frames.ts';
import { expect } from '../support/game.ts';
import { thumbs } from '../support/hands.ts';
import { chooseFlier } from '../support/newcomer.ts';
import { install } from '../support/phone.ts';
import { button, DROP, notices, open, PHONE, screen, tieClockToFrames } from '../support/player.ts';
import { serve, SITE } from '../support/server.ts';
import { pressUnderMore } from '../support/result.ts';

test.use({ deviceScaleFactor: 0.25 });

test('Chromium finds nothing against installing it', async ({ site, launchOptions }, info) => {
  // Nothing can be installed in the headless shell, or in an ordinary test's incognito context.
  const options = { ...launchOptions, executablePath: findChromium() };
  const context = await chromium.launchPersistentContext(info.outputPath('profile'), options);
  const page = await context.newPage();
  const cdp = await context.newCDPSession(page);
  const objections = async () =>
    (await cdp.send('Page.getInstallabilityErrors')).installabilityErrors;

  await page.goto(`${site.url}icons/favicon.svg`);
  expect(await objections(), 'a page that is no app').not.toEqual([]);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await install(page, site);
  expect(await objections()).toEqual([]);
  expect((await cdp.send('Page.getAppManifest')).errors).toEqual([]);
  await context.close();
});

test('every picture that the manifest names is in the site', async ({ request, site }) => {
  const manifest = await (await request.get(`${site.url}manifest.webmanifest`)).json();
  for (const { src } of [...manifest.icons, ...manifest.screenshots]) {
    expect.soft((await request.get(site.url + src)).status(), src).toBe(200);
  }
});

test(
  'after one visit it reloads and flies with the server stopped',
  { tag: '@journey' },
  async ({ page, site }) => {
    await install(page, site);
    await site.stop();
    await page.getByRole('link', { name: 'Settings' }).click();
    await expect(page.getByRole('heading', { name: 'Settings', level: 1 })).toBeVisible();

    await page.goto(`${site.url}?from=home-screen`);
    await page.reload();
    await page.getByRole('link', { name: /^Classic/ }).click();
    await firstFrame(page);
    await expectToFly(page);
    await fall(page);

    for (const [route, name] of Object.entries({ missions: 'Missions', logbook: 'Logbook' })) {
      await page.goto(`${site.url}#/${route}`);
      await expect(page.getByRole('heading', { name, level: 1 })).toBeVisible();
    }
    await board(page, site, 'eagle-low-gate');
    await expectToFly(page);
    await page.goto(`${site.url}#/lab`);
    await page.getByText('Landing test').click();
    await page.getByRole('button', { name: 'Fly many sites' }).click();
    await expect(page.locator('.lab table')).toBeVisible({ timeout: 60_000 });
  },
);

test(
  'every mode and every Apollo site flies offline, by keys and by touch',
  { tag: '@long' },
  async ({ browser, site }) => {
    const context = await browser.newContext({ ...PHONE, reducedMotion: 'reduce' });
    for (const script of [takeOverFrames, tieClockToFrames]) await context.addInitScript(script);
    const page = await context.newPage();
    await install(page, site);
    await site.stop();
    await page.reload();
    const released = JSON.parse(readFileSync('test/fixtures/v1/missions.json', 'utf8'));
    // The missions of one site share their files, so the first stands for them all.
    for (const { id, setup } of released.filter((each) => !/^apollo\d+-[^1]/.test(each.id))) {
      await open(page, site, id);
      if (setup.params.radius > 0) await chooseFlier(page, 'Fly it', 'tap');
      const mayLean = setup.params.maxTilt > 0;
      const byKeys = await hold(page, ['ArrowUp', 'ArrowRight'], 0.5);
      expect([byKeys.throttle > 0, byKeys.angle > setup.start.angle], id).toEqual([true, mayLean]);

      // A touch brings the thumbs' controls back after the keys.
      await page.touchscreen.tap(100, 500);
      const hands = await thumbs(page);
      await hands.stick(-1);
      await hands.lever(1);
      const byTouch = await play(page, 1.5);
      await hands.release();
      expect([byTouch.throttle, byTouch.angle < byKeys.angle], id).toEqual([1, mayLean]);
      // The long descents are flown to their end in eagle.spec.ts.
      if (setup.params.radius === 0) await fall(page);
    }
    await context.close();
  },
);

for (const lost of ['sw.js', 'assets/missions-']) {
  test(`a first visit that loses ${lost} names the connection, and tries again`, async ({
    page,
    site,
    errors,
  }) => {
    site.intercept = (path, _request, response) => path.startsWith(lost) && response.destroy();
    await page.goto(site.url);
    await expect(notices(page)).toContainText('The connection failed');
    site.intercept = (_path, _request, response) => response.destroy();
    await page.evaluate(() => (location.hash = '#/logbook'));
    await expect(screen(page, 'message')).toHaveText(/^No connectionThat did not download/);
    expect(errors.splice(0)).toHaveLength(1);
    await board(page, site);
    await expectToFly(page);

    site.intercept = () => false;
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(notices(page)).toHaveText('Ready to play offline.');
  });
}

test('“Ready to play offline” waits for a result, and is on that one alone', async ({
  page,
  site,
}) => {
  await board(page, site, DROP);
  const ready = page.getByText('Ready to play offline.');
  await expect(ready).toBeAttached({ timeout: 60_000 });
  await expect(ready).toBeHidden();
  await fall(page);
  const shownFor = () => ready.evaluate((line) => line.parentNode.getAnimations()[0]?.currentTime);
  await expect.poll(shownFor).toBeGreaterThan(500);
  await page.keyboard.press('KeyR');
  await firstFrame(page);
  await fall(page);
  expect(await ready.count()).toBe(0);
});

test('on a host that adds scripts to the page, it starts and plays offline', async ({
  page,
  site,
  errors,
}) => {
  const added = `<script defer crossorigin src="/missing.js"></script>
    <script defer src="host-syntax.js"></script><script defer src="host-throws.js"></script>`;
  const files = {
    'index.html': readFileSync(join(SITE, 'index.html'), 'utf8').replace('</title>', `$&${added}`),
    'host-syntax.js': 'syntax of the future',
    'host-throws.js': `addEventListener('hashchange', async () => { throw new Error('The host’s'); });`,
  };
  site.intercept = (path, _request, response) => {
    const type = `text/${path.endsWith('js') ? 'javascript' : 'html'}; charset=utf-8`;
    return path in files && response.writeHead(200, { 'content-type': type }).end(files[path]);
  };
  await install(page, site);
  await board(page, site);
  await expectToFly(page);
  await expect.poll(() => errors).toHaveLength(2);
  expect(errors.splice(0)[1]).toContain('The host’s');

  await site.stop();
  await page.reload();
  await expect(page.locator('script[src="/missing.js"]')).toBeAttached();
  await board(page, site, 'eagle-low-gate');
  await expectToFly(page);
});

test('in a sandboxed frame it plays, and says what cannot be saved', async ({ page, site }) => {
  site.intercept = (path, _request, response) => {
    response.setHeader('access-control-allow-origin', '*');
    const frame = `<iframe sandbox="allow-scripts" src="./#/fly/${DROP}" width="800" height="440">`;
    return path === 'blog' && response.writeHead(200, { 'content-type': 'text/html' }).end(frame);
  };
  await page.goto(`${site.url}blog`);
  const frame = Object.assign(page.frames()[1], { keyboard: page.keyboard });
  await firstFrame(frame);
  await expect(notices(frame)).toHaveText(/^Inside this page, the game cannot save[^.]*\.$/);
  await page.locator('iframe').focus();
  await fall(frame);
  await pressUnderMore(frame, 'Watch');
  await expect(screen(frame, 'viewer')).toBeVisible();

  await frame.evaluate(() => (location.hash = '#/lab'));
  await frame.locator('summary', { hasText: 'Landing test' }).press('Enter');
  await button(frame, 'Fly many sites').press('Enter');
  await expect(screen(frame, 'lab')).toContainText('This browser cannot do that');
  await expect(button(frame, 'Fly many sites')).toBeVisible();
});

test('the offline copy holds no screenshot or large icon', async ({ page, site }) => {
  await install(page, site);
  const stored = await storedFiles(page);
  const pictures = stored.filter((name) => !/\.(js|wasm|css|woff2|html|webmanifest)$/.test(name));
  expect(new Set(pictures)).toEqual(new Set(['icon-32.png', 'icon-192.png']));
});

test('an emptied copy is whole again after one visit', async ({ page, site }) => {
  await install(page, site);
  const whole = await storedFiles(page);
  await emptyCaches(page);
  await page.reload();
  await expect.poll(() => storedFiles(page)).toEqual(whole);

  await site.stop();
  await page.reload();
  await board(page, site, 'eagle-low-gate');
  await expectToFly(page);
  await page.addInitScript(() => Object.defineProperty(navigator, 'languages', { value: ['zh'] }));
  await page.goto(`${site.url}?in-chinese#/settings`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('设置');
});

test('a whole copy downloads nothing again', async ({ page, site }) => {
  await install(page, site);
  site.sent.length = 0;
  await page.reload();
  await board(page, site, 'eagle-low-gate');
  const worker = ['sw.js', 'keep-previous.js'];
  expect(site.sent.filter(({ path }) => !worker.includes(path))).toEqual([]);
});

const LAB = readdirSync(join(SITE, 'assets')).find((name) => name.startsWith('lab-'));

/** Answers for one file with other contents, which the browser may keep for a year. */
function serveWrong(site, name) {
  const headers = { 'content-type': 'text/javascript', 'cache-control': 'max-age=31536000' };
  site.intercept = (path, _request, response) =>
    path.endsWith(name) && response.writeHead(200, headers).end('// Another version.');
}

for (const name of [LAB, 'index.html']) {
  test(`a wrong ${name.split(/\W/)[0]} file stops the install, until it is put right`, async ({
    page,
    site,
  }) => {
    serveWrong(site, name);
    await page.goto(`${site.url}icons/favicon.svg`);
    const ending = await page.evaluate(async () => {
      const { installing } = await navigator.serviceWorker.register('../sw.js');
      await new Promise((changed) => installing.addEventListener('statechange', changed));
      return installing.state;
    });
    expect(ending).toBe('redundant');
    expect(await storedFiles(page)).not.toContain(name);

    site.intercept = () => false;
    // The query keeps the visit itself clear of the wrong page in the browser's HTTP cache.
    await install(page, { url: `${site.url}?again` });
  });
}

test('mending passes over a wrong file, and takes the right one later', async ({ page, site }) => {
  await install(page, site);
  const whole = await storedFiles(page);
  await emptyCaches(page);
  serveWrong(site, LAB);
  await page.reload();
  const rest = whole.filter((name) => name !== LAB);
  await expect.poll(() => storedFiles(page)).toEqual(rest);
  await expect(page.evaluate((name) => fetch(`assets/${name}`), LAB)).rejects.toThrow('fetch');
  expect(await storedFiles(page)).toEqual(rest);

  site.intercept = () => false;
  await page.reload();
  await expect.poll(() => storedFiles(page)).toEqual(whole);
});

for (const subPath of ['/', '/games/']) {
  test(`at ${subPath} it leaves another app's files and caches alone`, async ({ page }) => {
    const site = await serve(SITE, subPath);
    let version = 0;
    site.intercept = (path, _request, response) =>
      path.startsWith('other/') && response.end(`version ${version}`);
    const theirs = `workbox-precache-v2-${site.url}other/`;
    await page.goto(`${site.url}other/`);
    await page.evaluate(async (name) => (await caches.open(name)).add('assets/app.js'), theirs);

    await install(page, site);
    expect(await storedFiles(page, theirs)).toEqual(['app.js']);
    await page.goto(`${site.url}other/`);
    for (version of [1, 2]) {
      const text = await page.evaluate(async () => (await fetch('assets/app.js')).text());
      expect(text).toBe(`version ${version}`);
    }
    await site.stop();
  });
}

test("two copies on one origin keep out of each other's caches", async ({ page, site }, info) => {
  site.folder = info.outputPath('origin');
  const copies = ['first', 'second'];
  for (const copy of copies) cpSync(SITE, join(site.folder, copy), { recursive: true });

  for (const copy of copies) {
    await install(page, { url: `${site.url}${copy}/` });
    // An update is what puts the old files aside.
    appendFileSync(join(site.folder, copy, 'sw.js'), '\n// Another version.');
    await page.reload();
    const update = page.getByRole('button', { name: 'Update' });
    await expect(update).toBeVisible({ timeout: 60_000 });
    await Promise.all([page.waitForEvent('load'), update.click()]);
  }
  const owners = await page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const lists = await Promise.all(all.map((cache) => cache.keys()));
    return lists.map((list) => [...new Set(list.map(({ url }) => /first|second/.exec(url)[0]))]);
  });
  expect(owners).toEqual([['first'], ['first'], ['second'], ['second']]);

  await site.stop();
  for (const copy of copies) await board(page, { url: `${site.url}${copy}/` }, 'eagle-low-gate');
});

test("Install shows the browser's own prompt, once it has offered one", async ({ page, site }) => {
  await page.goto(site.url);
  await expect(page.getByRole('button', { name: 'Install' })).toBeVisible();
  await page.evaluate(() => {
    const prompt = async () => (document.title = 'prompted');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await page.getByRole('button', { name: 'Install' }).click();
  await expect(page).toHaveTitle('prompted');
  await page.getByRole('button', { name: 'Install' }).click();
  await expect(page.getByRole('alert')).toContainText('browser’s menu');
});

test('the game asks nothing of any other origin', async ({ context, page, site }) => {
  const origins = new Set();
  context.on('request', (request) => origins.add(new URL(request.url()).origin));
  await install(page, site);
  await board(page, site, 'apollo11-1');
  await fall(page);
  for (const route of ['missions', 'logbook', 'settings', 'lab']) {
    await page.goto(`${site.url}#/${route}`);
    await expect(
      page.getByRole('heading', { name: new RegExp(route, 'i'), level: 1 }),
    ).toBeVisible();
  }
  expect([...origins]).toEqual([new URL(site.url).origin]);
});

test('the policy refuses inline code and other origins', async ({ page, site, errors }) => {
  const other = await serve();
  await page.goto(site.url);
  await page.evaluate((url) => {
    window.refused = [];
    addEventListener('securitypolicyviolation', (event) => {
      window.refused.push(event.effectiveDirective);
    });
    const add = (tag, fields) =>
      document.head.append(Object.assign(document.createElement(tag), fields));
    add('script', { textContent: 'document.title = "inline"' });
    add('script', { src: `${url}sw.js` });
    add('style', { textContent: 'body { display: none }' });
    add('img', { src: `${url}icons/favicon.svg` });
    fetch(url).catch(() => null);
  }, other.url);

  await expect
    .poll(() => page.evaluate(() => window.refused.toSorted()))
    .toEqual(['connect-src', 'img-src', 'script-src-elem', 'script-src-elem', 'style-src-elem']);
  expect(other.sent).toEqual([]);
  await other.stop();
  errors.length = 0;
});
