// The built game in Chromium, Firefox and WebKit: it flies, and gives Node's hashes bit for bit.

import { readFileSync } from 'node:fs';
import { build } from 'vite';
import { decodeLink } from '../../src/replay/link.ts';
import { resimulate } from '../../src/replay/resimulate.ts';
import { hashFlight } from '../../src/sim/hash.ts';
import { ENGINES, launch, serveProbe } from '../support/engines.ts';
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

const probe = (site) =>
  serveProbe(site, {
    'probe.js': ['text/javascript', readFileSync('test/support/probe.js')],
    'ace.js': ['text/javascript', aceProbe],
    'golden.json': ['application/json', GOLDEN],
  }).then((report) => JSON.parse(report));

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
    const died = browser.ended.then((complaints) => `${engine.name} ended early: ${complaints}`);
    expect(await Promise.race([report, died])).toEqual(ALL_WELL);
  });
}
