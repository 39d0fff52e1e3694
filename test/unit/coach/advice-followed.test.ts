// Advice is judged by landings: a model player fails, does as it is told, and flies again.

import { expect, it } from 'vitest';
import { hasFallenDry } from '../../../src/coach/advice.ts';
import { hasHitHillside } from '../../../src/coach/cue.ts';
import { BASE_X, BOULDERS_X } from '../../../src/modes/eagle/moon.ts';
import { findMission, MISSIONS } from '../../../src/modes/modes.ts';
import { isFitGround } from '../../../src/pilot/aim.ts';
import { briefingOf } from '../../../src/sim/flight.ts';
import { hoverThrottle } from '../../../src/sim/forecast.ts';
import { createRandom } from '../../../src/sim/random.ts';
import { changed } from '../experiments/surveys.ts';
import { learn } from './following.ts';
import { ENGINE_OFF } from './players.ts';

const FLIGHTS = 500;

const CAMPAIGN = MISSIONS.filter(
  ({ id, setup, handicap }) =>
    id.startsWith('apollo') && !setup(1).goals && handicap !== 'dead-instruments',
);
const lowGate = { ...findMission('eagle-low-gate').setup(1), targetX: BASE_X };

const anyOf = (items, { between }) => items[Math.floor(between(0, items.length))];
const classic = (seed) => findMission('classic').setup(seed);
const daily = (seed) => findMission('daily').setup(seed);
const campaign = (_seed, random) => anyOf(CAMPAIGN, random).setup(1);
const eagle = (_seed, { between }) =>
  changed(lowGate, {
    start: { x: BASE_X, altitude: between(20, 35), vx: between(-1, 1), vy: -2, angle: 0 },
  });
const ANYWHERE = [classic, classic, classic, daily, daily, campaign, campaign, eagle];
const FLAT_WORLDS = [classic, daily, campaign];

/** The last seconds of an approach, which would end `miss` metres from the target. */
function arriving(setup, { altitude, sink, vx, miss = 0 }) {
  const x = setup.targetX + miss - (vx * altitude) / sink;
  const throttle = hoverThrottle(setup.params, setup.start.fuel);
  return { x, altitude, vx, vy: -sink, throttle };
}

const steadily = (sink) => () => ({ sink, lean: 0 });
const failedBy =
  (...reasons) =>
  (flight) =>
    reasons.includes(flight.telemetry.reason);

/** Each `mistake` gives a habit, and a start if it is not the mission's own. No habit aims for a pad. */
const KINDS = {
  'sinking too fast': {
    where: ANYWHERE,
    isWanted: (flight) => failedBy('sink')(flight) && !hasFallenDry(flight),
    // It burns late, weakly or never, and a quarter of the time it leans.
    mistake({ between, sign }, { start }) {
      const burnAt = between(-0.5, 0.5) * start.altitude;
      const sink = sign() > 0 ? ENGINE_OFF : between(3.5, 7);
      const lean = between(0, 4) < 1 ? between(-25, 25) : 0;
      return { habit: (seen) => ({ sink: seen.altitude > burnAt ? sink : 1, lean }) };
    },
  },
  drifting: {
    where: ANYWHERE,
    isWanted: (flight) => failedBy('drift')(flight) && !hasHitHillside(flight),
    mistake({ between, sign }, setup) {
      const [altitude, sink, vx] = [between(10, 20), between(0.8, 1.5), sign() * between(1.3, 3)];
      return { start: arriving(setup, { altitude, sink, vx }), habit: steadily(sink) };
    },
  },
  leaning: {
    where: ANYWHERE,
    isWanted: failedBy('tilt'),
    // It leans against a drift just before the ground.
    mistake({ between, sign }, setup) {
      const [sink, vx] = [between(0.8, 1.5), sign() * between(0.3, 1.8)];
      const [lean, leanAt] = [-Math.sign(vx) * between(11, 25), between(1.5, 4)];
      return {
        start: arriving(setup, { altitude: between(8, 14), sink, vx }),
        habit: (seen) => ({ sink, lean: seen.altitude < leanAt ? lean : 0 }),
      };
    },
  },
  'missing the pad': {
    where: FLAT_WORLDS,
    isWanted: failedBy('off-pad'),
    mistake: straying,
  },
  'bad ground': {
    where: [
      () => findMission('apollo11-2').setup(1),
      () => findMission('apollo16-2').setup(1),
      (seed) => changed(daily(seed), { params: { padsRequired: 0 } }),
      (seed, random) => ({ ...eagle(seed, random), targetX: BOULDERS_X + 245 }),
    ],
    isWanted: failedBy('boulder', 'slope', 'footing', 'hull'),
    mistake: straying,
  },
  'rising ground': {
    where: FLAT_WORLDS,
    isWanted: hasHitHillside,
    // It comes down early, and flies on low toward the target.
    mistake({ between, sign }, setup) {
      const side = sign();
      const start = arriving(setup, {
        altitude: between(16, 24),
        sink: 2,
        vx: side * between(2, 4.5),
      });
      return {
        start: { ...start, x: setup.targetX - side * between(50, 80) },
        habit: (seen) => ({ sink: Math.min(2.5, 0.3 + seen.altitude / 7), lean: 0 }),
      };
    },
  },
  'running dry': {
    where: ANYWHERE,
    isWanted: hasFallenDry,
    // It creeps down on a tank that would hover for as long as a sink of 1 to 1.3 m/s takes.
    mistake({ between }, setup) {
      const { params } = setup;
      const [altitude, sink] = [between(15, 30), between(0.1, 0.5)];
      const burnRate = hoverThrottle(params, 0) * params.fuelRate + params.fuelLeak;
      const fuel = (burnRate * altitude) / between(1, 1.3);
      const start = arriving(setup, { altitude, sink: 1, vx: between(-0.3, 0.3) });
      return { start: { ...start, fuel }, habit: steadily(sink) };
    },
  },
  'a wild first hop': {
    where: [() => findMission('apollo11-4').setup(1)],
    isWanted: failedBy('sink', 'drift', 'tilt', 'hull', 'boulder'),
    // It climbs, leans toward the pad for a while, and comes down anyhow.
    mistake({ between }, { start, targetX }) {
      const [climb, push, sink] = [between(4, 9), between(4, 9), between(1, 5)];
      const lean = Math.sign(targetX - start.x) * between(10, 25);
      return {
        habit: ({ time }) => ({
          sink: time < climb ? -3 : sink,
          lean: time > 2 && time < 2 + push ? lean : 0,
        }),
      };
    },
  },
};

