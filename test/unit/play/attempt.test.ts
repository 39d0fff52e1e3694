// Whole flights through the real cockpits, the reducer and storage, with no screen.

import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { hashFlight, MISSIONS } from '../../../src/engine.ts';
import { MS_PER_DAY } from '../../../src/modes/calendar.ts';
import { school } from '../../../src/modes/school.ts';
import { giveUpAttempt, saveAttempt } from '../../../src/play/attempt.ts';
import { isOutOfDate } from '../../../src/play/plan.ts';
import { savedFlights, playerOf, runToContinue } from '../../../src/progress/progress.ts';
import { bestOnGround, quickestOn, streakAt } from '../../../src/progress/records.ts';
import { CRASH_FUEL_COST, isRunOver } from '../../../src/progress/run.ts';
import { cleanProfile, NOON } from '../storage/logbooks.ts';
import { begin, finish, flyOn, land, latest, openTab, resume } from '../storage/tabs.ts';

// A progress bar needs a page, so long jobs run here without one.
vi.mock('../../../src/game/busy.ts', async () => {
  const { runToEnd } = await import('../../../src/replay/recorder.ts');
  return { withProgress: async (_game, job) => runToEnd(job) };
});

beforeEach(cleanProfile);

const savedRun = (run) => ({ 'apollo11.run': JSON.stringify({ version: 1, value: run }) });
const after = (seconds) => ({ until: (now) => now.time >= seconds });

describe('a flight that is left in the air', () => {
  /** Flies to the end twice from the present moment: once straight on, and once after a reload. */
  async function expectSameEnd(items, tab, attempt) {
    saveAttempt(tab, attempt);
    const reloaded = openTab(items);
    const resumed = await resume(reloaded, latest(reloaded));
    const [{ flight }, { flight: again }] = [attempt.recorder, resumed.recorder];
    expect(again.telemetry).toEqual(flight.telemetry);
    expect(resumed.cockpit.gauges(again.telemetry)).toEqual(
      attempt.cockpit.gauges(flight.telemetry),
    );
    for (const each of [attempt, resumed]) flyOn(each);
    expect([hashFlight(again), again.events, resumed.recorder.assisted]).toEqual([
      hashFlight(flight),
      flight.events,
      attempt.recorder.assisted,
    ]);
    return flight.telemetry;
  }

  it('in Watch at 22 m makes the same landing, with the same hash and events', async () => {
    const items = {};
    const tab = openTab(items);
    const attempt = await begin(tab, '#/fly/eagle-low-gate');
    attempt.cockpit.choose('auto');
    flyOn(attempt, { until: (now) => now.altitude < 22 });
    expect((await expectSameEnd(items, tab, attempt)).status).toBe('landed');
  });

  it('keeps a moved aim point, the P66 lever and the times of the gates', async () => {
    const items = {};
    const tab = openTab(items);
    const attempt = await begin(tab, '#/fly/eagle-high-gate');
    flyOn(attempt, after(20));
    for (const action of ['aimOn', 'aimOn', 'aimBack']) attempt.cockpit.act(action);
    flyOn(attempt, after(130));
    attempt.cockpit.choose('p66');
    tab.hands.reading = { lever: 0.7 };
    flyOn(attempt, after(135));
    tab.hands.reading = {};
    await expectSameEnd(items, tab, attempt);
    expect(attempt.recorder.flight.events.map(({ name }) => name)).toContain('high-gate');
  });

  it.each(MISSIONS.filter(({ id }) => !['eagle-orbit', 'eagle-liftoff'].includes(id)))(
    'in $id goes on as it would have',
    async ({ id }) => {
      const items = {};
      const tab = openTab(items);
      const attempt = await begin(tab, `#/fly/${id}`);
      flyOn(attempt, after(0.5));
      attempt.cockpit.choose('auto');
      flyOn(attempt, after(5));
      expect((await expectSameEnd(items, tab, attempt)).status).not.toBe('flying');
    },
  );

  it('is kept for each mode, and the run has one apart from its races', async () => {
    let time = NOON;
    const tab = openTab({}, { now: () => time++ });
    const addresses = [
      'classic',
      'classic?ghost=autopilot',
      'school-tilt',
      'apollo11-1',
      'daily',
      'eagle-pdi',
      'apollo12-1',
    ];
    for (const address of addresses) await begin(tab, `#/fly/${address}`);
    expect(savedFlights(tab.progress.read()).map(({ address }) => address.slice(6))).toEqual(
      addresses.filter((address) => address !== 'apollo11-1').toReversed(),
    );
  });

  it('is replaced freely up to 45 s, and after that only once it is given up', async () => {
    const tab = openTab();
    for (const seconds of [45, 46]) {
      const attempt = await begin(tab, '#/fly/eagle-pdi');
      flyOn(attempt, after(seconds));
      saveAttempt(tab, attempt);
    }
    await expect(begin(tab, '#/fly/eagle-low-gate')).rejects.toThrow('refused');
    tab.progress.apply({ type: 'flight-given-up', token: latest(tab), fuelLeft: 0 });
    expect((await begin(tab, '#/fly/eagle-low-gate')).token.saveId).toBe(latest(tab).saveId);
  });

  it('stops in one tab once another has gone on with it', async () => {
    const items = {};
    const [first, second] = [openTab(items), openTab(items)];
    const attempt = await begin(first, '#/fly/apollo11-1');
    expect(saveAttempt(second, await resume(second, latest(second)))).toBe(true);
    expect([saveAttempt(first, attempt), giveUpAttempt(first, attempt)]).toEqual([false, false]);
  });
});

