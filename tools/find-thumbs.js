// Finds, for each campaign mission, moves of the thumbs that land sooner than the ace, and
// stores them for test/unit/pilot/thumbs.test.ts. Run it after changing a mission or the ace:
//
//   node tools/find-thumbs.js [mission ...]
//
// Moves that still win are kept. The search is differential evolution, and is seeded.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { errand } from './thumbs/errand.js';
import { landing } from './thumbs/landing.js';
import { load } from './thumbs/load.js';

const { fly, MISSIONS, PILOTS } = await load('src/engine.ts');
const { clamp } = await load('src/sim/maths.ts');
const { createRandom } = await load('src/sim/random.ts');
const { flyByThumbs, THUMBS_FILE } = await load('test/unit/pilot/thumbs.ts');

const POPULATION = 40;
const LEADERS = 6;
const GENERATIONS = 400;

/** It tries plans of some `numbers` from 0 to 1, and stops at a share of the ace's time that is `goodEnough`. */
function search(setup, aceTime) {
  const { numbers, goodEnough, attempt } = setup.goals || setup.terrain.rocks ? errand : landing;
  const random = createRandom(1);
  const chance = () => random.between(0, 1);
  const anyOf = (rivals) => rivals[Math.floor(chance() * rivals.length)].plan;
  const judge = (plan) => ({ plan, ...attempt(setup, plan, aceTime) });
  const newcomer = () => judge(Array.from({ length: numbers }, chance));

  let rivals = Array.from({ length: POPULATION }, newcomer);
  for (let generation = 0; generation < GENERATIONS; generation++) {
    const ranked = rivals.toSorted((a, b) => a.cost - b.cost);
    const best = ranked[0].moves;
    if (timeOf(setup, best) <= goodEnough * aceTime) return best;
    rivals = ranked.map((rival) => {
      const [leader, from, to] = [anyOf(ranked.slice(0, LEADERS)), anyOf(ranked), anyOf(ranked)];
      const stride = random.between(0.4, 0.9);
      const shift = (value, at) => value + stride * (leader[at] - value + to[at] - from[at]);
      const child = judge(rival.plan.map((value, at) => clamp(shift(value, at), 0, 1)));
      return child.cost <= rival.cost ? child : rival;
    });
  }
  return rivals[0].moves;
}

function timeOf(setup, moves) {
  const { telemetry, touchdown } = flyByThumbs(setup, moves, Infinity);
  return telemetry.status === 'landed' ? touchdown.time : Infinity;
}

const wanted = process.argv.slice(2);
const found = existsSync(THUMBS_FILE) ? JSON.parse(readFileSync(THUMBS_FILE, 'utf8')) : {};
for (const mission of MISSIONS) {
  const { id, kind, timeLimit } = mission;
  if (kind !== 'campaign' || (wanted.length > 0 && !wanted.includes(id))) continue;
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
