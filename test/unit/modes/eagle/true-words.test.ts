// A property: however badly Eagle is flown, whatever it says is true when it is shown.

import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { eagle } from '../../../../src/i18n/languages/en/eagle.ts';
import { createRandom } from '../../../../src/sim/random.ts';
import { GLANCE, obedient, sit, warpOn } from './seat.ts';
import { faultIn, ROWS, SENTENCES } from './truths.ts';

const AT_PORT = { x: [140, 140.9], height: [3.5, 4.5], vx: [0.1, 0.6], vy: [0.05, 0.45] };
const CREEPING = { x: [140.97, 140.98], height: [4, 4], vx: [0.115, 0.125], vy: [0.25, 0.25] };

/** A mission, how many times to fly it, for how many seconds at most, and the range of each shift of its start. */
const FLIGHTS = [
  ['eagle-school', 2, 60],
  ['eagle-school', 8, 8, { height: [-30, -28], vy: [2.5, 3], angle: [-25, 25] }],
  ['eagle-low-gate', 5, 200],
  ['eagle-low-gate', 5, 200, { fuel: [-10, -4] }],
  ['eagle-low-gate', 4, 60, { x: [350, 450], height: [-145, -140], vx: [-18, -15], vy: [3, 4] }],
  ['eagle-high-gate', 5, 400],
  ['eagle-high-gate', 3, 400, { x: [-60_000, 60_000] }],
  ['eagle-pdi', 7, 900],
  ['eagle-orbit', 3, 200],
  ['eagle-orbit', 1, 4500],
  ['eagle-liftoff', 6, 600],
  ['eagle-liftoff', 1, 14_000],
  ['eagle-rendezvous', 3, 3500],
  ['eagle-docking', 4, 200],
  ['eagle-docking', 16, 20, AT_PORT],
  ['eagle-docking', 12, 5, CREEPING],
];

const SEED = 1969;

const faults = [];
const shown = new Set();
const used = new Set();

/** Each chooses who flies, and gives how many real seconds it lasts and what the hands do. */
function moodsOf({ cockpit }, device, random, pick) {
  const byHand = cockpit.stickyLever ? ['cues', 'p66'] : ['cues'];
  const as = (flier, most, act) => () => {
    cockpit.choose(flier ?? pick(byHand));
    return [random.between(0.2, most), act()];
  };
  const steady = (reading) => () => () => reading;
  const wild = () => steady({ lever: random.between(0, 1), stick: random.between(-1, 1) })();
  const good = [
    as('auto', 60, steady({})),
    as('cues', 60, () => obedient(device, pick([0, 1, 3]))),
    as(byHand.at(-1), 30, () => obedient(device, 1)),
  ];
  const bad = [
    as(null, 4, wild),
    // The engine is cut, or a burn is let go by, or held too long.
    as('cues', 6, steady({ lever: 0 })),
    as(null, 45, steady({})),
    as(null, 8, steady({ thrust: 1 })),
    as(null, 20, () => obedient(device, pick([10, 35]))),
    // A hover, in a descent.
    as(byHand.at(-1), 60, steady({ lever: 26 / 32 })),
    as(null, 1, () => () => cockpit.act(pick(['aimOn', 'aimBack', 'autopilot', 'warp']))),
  ];
  return { good, bad };
}

