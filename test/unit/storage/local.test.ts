import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { decodeLink } from '../../../src/replay/link.ts';
import { refly } from '../../../src/replay/refly.ts';

const stored = (value, version = 1) => JSON.stringify({ version, value });
const RUN = { seed: 7, leg: 3, fuel: 41.5, score: 900 };

/** A fresh visit, to a browser that holds these items. */
async function visit(items = {}, { prefers = /$^/, overrides = {} } = {}) {
  vi.stubGlobal('matchMedia', (query) => ({ matches: prefers.test(query) }));
  vi.stubGlobal('localStorage', {
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => (items[key] = value),
    removeItem: (key) => delete items[key],
    ...overrides,
  });
  vi.resetModules();
  return {
    ...(await import('../../../src/storage/local-progress.ts')),
    preferences: await import('../../../src/storage/settings.ts'),
  };
}

function refuse() {
  throw new Error('Refused');
}

afterEach(() => vi.unstubAllGlobals());

test('what version 1 stored opens whole', async () => {
  const items = JSON.parse(readFileSync('test/fixtures/v1/local-storage.json', 'utf8'));
  const valueOf = (name) => JSON.parse(items[`apollo11.${name}`]).value;
  const { preferences, savedRun, savedFlight } = await visit(items);
  expect(preferences.settings).toMatchObject(valueOf('settings'));
  expect(savedRun.read()).toEqual(valueOf('run'));
  expect(savedFlight.read()).toEqual(valueOf('flight'));
  const { flight } = refly(decodeLink(savedFlight.read().link));
  expect(flight.setup.mission).toBe('eagle-low-gate');
  expect(flight.telemetry).toMatchObject({ status: 'flying', tick: 300 });
});

describe('a saved run', () => {
  test('is there on the next visit, until it is cleared', async () => {
    const items = {};
    expect((await visit(items)).savedRun.write(RUN)).toBe(true);
    const { savedRun } = await visit(items);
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
  ])('that reads %s is not used, and is set aside before it is replaced', async (text) => {
    const items = { 'apollo11.run': text };
    const { savedRun } = await visit(items);
    expect(savedRun.read()).toBeNull();
    savedRun.write(RUN);
    expect(Object.values(items)).toEqual([stored(RUN), text]);
  });

  test('never replaces unreadable data that there is no room to set aside', async () => {
    const items = { 'apollo11.run': 'unreadable' };
    const setItem = (key, value) => (key in items ? (items[key] = value) : refuse());
    const { savedRun } = await visit(items, { overrides: { setItem } });
    expect(savedRun.write(RUN)).toBe(false);
    expect(items).toEqual({ 'apollo11.run': 'unreadable' });
  });

  test.each(['getItem', 'setItem'])('lasts for the visit when %s is refused', async (method) => {
    const { savedRun } = await visit({}, { overrides: { [method]: refuse } });
    expect(savedRun.read()).toBeNull();
    expect(savedRun.write(RUN)).toBe(false);
    expect(savedRun.read()).toEqual(RUN);
  });
});

test('a saved flight with no link is not offered', async () => {
  const { savedFlight } = await visit({ 'apollo11.flight': stored({ mode: 'p66' }) });
  expect(savedFlight.read()).toBeNull();
});

describe('settings', () => {
  test('follow the system until the player chooses', async () => {
    const items = {};
    (await visit(items)).preferences.changeSettings({ highContrast: false });
    const { preferences } = await visit(items, { prefers: /motion|contrast/ });
    expect(preferences.settings).toMatchObject({ reducedMotion: true, highContrast: false });
  });

  test.each([
    { volume: 1.1 },
    { controlSize: '1' },
    { units: 'cubits' },
    { slow: 1 },
    { keys: { thrust: 'KeyX' } },
    { learned: [1] },
    { constructor: 1 },
  ])('lose only the bad value in %o', async (bad) => {
    const defaults = (await visit()).preferences.settings;
    const { preferences } = await visit({ 'apollo11.settings': stored({ ...bad, muted: true }) });
    expect(preferences.settings).toEqual({ ...defaults, muted: true });
  });

  test('give a control that was never bound its default keys', async () => {
    const keys = { thrust: ['KeyX'] };
    const { preferences } = await visit({ 'apollo11.settings': stored({ keys }) });
    expect(preferences.settings.keys).toEqual({ ...preferences.DEFAULT_KEYS, ...keys });
  });

  test('keep what another tab, or a later release, has stored', async () => {
    const items = {};
    const { preferences } = await visit(items);
    items['apollo11.settings'] = stored({ units: 'feet', fromTheFuture: 1 });
    preferences.changeSettings({ muted: true });
    expect(items['apollo11.settings']).toBe(
      stored({ units: 'feet', fromTheFuture: 1, muted: true }),
    );
  });

  test('tell a watcher at once and of each change, and learn a hint only once', async () => {
    const { preferences } = await visit();
    const seen: string[][] = [];
    preferences.watchSettings(() => seen.push(preferences.settings.learned));
    preferences.learn('flown');
    preferences.learn('flown');
    expect(seen).toEqual([[], ['flown']]);
  });
});
