// Finds, for each of the campaign's landings, a few moves of the thumbs that land sooner than the ace, and
// stores them for test/unit/pilot/thumbs.test.ts. Run it after changing a mission or the ace:
//
//   node tools/find-thumbs.js [mission ...]
//
// Moves that still win are kept. The search is differential evolution, and is seeded.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { runnerImport } from 'vite';

const load = async (path) => (await runnerImport(`./${path}`)).module;
const { fly, MISSIONS, PILOTS } = await load('src/engine.ts');
const { clamp, roundTo } = await load('src/sim/maths.ts');
const { createRandom } = await load('src/sim/random.ts');
const { flyByThumbs, THUMBS_FILE } = await load('test/unit/pilot/thumbs.ts');

const MOVES = 6;
/** A move may shift both thumbs, so half a second between moves keeps to four changes a second. */
const LEAST_HOLD = 0.5;
const POPULATION = 40;
const LEADERS = 6;
const GENERATIONS = 400;
/** The search stops at this share of the ace's time. */
const GOOD_ENOUGH = 0.95;

/** A plan has three numbers from 0 to 1 for each move: how long it is held, the stick and the lever. */
function movesOf(plan, aceTime) {
  let tick = 0;
  return Array.from({ length: MOVES }, (_, index) => {
    const [hold, stick, lever] = plan.slice(3 * index);
    const move = [tick, roundTo(2 * stick - 1, 16), roundTo(lever, 32)];
    tick += 6 * Math.round(10 * (LEAST_HOLD + (hold * 2 * aceTime) / MOVES));
    return move;
  });
}

/** Seconds to land. A failure costs more, and the more the further it was from a landing. */
function costOf(setup, moves, aceTime) {
  const { touchdown, telemetry, terrain, vehicle } = flyByThumbs(setup, moves, 1.2 * aceTime);
  const { time, x, altitude, vx, vy, angle } = touchdown ?? telemetry;
  if (telemetry.status === 'landed') return time;
  const { maxSink, maxDrift, maxLandingTilt } = setup.params;
  const room = ((terrain.pads[0]?.width ?? vehicle.span) - vehicle.span) / 2;
  const faults = [
    altitude,
    Math.abs(x - setup.targetX) - room,
    10 * (-vy - maxSink),
    6 * (Math.abs(vx) - maxDrift),
    (Math.abs(angle) - maxLandingTilt) / 3,
  ];
  return faults.reduce((sum, fault) => sum + Math.max(0, fault), time + 1);
}

function search(setup, aceTime) {
  const random = createRandom(1);
  const chance = () => random.between(0, 1);
  const anyOf = (rivals) => rivals[Math.floor(chance() * rivals.length)].plan;
  const judge = (plan) => ({ plan, cost: costOf(setup, movesOf(plan, aceTime), aceTime) });
  const newcomer = () => judge(Array.from({ length: 3 * MOVES }, chance));

  let rivals = Array.from({ length: POPULATION }, newcomer);
  for (let generation = 0; generation < GENERATIONS; generation++) {
    const ranked = rivals.toSorted((a, b) => a.cost - b.cost);
    const best = movesOf(ranked[0].plan, aceTime);
    if (timeOf(setup, best) <= GOOD_ENOUGH * aceTime) return best;
    rivals = ranked.map((rival) => {
      const [leader, from, to] = [anyOf(ranked.slice(0, LEADERS)), anyOf(ranked), anyOf(ranked)];
      const stride = random.between(0.4, 0.9);
      const shift = (value, at) => value + stride * (leader[at] - value + to[at] - from[at]);
      const child = judge(rival.plan.map((value, at) => clamp(shift(value, at), 0, 1)));
      return child.cost <= rival.cost ? child : rival;
    });
  }
  return movesOf(rivals[0].plan, aceTime);
}

function timeOf(setup, moves) {
  const { telemetry, touchdown } = flyByThumbs(setup, moves, Infinity);
  return telemetry.status === 'landed' ? touchdown.time : Infinity;
}

const wanted = process.argv.slice(2);
const found = existsSync(THUMBS_FILE) ? JSON.parse(readFileSync(THUMBS_FILE, 'utf8')) : {};
for (const mission of MISSIONS) {
  const { id, kind, timeLimit } = mission;
  if (kind !== 'campaign' || mission.setup(1).goals || (wanted.length > 0 && !wanted.includes(id)))
    continue;
  const setup = mission.setup(1);
  const aceTime = fly(setup, PILOTS.ace, timeLimit).touchdown.time;
  const wins = (moves) => moves && timeOf(setup, moves) < aceTime;
  const moves = wins(found[id]) ? found[id] : search(setup, aceTime);
  if (!wins(moves)) {
    console.error(`${id}: found nothing quicker than the ace`);
    process.exitCode = 1;
    continue;
  }
  console.log(`${id}: ${timeOf(setup, moves).toFixed(2)} s, and the ace ${aceTime.toFixed(2)} s`);
  found[id] = moves;
  const lines = Object.entries(found).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  writeFileSync(THUMBS_FILE, `{\n${lines.join(',\n')}\n}\n`);
}
