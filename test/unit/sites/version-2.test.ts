import { readFileSync } from 'node:fs';
import { strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { plainSetup } from '../../../src/screens/editor/presets.ts';
import { add, changeGoal } from '../../../src/sites/edits.ts';
import { setFailure } from '../../../src/sites/failure-edits.ts';
import { formatSite, parseSite } from '../../../src/sites/file.ts';
import { decodeSiteLink, encodeSiteLink } from '../../../src/sites/link.ts';
import { makeSite } from '../../../src/sites/site.ts';
import { openSiteLabels } from '../../../src/storage/site-labels.ts';
import { siteStoreOf } from '../../../src/storage/site-store.ts';
import { localStoreOver } from '../storage/tabs.ts';

const fixture = (name) => readFileSync(`test/fixtures/sites-v2/${name}`, 'utf8');
const parse = (text) => parseSite(strToU8(text));
const FILE = fixture('site.json');
const site = parse(FILE);

test('the file, the link and the stored draft are one site, with its id', () => {
  expect(decodeSiteLink(fixture('site.txt'))).toEqual(site);
  expect(site).toMatchObject({ look: 'pit', setup: { mission: 'site-1inclk11c4aol8' } });
  const { local, problems } = localStoreOver(JSON.parse(fixture('local-storage.json')));
  const siteLabels = openSiteLabels(local);
  const stored = siteStoreOf({ local, siteLabels, now: () => 0 }).list();
  expect(stored.map((each) => each.site)).toEqual([{ ...site, title: 'A draft' }, site]);
  expect([siteLabels.read()[0].look, problems]).toEqual(['pit', []]);
});

test("the pit's look is stored so that an older release can still read every label", () => {
  const items = {};
  const { local } = localStoreOver(items);
  siteStoreOf({ local, siteLabels: openSiteLabels(local), now: () => 0 }).remember(site);
  expect(JSON.parse(items['apollo11.site-labels'])).toMatchObject({
    version: 1,
    value: [{ look: 'tranquility', newLook: 'pit' }],
  });
});

const gated = add(plainSetup(), 'gate', { x: 400, y: 120 }).setup;
test.each([
  ['setup.terrain.rocks', 'hadley', add(gated, 'roof', { x: 400, y: 200 }).setup],
  ['setup.failures', 'hadley', setFailure(gated, 0, 'fuelLeak')],
  ['setup.goals.0.speed', 'hadley', changeGoal(gated, 0, { ...gated.goals[0], speed: 12 })],
  ['the look "pit"', 'pit', gated],
])('%s needs version 2', (field, look, setup) => {
  const made = makeSite({ title: '', briefing: '', look }, setup);
  const [file, link] = [formatSite(made), encodeSiteLink(made)];
  expect([JSON.parse(file).version, link.slice(0, 2)]).toEqual([2, 's2']);
  expect([parse(file), decodeSiteLink(link)]).toEqual([made, made]);
  expect(() => parse(file.replace('"version": 2', '"version": 1'))).toThrow(
    `version should be 2, since ${field} needs it`,
  );
});

test('any other site is still written as version 1', () => {
  const made = makeSite({ title: '', briefing: '', look: 'hadley' }, gated);
  expect(JSON.parse(formatSite(made)).version).toBe(1);
  expect(encodeSiteLink(made)).toMatch(/^s1v2-/);
});

test.each<[string, (setup) => unknown]>([
  [
    'setup.terrain.rocks.1.2.x should be a number from 0 to 800',
    (s) => (s.terrain.rocks[1][2].x = 801),
  ],
  ['setup.terrain.rocks.0.0.height is missing', (s) => delete s.terrain.rocks[0][0].height],
  ['setup.terrain.rocks.0 should have at least 3 corners', (s) => (s.terrain.rocks[0].length = 2)],
  ['setup.failures.0.goal should be a number from 0 to 1', (s) => (s.failures[0].goal = 2)],
  ['setup.failures.0 should have either a time or a goal', (s) => (s.failures[0].time = 2)],
  ['setup.failures.1.value should be a number from 0 to 100', (s) => (s.failures[1].value = -1)],
  ['setup.failures.1.parameter should be "fuelLeak" or', (s) => (s.failures[1].parameter = 'x')],
  ['setup.goals.0.speed should be a number from 1 to 100', (s) => (s.goals[0].speed = 0)],
  ['setup.goals.1.pad should be a number from 0 to 0', (s) => (s.goals[1].pad = 1)],
])('a wrong file is refused, saying %s', (message, spoil) => {
  const data = JSON.parse(FILE);
  spoil(data.setup);
  expect(() => parse(JSON.stringify(data))).toThrow(message);
});
