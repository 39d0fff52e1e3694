import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EXERCISES } from '../../../src/exercises/exercises.ts';
import { autopilotPatch } from '../../../src/progress/patches.ts';
import { runToEnd } from '../../../src/replay/recorder.ts';
import { readLogbookFile, writeLogbookFile } from '../../../src/storage/logbook-file.ts';
import { pilotStoreOf } from '../../../src/storage/pilot-store.ts';
import { localStoreOver } from './tabs.ts';

const tab = (items) => pilotStoreOf({ ...localStoreOver(items), now: () => 1 });
const program = (source) => ({ name: '', task: 'classic', source });
const sourcesIn = (store) => store.list().map(({ source }) => source);

test('a pilot is saved over itself, but two tabs that change it each keep their own', () => {
  const items = {};
  const [first, second] = [tab(items), tab(items)];
  const shared = first.save(program('b'), first.save(program('a'), null));
  const own = first.save(program('first'), shared);
  second.save(program('second'), shared);
  first.save(program('first again'), own);
  expect(sourcesIn(tab(items))).toEqual(['first again', 'second']);
});

test('an import adds what is new, and replaces nothing', () => {
  const store = tab({});
  const mine = store.save(program('mine'), null);
  const arriving = [mine, { ...mine, source: 'theirs' }];
  expect([store.merge(arriving), store.merge(arriving)]).toEqual([1, 0]);
  expect(sourcesIn(store)).toEqual(['mine', 'theirs']);
  expect(new Set(store.list().map(({ key }) => key)).size).toBe(2);
});

test('an award gives way only to a better one', () => {
  const store = tab({});
  const granted = ['silver', 'bronze', 'silver', 'gold'].map((award) =>
    store.grant({ mission: 'a', award }),
  );
  expect(granted).toEqual([true, false, false, true]);
  expect(store.awards()).toEqual([{ mission: 'a', award: 'gold' }]);
});

test('every exercise earns the patch, and three gold medals its border', () => {
  const passed = EXERCISES.map(({ id }) => ({ mission: id, award: 'passed' }));
  const medals = ['gold', 'wings', 'silver', 'gold'].map((award, at) => ({
    mission: `${at}`,
    award,
  }));
  const levels = [
    [...passed.slice(1), ...medals],
    [...passed, ...medals.slice(1)],
    [...passed, ...medals],
  ];
  expect(levels.map((awards) => autopilotPatch(awards).level)).toEqual([
    'locked',
    'earned',
    'gold',
  ]);
});

test('a logbook of version 3 opens with its pilots, for ever', () => {
  const data = JSON.parse(readFileSync('test/fixtures/pilots/logbook.json', 'utf8'));
  const { pilots, pilotAwards } = runToEnd(readLogbookFile(data));
  expect(pilots).toMatchObject([
    { name: 'Wobble', source: readFileSync('test/fixtures/pilots/wobble.mjs', 'utf8') },
  ]);
  expect(pilotAwards).toHaveLength(2);
});

test.each([
  [1, { pilots: [], pilotAwards: [] }, []],
  [2, { flights: [{ recording: { link: 'v2-1-a' } }] }, []],
  [3, { pilots: [program('')] }, []],
  [3, { pilotAwards: [{}] }, []],
  [3, { flights: [{ recording: { link: 'v3-1-a' } }] }, []],
  [3, { friends: [{ link: 'v3-1-a' }] }, []],
  [3, { sites: [{ code: 's1v3-1-a' }] }, []],
  [3, {}, [{ script: { version: 3 } }]],
])('an export is of version %i with %j and %j in the air', (version, contents, flights) => {
  const text = writeLogbookFile(
    { bestRun: null, flights: [], ...contents },
    { run: null, flights },
  );
  expect(JSON.parse(text).version).toBe(version);
});