describe('a run', () => {
  const AT_SITE_5 = { seed: 1, leg: 5, fuel: 60, score: 900 };

  it('carries its score and fuel to the next site, through a reload', async () => {
    const items = {};
    const tab = openTab(items);
    const { score, fuelUsed } = land(tab, await begin(tab, '#/fly/classic?seed=5'));
    const run = { seed: 5, leg: 2, fuel: expect.closeTo(100 - fuelUsed, 1), score };
    expect(runToContinue(openTab(items).progress.read())).toEqual(run);
  });

  it.each([
    ['a crash', finish],
    ['giving up', giveUpAttempt],
  ])('pays for %s, and flies the same site again', async (_, end) => {
    const tab = openTab(savedRun(AT_SITE_5));
    end(tab, await begin(tab, '#/run'));
    expect(tab.progress.read().run).toEqual({ ...AT_SITE_5, fuel: 60 - CRASH_FUEL_COST });
  });

  it('is moved on by an assisted landing, which adds no points', async () => {
    const tab = openTab(savedRun(AT_SITE_5));
    const attempt = await begin(tab, '#/run');
    attempt.cockpit.choose('auto');
    finish(tab, attempt);
    expect(tab.progress.read().run).toMatchObject({ leg: 6, score: 900 });
  });

  it('cannot start its leg afresh, nor be replaced unasked', async () => {
    const tab = openTab(savedRun(AT_SITE_5));
    await begin(tab, '#/run');
    for (const address of ['#/run', '#/fly/classic?seed=9']) {
      await expect(begin(tab, address)).rejects.toThrow('refused');
    }
    expect(tab.progress.apply({ type: 'run-started', seed: 9, replacing: null })).toBe(false);
    expect(tab.progress.apply({ type: 'run-started', seed: 9, replacing: AT_SITE_5 })).toBe(true);
    expect(latest(tab)).toBeUndefined();
  });

  it('is left alone by a crash in a stale tab, which is still logged', async () => {
    const items = savedRun(AT_SITE_5);
    const [stale, fresh] = [openTab(items), openTab(items)];
    const falling = await begin(stale, '#/run');
    land(fresh, await resume(fresh, latest(fresh)));
    land(fresh, await begin(fresh, '#/run'));
    const { run } = fresh.progress.read();
    finish(stale, falling);
    expect(await stale.progress.sync()).toMatchObject({ run, records: { totals: { flights: 3 } } });
    expect(run.leg).toBe(7);
  });

  it('that could not be saved is saved once there is room, unless another tab has gone on', async () => {
    for (const isOvertaken of [false, true]) {
      const items = savedRun(AT_SITE_5);
      let isFull = true;
      function setItem(key, value) {
        if (isFull) throw new Error('Full');
        items[key] = value;
      }
      const tab = openTab(items, { overrides: { setItem } });
      land(tab, await begin(tab, '#/run'));
      expect(tab.problems).toContain('unsaved');
      isFull = false;
      if (isOvertaken) Object.assign(items, savedRun({ ...AT_SITE_5, leg: 9 }));
      await tab.progress.sync();
      expect(openTab(items).progress.read().run.leg).toBe(isOvertaken ? 9 : 6);
    }
  });

  it('is over after a crash with 10.5 % left', async () => {
    const tab = openTab(savedRun({ ...AT_SITE_5, fuel: 10.5 }));
    finish(tab, await begin(tab, '#/run'));
    expect(isRunOver(tab.progress.read().run)).toBe(true);
    expect(runToContinue(tab.progress.read())).toBeNull();
  });

  it('is many landings on one tank, and its total is the best run', async () => {
    const tab = openTab();
    do land(tab, await begin(tab, '#/run'));
    while (!isRunOver(tab.progress.read().run));
    const { run, records } = await tab.progress.sync();
    expect(run.leg).toBeGreaterThan(10);
    expect(records.bestRun).toMatchObject({ score: run.score, legs: run.leg - 1 });
  });
});