function straying({ between, sign }, setup) {
  const [altitude, sink, miss] = [between(10, 16), between(1, 1.5), sign() * between(5, 45)];
  const start = arriving(setup, { altitude, sink, vx: between(-1, 1), miss });
  return { start, habit: steadily(sink) };
}

function playerOf(seed, { where, mistake }) {
  const random = createRandom(seed, 21);
  const setup = anyOf(where, random)(seed, random);
  const { start, habit } = mistake(random, setup);
  const flier = setup.mission === lowGate.mission ? anyOf(['p66', 'cues'], random) : null;
  return {
    setup: changed(setup, { start }),
    habit,
    controls: { device: anyOf(['keyboard', 'touch'], random), flier },
    units: anyOf(['metres', 'feet'], random),
    // What no sentence gives: how far it dares to lean, how fast to drift, and how far over a hill to pass.
    style: {
      lean: random.between(10, 20),
      pace: random.between(2.5, 4.5),
      headroom: random.between(7, 12),
    },
  };
}

const hasLanded = ({ flight }) => flight.telemetry.status === 'landed';
const hasSunk = ({ flight }) => failedBy('sink')(flight) && !hasFallenDry(flight);

it.each(Object.entries(KINDS))(
  'after %s, 9 in 10 land within three pieces of advice',
  (name, kind) => {
    const piecesNeeded = [];
    let [toldToBrake, sankAgain] = [0, 0];
    for (let seed = 1; piecesNeeded.length < FLIGHTS && seed < 10 * FLIGHTS; seed++) {
      const tries = learn(playerOf(seed, kind), kind.isWanted);
      if (!tries) continue;
      piecesNeeded.push(tries.some(hasLanded) ? tries.length - 1 : Infinity);
      const [first, second] = tries;
      if (hasSunk(first) && second) {
        toldToBrake++;
        if (hasSunk(second)) sankAgain++;
      }
      // The one thing that a sentence states as a fact.
      for (const { flight, advice } of tries.filter((each) => 'way' in each.advice))
        expect(isFitGround(briefingOf(flight), flight.telemetry.x + advice.way)).toBe(true);
    }

    const within = [1, 2, 3].map((most) => piecesNeeded.filter((pieces) => pieces <= most).length);
    console.info(`${name}: ${within.join(', ')} land; ${sankAgain} of ${toldToBrake} sink again`);
    expect(piecesNeeded).toHaveLength(FLIGHTS);
    expect(within[2]).toBeGreaterThanOrEqual(0.9 * FLIGHTS);
    expect(sankAgain).toBeLessThanOrEqual(0.05 * toldToBrake);
  },
);
