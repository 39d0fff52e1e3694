// Two tabs do things in any order. Nothing earned is ever lost, and nothing is gained by leaving.

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dailySeed, MS_PER_DAY } from '../../../src/modes/calendar.ts';
import {
  flightIn,
  isAtStake,
  NO_PROGRESS,
  RUN_SLOT,
  runAtStake,
  slotOf,
  SLOTS,
} from '../../../src/progress/progress.ts';
import { streakAt } from '../../../src/progress/records.ts';
import { conflictOf, reduce } from '../../../src/progress/reduce.ts';
import { CRASH_FUEL_COST, isRunOver, startRun } from '../../../src/progress/run.ts';
import { newId } from '../../../src/storage/schemas.ts';
import { cleanProfile, NOON } from '../storage/logbooks.ts';
import { openTab } from '../storage/tabs.ts';

const BURN_A_SECOND = 0.7;

function createBrowser() {
  cleanProfile();
  const items = {};
  const browser = { time: NOON, flights: 0, results: [], bestRun: 0, tabs: [], open };
  function open() {
    return { ...openTab(items, { now: () => browser.time }), flight: null };
  }
  browser.tabs.push(open(), open());
  return browser;
}

/** A made-up flight. Its `script` is only its name, the seed and the fuel left. */
function newFlight(browser, mission, run) {
  const seed = run?.seed ?? dailySeed(browser.time);
  const script = { name: ++browser.flights, seed, fuel: run?.fuel ?? 100 };
  return {
    mission,
    run,
    saveId: null,
    began: browser.time,
    seconds: 0,
    script,
    address: null,
    choices: [],
    lever: null,
  };
}

/** A tab whose save is refused gives its flight up, as the game does. */
function save(browser, tab, seconds) {
  const token = tab.flight;
  const fuel = Math.max(0, token.script.fuel - seconds * BURN_A_SECOND);
  const flight = {
    ...token,
    seconds: token.seconds + seconds,
    script: { ...token.script, fuel },
    at: browser.time,
    saveId: newId(browser.time),
  };
  tab.flight = tab.progress.apply({ type: 'flight-saved', token, flight }) ? flight : null;
}

function end(browser, tab, landed, points) {
  const token = tab.flight;
  const result = {
    id: newId(browser.time),
    mission: token.mission,
    seed: token.script.seed,
    leg: token.run?.leg ?? 1,
    at: browser.time,
    status: landed ? 'landed' : 'crashed',
    reason: landed ? null : 'sink',
    score: landed ? 50 + points : 0,
    stars: [landed, landed && points % 2 === 0, landed && points % 3 === 0],
    seconds: token.seconds,
    fuelUsed: 1,
    assisted: false,
    custom: false,
  };
  browser.results.push(result);
  tab.progress.apply({
    type: 'flight-ended',
    token,
    result,
    link: '',
    fuelLeft: token.script.fuel,
  });
  tab.flight = null;
}

const isBegun = (tab) => Boolean(tab.flight?.saveId);

/** Each takes the browser, one of its tabs and a number from 0 to 99. */
const LEAVING = {
  openMission(browser, tab, n) {
    tab.flight = newFlight(browser, ['daily', 'apollo11-1', 'apollo12-1', 'classic'][n % 4], null);
  },
  openNewRun: (browser, tab, n) => (tab.flight = newFlight(browser, 'classic', startRun(n))),
  continueRun(browser, tab) {
    const progress = tab.progress.read();
    tab.flight =
      flightIn(progress, RUN_SLOT) ?? newFlight(browser, 'classic', progress.run ?? startRun(1));
  },
  resume: (_, tab, n) => (tab.flight = flightIn(tab.progress.read(), SLOTS[n % SLOTS.length])),
  exit: (_, tab) => (tab.flight = null),
  reload: (browser, tab) => (browser.tabs[browser.tabs.indexOf(tab)] = browser.open()),
  midnight: (browser) => (browser.time += MS_PER_DAY),
  sync: (_, tab) => tab.progress.sync(),
};
const FLYING = {
  flyAndPause: (browser, tab, n) => tab.flight && save(browser, tab, 1 + (n % 50)),
  land: (browser, tab, n) => isBegun(tab) && end(browser, tab, true, n),
  crash: (browser, tab) => isBegun(tab) && end(browser, tab, false, 0),
  retry(_, tab) {
    if (!isBegun(tab)) return;
    tab.progress.apply({
      type: 'flight-given-up',
      token: tab.flight,
      fuelLeft: tab.flight.script.fuel,
    });
    tab.flight = null;
  },
  agreeToNewRun(_, tab, seed) {
    tab.progress.apply({ type: 'run-started', seed, replacing: tab.progress.read().run });
  },
};

function checkRun(name, before, { run }, inHand) {
  const was = runAtStake(before);
  if (!was || was.leg === 1 || name === 'agreeToNewRun') return;
  const leg = flightIn(before, RUN_SLOT);
  const endsItsLeg =
    ['land', 'crash', 'retry'].includes(name) && leg && inHand?.saveId === leg.saveId;
  if (!endsItsLeg) return expect(run).toEqual(was);
  const cost = name === 'land' ? 0 : CRASH_FUEL_COST;
  expect(run.fuel).toBeCloseTo(Math.max(0, leg.script.fuel - cost), 1);
  expect([run.leg - was.leg, Math.sign(run.score - was.score)]).toEqual(
    name === 'land' ? [1, 1] : [0, 0],
  );
}

