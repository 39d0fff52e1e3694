// Writing a pilot in the browser: the code screen, the sandbox in its worker, and the class page.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { pilotAddress } from '../../src/exercises/link.ts';
import { PROGRAMS } from '../../src/exercises/programs.ts';
import { editor, flyHundred, flyOnce, openCode, QUIET, SLOW, writeCode } from '../support/code.ts';
import { ENGINES, launch, serveProbe } from '../support/engines.ts';
import { expect, flightWaiting, PORTRAIT, test } from '../support/game.ts';
import { install } from '../support/phone.ts';
import { button, download, dropFile, notices, pickFile, screen } from '../support/player.ts';

test.use({ ...QUIET, serviceWorkers: 'block' });

const WOBBLE = 'test/fixtures/pilots/wobble.mjs';
const WOBBLE_LINK = readFileSync('test/fixtures/pilots/wobble.txt', 'utf8').trim();
const EXAMPLE = readFileSync('examples/pilot.js', 'utf8');
/** The body is on line 2. */
const eachStep = (body) =>
  `export default () => () => {\n${body}\nreturn { throttle: 0, turn: 0 };\n};`;

const command = (...args) =>
  JSON.parse(
    execFileSync(process.execPath, ['dist-node/apollo11.js', ...args, '--json'], {
      encoding: 'utf8',
    }),
  );
const hashByCommand = (file) => command('fly', 'exercise-1', '--pilot', file, '--sandbox').hash;