async function flyBadly(id, seed, longest, ranges = {}) {
  const random = createRandom(seed);
  const pick = (list) => list[Math.floor(random.between(0, list.length))];
  const device = pick(['keyboard', 'touch', 'gamepad']);
  const changes = Object.entries(ranges).map(([key, range]) => [key, random.between(...range)]);
  const options = { device, units: pick(['metres', 'feet']), shift: Object.fromEntries(changes) };
  const seat = await sit(id, options);
  const { flight, recorder } = seat;
  const { good, bad } = moodsOf(seat, device, random, pick);
  const clumsiness = random.between(0.2, 0.8);

  const past = { flight, states: recorder.states, screens: [], throttles: [] };
  const { step } = recorder;
  recorder.step = (command) => {
    const from = flight.telemetry.throttle;
    step(command);
    const now = flight.telemetry;
    if (from !== now.throttle && from % 1 === 0) past.throttles.push({ from, now });
  };

  let promises = [];
  function judge(text, checks, at) {
    const report = (fault) =>
      faults.push(`${fault} (${id}, seed ${seed}, ${JSON.stringify(at.now)})`);
    const later = (isKept) => promises.push({ isKept, text, report });
    const fault = faultIn(text, checks, { ...past, ...at, later }, used);
    if (fault) report(fault);
    shown.add(text);
  }
  function judgeScreen(screen) {
    past.screens.push(screen);
    promises = promises.filter(({ isKept, text, report }) => {
      const verdict = isKept(screen);
      if (verdict === false) report(`Broken at ${screen.now.time} s: ${String(text)}`);
      return verdict === undefined;
    });
    for (const text of [screen.says, screen.line]) judge(text, SENTENCES, screen);
  }

  // Some cut the ascent early, and the others sleep through their first burn.
  const isHasty = seed % 2 === 0;
  let isSleepy = !isHasty;
  let [left, act] = [0, null];
  for (; !seat.isOver() && flight.telemetry.time < longest; left -= GLANCE) {
    if (left <= 0) [left, act] = pick(random.between(0, 1) < clumsiness ? bad : good)();
    seat.glance((screen) => {
      judgeScreen(screen);
      if (random.between(0, 1) < 0.3) warpOn(screen);
      if (isSleepy && screen.says.startsWith('Get ready')) {
        [isSleepy, left, act] = [false, 40, () => ({})];
      }
      return isHasty && screen.says.includes('at BURN 0') ? { tap: { thrust: 1 } } : act(screen);
    });
  }
  for (const rows of Object.values(seat.result()))
    for (const row of rows) judge(row, ROWS, { now: flight.telemetry, rows, row });
}

beforeAll(async () => {
  for (const [row, [id, flights, longest, ranges]] of FLIGHTS.entries())
    for (let count = 0; count < flights; count++)
      await flyBadly(id, SEED + 100 * row + count, longest, ranges);
}, 240_000);
afterAll(() => vi.unstubAllGlobals());

test('every radio line, prompt and debrief row is true when it is shown', () => {
  const kinds = new Map(faults.map((fault) => [fault.replaceAll(/ \(.*|[\d.,:]/g, ''), fault]));
  expect([...kinds.values()]).toEqual([]);
});

test('the flights reach every check, and every sentence that Eagle has for a flight', () => {
  expect(
    [...SENTENCES, ...ROWS].filter((check) => !used.has(check)).map(({ words }) => words),
  ).toEqual([]);
  const stringsIn = (words) => {
    if (typeof words === 'function') return stringsIn(words('§', '§', '§'));
    return typeof words === 'string' ? [words] : Object.values(words ?? {}).flatMap(stringsIn);
  };
  const elsewhere = [
    eagle.story.footnote,
    eagle.eagle.fliers.cues.about,
    eagle.eagle.fliers.p66.about,
  ];
  const heard = [...shown].join('\n');
  const unheard = stringsIn(eagle)
    .filter((words) => /[.!?]$/.test(words) && !elsewhere.includes(words))
    .filter((words) => !words.split('§').every((part) => heard.includes(part)));
  expect(unheard).toEqual([]);
});

test('a sentence with no check is a fault, and so is one that is untrue', () => {
  const at = { now: { fuel: 0, throttle: 0 } };
  expect(faultIn('Out of fuel.', SENTENCES, at)).toBeNull();
  expect(faultIn('Out of fuel. Keep going.', SENTENCES, at)).toBe('No check for: Keep going.');
  expect(faultIn('Full thrust. Feel that push!', SENTENCES, at)).toMatch(/^Untrue/);
});