/** A long flight, or a leg with points at stake, only goes forward until its own tab ends it. */
function checkFlights(name, before, after, inHand) {
  for (const slot of SLOTS) {
    const was = flightIn(before, slot);
    if (!was || !(isAtStake(was) || was.run?.leg > 1)) continue;
    const now = flightIn(after, slot);
    const isMeant = name === 'agreeToNewRun' ? slot === RUN_SLOT : inHand?.saveId === was.saveId;
    if (!isMeant || name in LEAVING) expect(now).toEqual(was);
    else if (now)
      expect([now.script.name, now.seconds > was.seconds]).toEqual([was.script.name, true]);
  }
}

async function checkRecords(browser) {
  const { records } = await browser.open().progress.sync();
  const landings = browser.results.filter(({ status }) => status === 'landed');
  expect(records.totals).toMatchObject({
    flights: browser.results.length,
    landings: landings.length,
  });
  expect(records.bestRun?.score ?? 0).toBe(browser.bestRun);

  const isOnItsDay = ({ seed, at }) => seed === dailySeed(at);
  for (const mission of ['daily', 'apollo11-1', 'apollo12-1', 'classic']) {
    const own = landings.filter(
      (each) => each.mission === mission && (mission !== 'daily' || isOnItsDay(each)),
    );
    const held = records.missions.get(mission);
    expect(held?.best.score ?? -Infinity).toBe(Math.max(...own.map(({ score }) => score)));
    expect(held?.stars ?? [false, false, false]).toEqual(
      [0, 1, 2].map((star) => own.some(({ stars }) => stars[star])),
    );
  }
  const days = new Set(
    landings.filter((each) => each.mission === 'daily' && isOnItsDay(each)).map(({ seed }) => seed),
  );
  const landedOn = (ago) => days.has(dailySeed(browser.time - ago * MS_PER_DAY));
  let ago = landedOn(0) ? 0 : 1;
  const from = ago;
  while (landedOn(ago)) ago++;
  expect(streakAt(records, browser.time)).toBe(ago - from);
}

it('nothing earned is lost, and nothing is gained by leaving', async () => {
  const actions = { ...LEAVING, ...FLYING };
  // Flights are favoured, or few sequences would get far enough to have anything to lose.
  const names = [
    ...Object.keys(actions),
    ...Array(5).fill('flyAndPause'),
    ...Array(3).fill('land'),
    ...Array(3).fill('continueRun'),
    'openMission',
  ];
  const step = fc.tuple(fc.constantFrom(...names), fc.constantFrom(0, 0, 1), fc.nat(99));
  const met = new Set<string>();

  const property = fc.asyncProperty(
    fc.array(step, { minLength: 80, maxLength: 160 }),
    async (steps) => {
      const browser = createBrowser();
      const stored = () => browser.tabs[0].progress.read();
      for (const [name, index, n] of steps) {
        browser.time++;
        const tab = browser.tabs[index];
        const [before, inHand] = [stored(), tab.flight];
        await actions[name](browser, tab, n);
        const after = stored();
        if (name in LEAVING)
          expect([after.run, after.inTheAir]).toEqual([before.run, before.inTheAir]);
        checkRun(name, before, after, inHand);
        checkFlights(name, before, after, inHand);
        browser.bestRun = Math.max(browser.bestRun, after.run?.score ?? 0);

        if (name === 'flyAndPause' && inHand && !tab.flight)
          met.add(`refused ${slotOf(inHand) === RUN_SLOT ? 'leg' : 'flight'}`);
        if (after.run && isRunOver(after.run)) met.add('run over');
        if (after.run?.leg > 3) met.add('long run');
      }
      await checkRecords(browser);
      if (streakAt((await browser.open().progress.sync()).records, browser.time) > 0)
        met.add('streak');
    },
  );
  await fc.assert(property, { seed: 1969, numRuns: 60 });
  expect([...met].sort()).toEqual([
    'long run',
    'refused flight',
    'refused leg',
    'run over',
    'streak',
  ]);
});

it('an import takes a run only where there is none at stake, or the player agrees', () => {
  const [mine, theirs] = [3, 7].map((leg) => ({ seed: 1, leg, fuel: 50, score: 100 * leg }));
  const unfinished = { run: theirs, flights: [] };
  const importInto = (run, replace) =>
    reduce({ ...NO_PROGRESS, run }, { type: 'imported', unfinished, replace }).run;
  expect([importInto(null, false), importInto(mine, false), importInto(mine, true)]).toEqual([
    theirs,
    mine,
    theirs,
  ]);
  expect(
    [null, theirs, mine].map((run) => conflictOf({ ...NO_PROGRESS, run }, unfinished) !== null),
  ).toEqual([false, false, true]);
});
