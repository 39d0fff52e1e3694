import { describe, expect, test } from 'vitest';
import { runSchema } from '../../../src/storage/schemas.ts';
import { createSettings, DEFAULT_KEYS } from '../../../src/storage/settings.ts';
import { localStoreOver } from './tabs.ts';

const stored = (value, version = 1) => JSON.stringify({ version, value });
const RUN = { seed: 7, leg: 3, fuel: 41.5, score: 900 };

/** A fresh visit, to a browser that holds these items. */
function visit(items = {}, { fromSystem = {}, overrides = {} } = {}) {
  const { local, problems } = localStoreOver(items, overrides);
  return {
    problems,
    savedRun: local.item('run', runSchema),
    preferences: createSettings(local, fromSystem),
  };
}

function refuse() {
  throw new Error('Refused');
}

describe('a saved run', () => {
  test('is there on the next visit, until it is cleared', () => {
    const items = {};
    expect(visit(items).savedRun.write(RUN)).toBe(true);
    const { savedRun } = visit(items);
    expect(savedRun.read()).toEqual(RUN);
    savedRun.write(null);
    expect(items).toEqual({});
  });

  test.each([
    '{"version":1,"val',
    'null',
    stored(RUN, 2),
    stored([]),
    stored({ ...RUN, fuel: 101 }),
    stored({ ...RUN, leg: 0 }),
    stored({ ...RUN, leg: 2.5 }),
    stored({ ...RUN, seed: '7' }),
    stored({ ...RUN, score: null }),
  ])('that reads %s is not used, and is set aside before it is replaced', (text) => {
    const items = { 'apollo11.run': text };
    const { savedRun, problems } = visit(items);
    expect(savedRun.read()).toBeNull();
    savedRun.write(RUN);
    expect(Object.values(items)).toEqual([text, stored(RUN)]);
    expect(problems).toEqual(['unreadable']);
  });

  test('from a newer game is left where that game will look for it', () => {
    const items = { 'apollo11.run': stored(RUN, 2) };
    expect(visit(items).savedRun.read()).toBeNull();
    expect(items).toEqual({ 'apollo11.run': stored(RUN, 2) });
  });

  test('never replaces unreadable data that there is no room to set aside', () => {
    const items = { 'apollo11.run': 'unreadable' };
    const setItem = (key, value) => (key in items ? (items[key] = value) : refuse());
    const { savedRun } = visit(items, { overrides: { setItem } });
    expect(savedRun.write(RUN)).toBe(false);
    expect(items).toEqual({ 'apollo11.run': 'unreadable' });
  });

  test.each(['getItem', 'setItem'])('lasts for the visit when %s is refused', (method) => {
    const { savedRun, problems } = visit({}, { overrides: { [method]: refuse } });
    expect(savedRun.read()).toBeNull();
    expect(savedRun.write(RUN)).toBe(false);
    expect(savedRun.read()).toEqual(RUN);
    savedRun.write({ ...RUN, leg: 4 });
    expect(problems).toEqual(['unsaved', 'unsaved']);
  });
});

describe('settings', () => {
  test('follow the system until the player chooses', () => {
    const items = {};
    visit(items).preferences.change({ highContrast: false });
    const { preferences } = visit(items, {
      fromSystem: { reducedMotion: true, highContrast: true },
    });
    expect(preferences.current).toMatchObject({ reducedMotion: true, highContrast: false });
  });

  test.each([
    { volume: 1.1 },
    { controlSize: '1' },
    { units: 'cubits' },
    { slow: 1 },
    { keys: { thrust: 'KeyX' } },
    { learned: [1] },
    { constructor: 1 },
  ])('lose only the bad value in %o', (bad) => {
    const defaults = visit().preferences.current;
    const { preferences } = visit({ 'apollo11.settings': stored({ ...bad, muted: true }) });
    expect(preferences.current).toEqual({ ...defaults, muted: true });
  });

  test('give a control that was never bound its default keys', () => {
    const keys = { thrust: ['KeyX'] };
    const { preferences } = visit({ 'apollo11.settings': stored({ keys }) });
    expect(preferences.current.keys).toEqual({ ...DEFAULT_KEYS, ...keys });
  });

  test('keep what another tab, or a later release, has stored', () => {
    const items = {};
    const { preferences } = visit(items);
    items['apollo11.settings'] = stored({ units: 'feet', fromTheFuture: 1 });
    preferences.change({ muted: true });
    expect(items['apollo11.settings']).toBe(
      stored({ units: 'feet', fromTheFuture: 1, muted: true }),
    );
  });

  test('tell a watcher at once and of each change, and learn a hint only once', () => {
    const { preferences } = visit();
    const seen: string[][] = [];
    preferences.watch(() => seen.push(preferences.current.learned));
    preferences.learn('flown');
    preferences.learn('flown');
    expect(seen).toEqual([[], ['flown']]);
  });

  test('keep the hints that another tab has learned', () => {
    const items = {};
    const [first, second] = [visit(items), visit(items)];
    for (const hint of ['stick', 'throttle']) first.preferences.learn(hint);
    second.preferences.learn('stick');
    expect(visit(items).preferences.current.learned).toEqual(['stick', 'throttle']);
    expect(second.preferences.current.learned).toContain('stick');
  });
});
