import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeLink } from '../../../src/replay/link.ts';
import { runToEnd } from '../../../src/replay/recorder.ts';
import { decodeSiteLink } from '../../../src/sites/link.ts';
import { makeSite } from '../../../src/sites/site.ts';
import { readLogbookFile, writeLogbookFile } from '../../../src/storage/logbook-file.ts';
import { openSiteLabels } from '../../../src/storage/site-labels.ts';
import { siteStoreOf } from '../../../src/storage/site-store.ts';
import { NOON } from './logbooks.ts';
import { localStoreOver } from './tabs.ts';

const site = decodeSiteLink(readFileSync('test/fixtures/sites/v1.txt', 'utf8'));
const called = (title) => ({ ...site, title });
const titlesOn = (siteStore) => siteStore.list().map((each) => each.site.title);

function openTab(items = {}, overrides = {}) {
  const { local, problems } = localStoreOver(items, overrides);
  const siteLabels = openSiteLabels(local);
  return { ...siteStoreOf({ local, siteLabels, now: () => NOON }), siteLabels, problems };
}

test('two tabs that edit one draft each keep their own', () => {
  const items = {};
  const [one, other] = [openTab(items), openTab(items)];
  const first = one.saveDraft(called('first'), null);
  other.saveDraft(called('theirs'), first);
  one.saveDraft(called('mine again'), one.saveDraft(called('mine'), first));
  expect(titlesOn(openTab(items))).toEqual(['mine again', 'theirs']);
});

test('a draft that another tab has deleted comes back with the next edit', () => {
  const items = {};
  const first = openTab(items).saveDraft(called('first'), null);
  openTab(items).remove(first.key);
  expect(openTab(items).saveDraft(called('second'), first).key).toBe(first.key);
});

test('a site from a later release is passed over, and never lost', () => {
  const later = { key: 'later', isDraft: true, code: 's9v9-1-x' };
  const items = { 'apollo11.sites': JSON.stringify({ version: 1, value: [later] }) };
  const siteStore = openTab(items);
  siteStore.keep(site);
  expect(titlesOn(siteStore)).toEqual([site.title]);
  expect(JSON.parse(items['apollo11.sites']).value).toContainEqual(later);
});

test('with storage full, drafts last for the visit and the player is told', () => {
  const siteStore = openTab(
    {},
    {
      setItem: () => {
        throw new Error('full');
      },
    },
  );
  siteStore.saveDraft(called('second'), siteStore.saveDraft(called('first'), null));
  expect([titlesOn(siteStore), siteStore.problems[0]]).toEqual([['second'], 'unsaved']);
});

test('a kept site keeps its title however many others are opened', () => {
  const siteStore = openTab();
  siteStore.keep(site);
  for (let targetX = 0; targetX < 250; targetX++)
    siteStore.remember(makeSite(site, { ...site.setup, targetX }));
  expect(siteStore.siteLabels.read()).toHaveLength(201);
  expect(siteStore.siteLabels.read().at(-1).id).toBe(site.setup.mission);
});

test('two sites on one ground are both kept, here and through an import, and neither twice', () => {
  const [here, there] = [openTab(), openTab()];
  for (const title of ['Monday', 'Tuesday', 'Monday']) here.keep(called(title));
  expect(titlesOn(here)).toEqual(['Monday', 'Tuesday']);
  there.keep({ ...called('Tuesday'), setup: { targetX: 0, ...site.setup } });
  expect([there.merge(here.list()), there.merge(here.list())]).toEqual([1, 0]);
  there.remove(there.keyOf(called('Tuesday')));
  expect(there.list().map((each) => each.site)).toEqual([called('Monday')]);
});

test("a flight's link names a site that is new here, and renames nothing", () => {
  const script = decodeLink(readFileSync('test/fixtures/sites/labelled-flight.txt', 'utf8'));
  const siteStore = openTab();
  siteStore.learnLabel(script);
  const label = { ...script.label, title: 'Other' };
  siteStore.learnLabel({ ...script, label });
  siteStore.learnLabel({ ...script, label, setup: { ...script.setup, mission: 'classic' } });
  const { setup, ...expected } = site;
  expect(siteStore.siteLabels.read()).toEqual([{ id: setup.mission, ...expected }]);
});

test('an export carries sites, and importing it twice replaces nothing', () => {
  const phone = openTab();
  const sites = [phone.saveDraft(called('phone'), null)];
  const text = writeLogbookFile({ bestRun: null, flights: [], sites }, { run: null, flights: [] });
  const file = runToEnd(readLogbookFile(JSON.parse(text)));
  phone.saveDraft(called('later'), sites[0]);
  expect([phone.merge(file.sites), phone.merge(file.sites)]).toEqual([1, 0]);
  expect(titlesOn(phone)).toEqual(['later', 'phone']);
  expect(() =>
    runToEnd(readLogbookFile(JSON.parse(text.replace(/-\d+-(?=.{200})/g, '$&x')))),
  ).toThrow('sites.0');
});

test('the first stored sites and the first export with sites still open', () => {
  const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/sites/${name}.json`, 'utf8'));
  const siteStore = openTab(fixture('local-storage'));
  expect(siteStore.list().map((each) => [each.isDraft, each.site])).toEqual([
    [false, site],
    [true, site],
  ]);
  expect(siteStore.siteLabels.read()).toMatchObject([{ id: site.setup.mission, look: 'hadley' }]);
  expect(openTab().merge(runToEnd(readLogbookFile(fixture('logbook'))).sites)).toBe(2);
});
