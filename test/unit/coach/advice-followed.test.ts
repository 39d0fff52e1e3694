// Each kind of advice after a failure, flown as it is worded with the controls that it was given for.

import { expect, it } from 'vitest';
import { BASE_X, BOULDERS_X } from '../../../src/modes/eagle/moon.ts';
import { findMission } from '../../../src/modes/modes.ts';
import { hoverThrottle } from '../../../src/sim/forecast.ts';
import { createRandom } from '../../../src/sim/random.ts';
import { changed } from '../experiments/surveys.ts';
import { flyBy, follow } from './following.ts';

const FLIGHTS = 100;
const MOST_SEEDS = 10 * FLIGHTS;

const lowGate = changed(findMission('eagle-low-gate').setup(1), { start: { x: BASE_X } });
const COCKPITS = [
  { name: 'Classic', setupOf: findMission('classic').setup },
  { name: 'daily', setupOf: findMission('daily').setup },
  { name: 'P66', setupOf: () => lowGate, flier: 'p66' },
  { name: 'Cues', setupOf: () => lowGate, flier: 'cues' },
];
const CONTROLS = COCKPITS.flatMap((cockpit) =>
  ['keyboard', 'touch'].map((device) => ({ ...cockpit, device })),
);

const steadily =
  (sink, lean = 0) =>
  (player) => ({ throttle: () => player.sinkAt(sink), turn: () => player.leanTo(lean) });

/** Comes down too fast, half the time leaning, and burns late or never. */
function burningLate({ between, sign }) {
  const altitude = between(8, 30);
  const [burnAt, sink] = [between(-0.2, 0.3) * altitude, between(4, 8)];
  const lean = sign() > 0 ? between(-25, 25) : 0;
  return {
    start: { altitude, vx: between(-1, 1), vy: -between(0, 2) },
    habitOf: (player) => ({
      throttle: (now) => player.sinkAt(now.altitude > burnAt ? sink : 1),
      turn: () => player.leanTo(lean),
    }),
  };
}

function sliding({ between, sign }) {
  const sink = between(1, 2.2);
  return {
    start: { altitude: between(5, 10), vx: sign() * between(1.4, 3.5), vy: -sink },
    habitOf: steadily(sink),
  };
}

/** Leans against a drift just before the ground, and is still leaning when it gets there. */
function leaning({ between, sign }) {
  const [side, sink, lean, leanAt] = [sign(), between(1, 2), between(11, 25), between(1.5, 5)];
  return {
    start: { altitude: between(5, 8), vx: -side * between(0.3, 1.5), vy: -sink },
    habitOf: (player) => ({
      throttle: () => player.sinkAt(sink),
      turn: (now) => player.leanTo(now.altitude < leanAt ? side * lean : 0),
    }),
  };
}

/** Flies level toward whatever ground there is. */
function skimming({ between, sign }, { targetX }) {
  return {
    start: {
      x: targetX + between(-150, 150),
      altitude: between(6, 14),
      vx: sign() * between(2, 4),
    },
    habitOf: steadily(between(0.1, 0.4)),
  };
}

/** Creeps down on a tank that would hover for a part of the time that a sink of 2 m/s takes. */
const creeping =
  (altitudes, shares) =>
  ({ between }, { params }) => {
    const altitude = between(...altitudes);
    const seconds = (between(...shares) * altitude) / 2;
    const fuel = seconds * (hoverThrottle(params, 0) * params.fuelRate + params.fuelLeak);
    return { start: { altitude, fuel }, habitOf: steadily(between(0.2, 0.7)) };
  };

/** Sets down gently, anywhere near the target or the boulders. */
function straying({ between }, { mission, targetX }) {
  const x = (mission === lowGate.mission ? BOULDERS_X : targetX) + between(-150, 150);
  return {
    start: { x, altitude: between(2, 4), vx: between(-0.5, 0.5), vy: -1 },
    habitOf: steadily(between(0.8, 1.5)),
  };
}

function failureOf(seed, mistake, among) {
  const controls = among[seed % among.length];
  const setup = controls.setupOf(seed);
  const { start, habitOf } = mistake(createRandom(seed), setup);
  const still = { vx: 0, vy: 0, angle: 0 };
  return { controls, habitOf, setup: changed(setup, { start: { ...still, ...start } }) };
}

const withPads = CONTROLS.filter(({ flier }) => !flier);
const inEagle = CONTROLS.filter(({ flier }) => flier);
const withCutoff = CONTROLS.filter(({ flier }) => flier !== 'p66');

it.each([
  ['brake', burningLate, CONTROLS],
  ['stop-drift', sliding, CONTROLS],
  ['level-out', leaning, CONTROLS],
  ['climb', skimming, withPads],
  ['sink-faster', creeping([5, 12], [1.5, 2.1]), CONTROLS],
  ['burn-late', creeping([14, 24], [1.05, 1.25]), withCutoff],
  ['to-pad', straying, withPads],
  ['to-good-ground', straying, inEagle],
])('following %s removes the fault from 95 in 100 failed flights', (kind, mistake, among) => {
  const outcomes = [];
  let seed = 0;
  while (outcomes.length < FLIGHTS && ++seed <= MOST_SEEDS) {
    const failure = failureOf(seed, mistake, among);
    const player = flyBy(failure);
    if (player.flight.telemetry.status !== 'crashed') continue;
    const { kind: given, sentence } = player.advice();
    if (given !== kind) continue;
    const { name, device } = failure.controls;
    outcomes.push({ seed, name, device, sentence, isMended: follow(sentence, failure) });
  }

  const unmended = outcomes.filter(({ isMended }) => !isMended);
  console.info(`${kind}: ${outcomes.length - unmended.length} of ${outcomes.length}`);
  expect(outcomes).toHaveLength(FLIGHTS);
  expect(unmended.length / FLIGHTS, JSON.stringify(unmended)).toBeLessThanOrEqual(0.05);
});