test.describe('installed', () => {
  test.use({ serviceWorkers: 'allow', permissions: ['clipboard-read', 'clipboard-write'] });

  test('offline, by keyboard: an exercise is solved and shared, and flies the same elsewhere', async ({
    page,
    context,
    browser,
    site,
  }) => {
    await install(page, site);
    await context.setOffline(true);
    await page.getByRole('link', { name: 'Code' }).press('Enter');
    await page.getByRole('link', { name: 'Come down alive' }).press('Enter');
    await expect(page.getByRole('heading', { level: 1, name: 'Come down alive' })).toBeFocused();

    for (const key of ['Tab', 'Tab', 'ArrowDown', 'ArrowDown', 'ArrowDown'])
      await page.keyboard.press(key);
    await page.keyboard.type('if (vy < -2) throttle = 1;');
    await page.keyboard.press('Tab');
    await expect(button(page, 'Fly')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(page.locator('#announcer')).toContainText('Landed', SLOW);
    await expect(page.locator('.plotted .legend')).toHaveText('vy');
    await expect(page.locator('.plotted > * > svg .line-0')).toHaveAttribute('d', /(L[^L]+){50}/);
    const hash = await page.locator('[data-hash]').getAttribute('data-hash');

    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect(page.locator('[data-landed]')).toHaveAttribute('data-landed', '100', SLOW);
    await expect(button(page, 'Next')).toBeVisible();

    await button(page, 'Share').press('Enter');
    await page.keyboard.type('Ada\n');
    await expect(notices(page)).toContainText('copied');
    const [url] = /http\S+/.exec(await page.evaluate(() => navigator.clipboard.readText()));
    await button(page, 'More').press('Enter');
    const file = await download(page, () => button(page, 'Save file').press('Enter'));
    expect(hashByCommand(file.path)).toBe(hash);

    const clean = await browser.newPage({ ...QUIET, serviceWorkers: 'block' });
    const workers = [];
    clean.on('worker', (worker) => workers.push(worker.url()));
    await clean.goto(url);
    await expect(screen(clean, 'code')).toContainText(/From .Ada/);
    expect(workers.join()).not.toContain('pilot');
    expect(await flyOnce(clean)).toBe(hash);
    expect(workers.join()).toContain('pilot');
    await clean.close();

    await page.goto(`${site.url}#/logbook`);
    await expect(page.getByRole('link', { name: /^Autopilot/ })).toContainText('1/8');
  });
});

/** Runs in the page, which has no driver in Firefox or WebKit. */
const PROBE = `
  const found = (selector) => new Promise(function look(done) {
    const element = document.querySelector(selector);
    if (element) done(element);
    else setTimeout(look, 50, done);
  });
  (await found('.code-actions .primary')).click();
  const outcome = await found('[data-hash], .fault:not(:empty)');
  fetch('report', { method: 'POST', body: outcome.dataset.hash ?? outcome.textContent });`;

const probe = (site) => serveProbe(site, { 'probe.js': ['text/javascript', PROBE] });

test.describe('a pilot that uses Math.sin and Math.random gives the command’s hash', () => {
  let browser = null;
  test.afterEach(() => browser?.close());

  test('in Chromium', async ({ page, site }) => {
    const report = probe(site);
    await page.goto(site.url + WOBBLE_LINK);
    expect(await report).toBe(hashByCommand(WOBBLE));
  });

  for (const engine of ENGINES) {
    test(`in ${engine.name}`, async ({ site }, info) => {
      const report = probe(site);
      browser = launch(engine, site.url + WOBBLE_LINK, info.outputPath('home'));
      const died = browser.ended.then((complaints) => `${engine.name} ended early: ${complaints}`);
      expect(await Promise.race([report, died])).toBe(hashByCommand(WOBBLE));
    });
  }
});

test('a bad pilot is stopped with its line, and the code and the page go on', async ({
  page,
  site,
}) => {
  await openCode(page, site, 'exercise-1');
  for (const [body, message] of [
    ['while (true) {}', /^Line 2: It took too long/],
    ['const f = () => f() + 1; f();', /^Line 2: A function called itself/],
    ['const all = []; for (;;) all.push(new ArrayBuffer(1e6));', /^Line 2: It filled its memory/],
    ['for (;;) console.log("<b>again</b>");', /^Line 2: It took too long/],
    ['const spin = async () => { for (;;); }; for (;;) spin();', /^It took too long/],
    ['return "north";', /It returned: "north"$/],
    ['fetch("/");', /^Line 2: Nothing is called fetch\./],
    ['if (1) {', /^The code ends too soon/],
    ['const a = 1;\na = 2', /^Line 2: To change a,/],
    ['vy;', /add it to the names/],
    ['let a = 0; const a = 1;', /made already/],
    [
      'console.log("<b>hello</b>"); throw new Error("<b>bold</b>");',
      /^Line 2: Error: <b>bold<\/b>$/,
    ],
  ]) {
    await writeCode(page, eachStep(body));
    await button(page, 'Fly').click();
    await expect(page.getByRole('alert'), body).toHaveText(message, SLOW);
    await expect(editor(page)).toContainText(body.split('\n')[0]);
  }
  await expect(page.locator('.cm-fault')).toContainText('throw');
  await expect(page.getByRole('group', { name: 'Printed' })).toHaveText('0.00 <b>hello</b>');
});

test('a pass clears the last crash away, and Back from the next exercise finds the list', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/code`);
  await page.getByRole('link', { name: /Come down alive/ }).click();
  await button(page, 'Fly').click();
  await expect(page.locator('.flight-view')).toContainText('Too fast', SLOW);
  for (const name of ['Hint', 'Hint', 'Solution', 'Use it']) await button(page, name).click();
  expect(await flyHundred(page)).toBe(100);
  await expect(page.locator('.flight-view')).not.toContainText('Too fast');
  await button(page, 'Next').click();
  await expect(page.getByRole('heading', { name: 'Hold a sink rate' })).toBeVisible();
  await button(page, 'Back').click();
  await expect(page.locator('[data-screen=exercises]')).toBeVisible();
});

test('failures are grouped, a square opens its flight, and a test can be stopped', async ({
  page,
  site,
}) => {
  await openCode(page, site, 'exercise-1');
  expect(await flyHundred(page)).toBe(0);
  await expect(button(page, '100 × Too fast')).toBeVisible();
  await button(page, 'Site 1: Too fast').press('ArrowRight');
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => window.apollo11.briefing().seed === 2);

  // It thinks on every step, so a hundred sites would take minutes.
  await writeCode(page, eachStep('for (let n = 0; n < 9000; n++);'));
  await button(page, 'Fly 100 sites').click();
  await button(page, 'Site 1: Too fast').waitFor(SLOW);
  await button(page, 'Stop').click();
  await expect
    .poll(() => page.workers().filter((each) => each.url().includes('pilot')))
    .toEqual([]);
  await expect(page.locator('[data-landed]')).toHaveCount(0);
});

test('hints end in a solution, and taking it can be undone', async ({ page, site }) => {
  await openCode(page, site, 'exercise-4');
  await editor(page).pressSequentially('// mine\n');
  for (const name of ['Hint', 'Hint', 'Solution', 'Use it']) await button(page, name).click();
  await expect(editor(page)).toContainText('0.05 * spin');
  await button(page, 'Undo').click();
  await expect(editor(page)).toContainText('// mine');
});

test('code survives a reload, two tabs, and an export to another browser', async ({
  page,
  context,
  browser,
  site,
}) => {
  await openCode(page, site, 'classic');
  await writeCode(page, '// shared');
  const other = await context.newPage();
  await openCode(other, site, 'classic');
  await writeCode(page, '// first');
  await expect.poll(() => other.evaluate(() => localStorage['apollo11.pilots'])).toContain('first');
  await writeCode(other, '// second');
  await expect(notices(other)).toContainText('Both versions');
  for (const [tab, source] of [
    [page, '// first'],
    [other, '// second'],
  ]) {
    await tab.reload();
    await expect(editor(tab)).toHaveText(source);
  }

  await other.goto(`${site.url}#/logbook`);
  const { text } = await download(other, () => button(other, 'Export').click());
  const clean = await browser.newPage({ ...QUIET, serviceWorkers: 'block' });
  await clean.goto(`${site.url}#/logbook`);
  await pickFile(clean, 'Import', text);
  await expect(notices(clean)).toContainText('Pilots added: 2');
  await openCode(clean, site, 'classic');
  await expect(editor(clean)).toHaveText('// second');
  await clean.close();
});

