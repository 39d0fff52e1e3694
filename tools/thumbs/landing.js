// A landing needs only a few moves of the thumbs, so the search tries the moves themselves.

import { load } from './load.js';

const { roundTo } = await load('src/sim/maths.ts');
const { flyByThumbs } = await load('test/unit/pilot/thumbs.ts');

const MOVES = 6;
/** A move may shift both thumbs, so half a second between moves keeps to four changes a second. */
const LEAST_HOLD = 0.5;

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

function attempt(setup, plan, aceTime) {
  const moves = movesOf(plan, aceTime);
  return { moves, cost: costOf(setup, moves, aceTime) };
}

export const landing = { numbers: 3 * MOVES, goodEnough: 0.95, attempt };