describe('records', () => {
  it('count a result that another tab wrote over before the logbook had it', async () => {
    const items = {};
    const [tab, other] = [openTab(items), openTab(items)];
    land(tab, await begin(tab, '#/fly/apollo11-1'));
    // The other tab has yet to hear of that write when its own flight ends.
    delete items['apollo11.unlogged'];
    land(other, await begin(other, '#/fly/apollo12-1'));
    await other.progress.sync();
    const { records } = await tab.progress.sync();
    expect([...records.missions.keys()].toSorted()).toEqual(['apollo11-1', 'apollo12-1']);
  });

  it.each([
    ["another day's daily", 'daily?seed=20260701'],
    ['a start on other fuel', 'classic?seed=5&set=start.fuel=10'],
    ['other gravity', 'classic?seed=5&set=gravity=1.7'],
  ])('are not set by %s', async (_, address) => {
    const tab = openTab();
    const { status, mission } = land(tab, await begin(tab, `#/fly/${address}`));
    const { records, run } = await tab.progress.sync();
    expect([status, run, records.missions.size, streakAt(records, NOON)]).toEqual([
      'landed',
      null,
      0,
      0,
    ]);
    expect(quickestOn(records, { mission, seed: 20260720, leg: 1 })).toBeUndefined();
    expect(bestOnGround(records, { mission: 'classic', seed: 5, leg: 1 })).toBeUndefined();
  });

  it("give a ghost that leaves the race's own start alone", async () => {
    const tab = openTab();
    finish(tab, await begin(tab, '#/fly/classic?seed=5'));
    land(tab, await begin(tab, '#/run'));
    const { plan } = await begin(tab, '#/fly/classic?seed=5&ghost=best');
    expect([plan.ghost.at(0).fuel, plan.setup.start.fuel]).toEqual([100 - CRASH_FUEL_COST, 100]);
  });

  it('count a daily that lifted off on its day, however long it was paused', async () => {
    let time = NOON;
    const tab = openTab({}, { now: () => time });
    await begin(tab, '#/fly/daily');
    time += MS_PER_DAY;
    land(tab, await resume(tab, latest(tab)));
    expect(streakAt((await tab.progress.sync()).records, time)).toBe(1);
  });

  it('survive a page that closes before the logbook has them', async () => {
    const items = {};
    const tab = openTab(items);
    const { score } = land(tab, await begin(tab, '#/fly/apollo11-1'));
    for (const other of [openTab(items), tab]) {
      const { records, unlogged } = await other.progress.sync();
      expect([
        records.totals.flights,
        records.missions.get('apollo11-1').best.score,
        unlogged,
      ]).toEqual([1, score, []]);
    }
  });
});