test('a dropped pilot flies a mission for a medal of its own, and can be raced', async ({
  page,
  site,
}) => {
  await openCode(page, site, 'school-both');
  await dropFile(page, `\ufeff${EXAMPLE.replaceAll('\n', '\r\n')}`, '<b>Ada<b>.js');
  await expect(page.locator('.overline')).toHaveText('<b>Ada<b>');
  await button(page, 'More').click();
  await page.getByLabel('Flies').selectOption('apollo11-1');
  await button(page, 'Open').click();
  await page.waitForFunction(() => window.apollo11.briefing()?.mission === 'apollo11-1');
  expect(await flyOnce(page)).toBe(
    command('fly', 'apollo11-1', '--pilot', 'examples/pilot.js').hash,
  );

  // Unchanged, it is someone else's.
  expect(await page.evaluate(() => localStorage['apollo11.pilot-awards'])).toBeUndefined();
  await editor(page).press('Enter');
  await flyOnce(page);
  await page.goto(`${site.url}#/code`);
  await expect(page.locator('a[href="#/code/apollo11-1"] .medal')).toBeAttached();
  await page.getByRole('link', { name: /^<b>Ada/ }).click();
  await button(page, 'More').click();
  await button(page, 'Race the pilot').click();
  await expect(screen(page, 'code')).toBeHidden(SLOW);
  await flightWaiting(page);
  await expect(page.locator('#flight')).toContainText('Racing the pilot');
  await page.goto(`${site.url}#/flights`);
  await expect(screen(page, 'flights')).toContainText('None yet');
});

test.describe('in Germany', () => {
  test.use({ locale: 'de-DE' });

  test('a class is ranked from links and files, and saved with decimal commas', async ({
    page,
    site,
  }) => {
    const flown = (mission, pilot) => command('fly', mission, '--pilot', pilot, '--link').link;
    const stuck = { name: '', task: 'classic', source: eachStep('while (true) {}') };
    await page.goto(`${site.url}#/class`);
    await screen(page, 'class').waitFor();
    await dropFile(page, command('site', 'apollo11-1').link, 'exercise.txt');
    await expect(notices(page)).toContainText('The exercise is now');
    await page.getByLabel('Sites for each pilot').fill('3');
    await page.getByLabel('First seed').fill('77');
    const links = [
      `${pilotAddress(stuck)}?by=Bo`,
      `${flown('apollo11-1', 'auto')}?by=Cy`,
      `${flown('apollo11-1', 'ace')}?by=Di`,
      `${flown('apollo11-2', 'ace')}?by=Ed`,
      WOBBLE_LINK.slice(0, 80),
    ];
    await page.getByRole('textbox').fill(links.map((link) => site.url + link).join('\n'));
    await button(page, 'Add').click();
    await dropFile(page, EXAMPLE, 'Ada.mjs');
    await expect(screen(page, 'class')).toContainText('6 of 6 checked', SLOW);

    await page.getByRole('link', { name: 'Ada' }).click();
    await page.waitForFunction(() => window.apollo11.briefing()?.seed === 77);
    await page.goBack();
    const { text } = await download(page, () => button(page, 'Save CSV').click());
    expect(text.trim().split('\r\n').slice(1)).toEqual([
      expect.stringMatching(/^pilot;1;Ada;Ada.mjs;3;3;\d+,\d+;\d+,\d+;$/),
      expect.stringMatching(/^pilot;;Bo;Line 1;;3;;;"Line 2: It took too long/),
      expect.stringMatching(/^flight;1;Di;Line 3;1;1;\d+,\d+;/),
      expect.stringMatching(/^flight;2;Cy;/),
      expect.stringMatching(/^flight;;Ed;.*Not this exercise/),
      expect.stringMatching(/^unreadable;;Line 5;.*cut short/),
    ]);
  });
});

test.describe('on a phone', () => {
  test.use({ ...PORTRAIT, ...QUIET });

  test('code and flight take turns, and each page meets WCAG 2.2 AA', async ({ page, site }) => {
    async function expectAccessible() {
      const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
      const { violations } = await new AxeBuilder({ page })
        .withTags(tags)
        .setLegacyMode()
        .analyze();
      expect(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ).toEqual([]);
    }
    await openCode(page, site, 'exercise-2');
    await writeCode(page, PROGRAMS['exercise-1'].starter);
    for (const name of ['Hint', 'More']) await button(page, name).tap();
    await expectAccessible();
    await button(page, 'More').tap();
    await flyOnce(page);
    await flyHundred(page);
    await expect(editor(page)).toBeHidden();
    await expectAccessible();
    await button(page, 'Code').tap();
    await expect(editor(page)).toBeVisible();

    await button(page, 'Back').tap();
    await screen(page, 'exercises').waitFor();
    await expectAccessible();
    await page.getByRole('link', { name: 'Class', exact: true }).tap();
    await page.getByLabel('Sites for each pilot').fill('1');
    await dropFile(page, WOBBLE_LINK, 'Ada.txt');
    await expect(screen(page, 'class')).toContainText('1 of 1 checked', SLOW);
    await expectAccessible();
  });
});
