// The built game in Chromium, Firefox and WebKit: it flies, and gives Node's hashes bit for bit.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { build } from 'vite';
import { decodeLink } from '../../src/replay/link.ts';
import { resimulate } from '../../src/replay/resimulate.ts';
import { hashFlight } from '../../src/sim/hash.ts';
import { ENGINES, launch } from '../support/engines.ts';
import { expect, test } from '../support/game.ts';

const GOLDEN = readFileSync('test/fixtures/v1/golden.json', 'utf8');
const flights = JSON.parse(GOLDEN);
const ALL_WELL = {
  errors: [],
  flight: {
    status: 'flying',
    leansRight: true,
    pushesRight: true,
    burns: true,
    draws: true,
    hasScenery: true,
  },
  hashes: Object.fromEntries(flights.map(({ name, hash }) => [name, hash])),
  ace: JSON.parse(readFileSync('test/fixtures/ace.json', 'utf8')).map(({ hash }) => hash),
  setups: JSON.parse(readFileSync('test/fixtures/v3/setups.json', 'utf8')).map(({ id }) => id),
  verified: Object.fromEntries(
    ['v2/rescue', 'v2/pass', 'v2/eagle-docking', 'v3/cave', 'v3/failure'].flatMap((path) => {
      const { hash } = JSON.parse(readFileSync(`test/fixtures/${path}.json`, 'utf8')).result;
      return ['json', 'txt'].map((kind) => [`${path.slice(3)}.${kind}`, hash]);
    }),
  ),
};
let aceProbe = '';
test.beforeAll(async () => {
  // The file of a whole flight home is large, so only its link is kept.
  ALL_WELL.verified['eagle-liftoff.txt'] = hashFlight(
    resimulate(decodeLink(readFileSync('test/fixtures/v2/eagle-liftoff.txt', 'utf8'))).flight,
  );

  const lib = { entry: 'test/support/ace-probe.ts', formats: ['es'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { lib, write: false },
  });
  aceProbe = output[0].code;
});

/** Serves the game with the probe in its page, and gives the probe's report. */
function probe(site) {
  const page = readFileSync(join(site.folder, 'index.html'), 'utf8');
  const files = {
    'index.html': [
      'text/html',
      page.replace('<script', '<script type="module" src="probe.js"></script><script'),
    ],
    'probe.js': ['text/javascript', readFileSync('test/support/probe.js')],
    'ace.js': ['text/javascript', aceProbe],
    'golden.json': ['application/json', GOLDEN],
  };
  return new Promise((reported) => {
    site.intercept = (path, request, response) => {
      if (path === 'report') reported(json(request).finally(() => response.end()));
      else if (path in files)
        response.setHeader('content-type', files[path][0]).end(files[path][1]);
      else return false;
      return true;
    };
  });
}

test('Node gives the golden hashes, one from orbit among them', () => {
  const scripts = flights.map(({ link }) => decodeLink(link));
  expect(scripts.map(({ setup }) => setup.mission)).toContain('eagle-orbit');
  const hashes = scripts.map((script) => hashFlight(resimulate(script).flight));
  expect(hashes).toEqual(Object.values(ALL_WELL.hashes));
});

test('Chromium flies the game and gives the golden hashes', async ({ page, site }) => {
  const report = probe(site);
  await page.goto(site.url);
  expect(await report).toEqual(ALL_WELL);
});

let browser = null;
// Not in the test itself, which never gets to its end if it times out.
test.afterEach(() => browser?.close());

for (const engine of ENGINES) {
  test(`${engine.name} flies the game and gives the golden hashes`, async ({ site }, info) => {
    const report = probe(site);
    browser = launch(engine, site.url, info.outputPath('home'));
    if (!browser) {
      const missing = `${engine.name} is not installed (on Debian: ${engine.packages}).`;
      if (process.env.CI) throw new Error(`${missing} CI requires it.`);
      console.warn(`LEFT OUT: the test in ${engine.name}. ${missing}`);
      test.skip();
    }
    const died = browser.ended.then((complaints) => `${engine.name} ended early: ${complaints}`);
    expect(await Promise.race([report, died])).toEqual(ALL_WELL);
  });
}