it("the daily's address goes out of date at midnight, unless it names its day", async () => {
  const tab = openTab();
  const isStale = async (address, time) => isOutOfDate((await begin(tab, address)).plan, time);
  expect(await isStale('#/fly/daily', NOON + MS_PER_DAY / 2 - 1)).toBe(false);
  expect(await isStale('#/fly/daily', NOON + MS_PER_DAY / 2)).toBe(true);
  expect(await isStale('#/fly/daily?seed=20260720', NOON + MS_PER_DAY)).toBe(false);
});

it('school offers its next lesson until it is finished, or skipped', async () => {
  const offered = (tab) => school.next(playerOf(tab.progress.read()));
  const pupil = openTab();
  finish(pupil, await begin(pupil, '#/fly/school-throttle'));
  for (const { id } of school.missions.slice(0, 3)) {
    expect(offered(pupil)).toBe(id);
    land(pupil, await begin(pupil, `#/fly/${id}`));
  }
  expect(offered(pupil)).toBeUndefined();

  const skipper = openTab();
  finish(skipper, await begin(skipper, '#/fly/classic'));
  expect(offered(skipper), 'after a crash').toBe('school-throttle');
  land(skipper, await begin(skipper, '#/run'));
  expect(offered(skipper)).toBeUndefined();
});

describe('what was stored', () => {
  const fixture = (path) => JSON.parse(readFileSync(`test/fixtures/${path}.json`, 'utf8'));

  it('by version 1 opens whole', async () => {
    const items = fixture('v1/local-storage');
    const [settings, run] = ['settings', 'run'].map(
      (name) => JSON.parse(items[`apollo11.${name}`]).value,
    );
    openTab(items);
    const tab = openTab(items);
    expect(tab.settings.current).toEqual({
      ...settings,
      callSign: '',
      music: 0.8,
      voice: false,
      paint: 'foil',
    });
    expect([tab.progress.read().run, items['apollo11.flight'], tab.problems]).toEqual([
      run,
      undefined,
      [],
    ]);
    const { recorder, cockpit } = await resume(tab, latest(tab));
    expect(recorder.flight.setup.mission).toBe('eagle-low-gate');
    expect(recorder.flight.telemetry).toMatchObject({ status: 'flying', tick: 300 });
    expect(cockpit.choices).toEqual([[0, 'p66']]);
  });

  it('by version 2 opens whole', async () => {
    const { localStorage: items, shown } = fixture('v2/local-storage');
    const tab = openTab(items);
    const progress = await tab.progress.sync();
    const resumed = await Promise.all(savedFlights(progress).map((saved) => resume(tab, saved)));
    expect(resumed.map(({ recorder }) => hashFlight(recorder.flight))).toEqual(shown.hashes);
    expect([progress.run, progress.records.totals.flights, tab.problems]).toEqual([
      shown.run,
      1,
      [],
    ]);
  });

  it.each(['{"mode":"p66"}', '{"link":"v1-4-abcd00000000","mode":"p66"}'])(
    'as the flight %s is spoken of once, and set aside',
    (value) => {
      const text = `{"version":1,"value":${value}}`;
      const items = { 'apollo11.flight': text };
      expect([openTab(items).problems, openTab(items).problems]).toEqual([['unreadable'], []]);
      expect([Object.values(items), latest(openTab(items))]).toEqual([[text], undefined]);
    },
  );
});
