// A wrecked lander's parts, which tumble and bounce until they lie still.

import type { World } from '../../sim/forecast.ts';
import { clamp } from '../../sim/maths.ts';
import { place } from '../../sim/pose.ts';
import { createRandom } from '../../sim/random.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import type { Art, Part } from './art.ts';
import { artOf } from './looks.ts';

const STEP = 1 / 60;
/** Seconds by which every part has come to rest. */
export const WRECK_SETTLED = 12;
/** Under the Moon's own gravity, parts would hang in the sky long after the result is up. */
const GRAVITY = 5;
const BOUNCE = 0.35;
const GRIP = 0.6;
const SLOWEST_BOUNCE = 0.6;
const SHARD_COLOURS = ['#ffdf85', '#d9a238', '#f2f1ec', '#383b44'];
const SHARDS = Array.from({ length: 24 }, (_, index): Part => ({
  centre: [0, 2],
  rest: 0.05,
  markings: [[`M-.3 2l${0.3 + index / 40} .2-.1-.4`, SHARD_COLOURS[index % 4] ?? '']],
}));

interface Piece {
  part: Part;
  /** From where the lander struck. */
  x: number;
  height: number;
  angle: number;
  vx: number;
  vy: number;
  spin: number;
}

interface Wreck {
  x: number;
  height: number;
  /** None in orbit. */
  gravity: number;
  pieces: Piece[];
  steps: number;
}

/** Each world's wreck is kept, so that a frame has only to move it on a step. */
const wrecks = new WeakMap<World, Wreck>();

/** Where the pieces are, some seconds after the break-up. */
export function wreckAfter(world: World, lander: Telemetry, seconds: number): Wreck {
  const kept = wrecks.get(world);
  const isBehind = kept && (kept.steps - 1) * STEP < seconds;
  const wreck = isBehind ? kept : breakUp(lander, artOf(world.vehicle));
  wrecks.set(world, wreck);
  scatter(wreck, world, seconds);
  return wreck;
}

/** The same crash always breaks up the same way, so a replay shows what the flight did. */
function breakUp(lander: Telemetry, { legs, body, base = 0 }: Art): Wreck {
  const random = createRandom(lander.tick);
  const isInOrbit = lander.altitude > 1000;
  const violence = isInOrbit ? 0.8 : clamp(Math.hypot(lander.vx, lander.vy) / 2, 2.5, 4.5);
  const pieces = [...legs, ...body, ...SHARDS].flatMap((part, index) => {
    // Light parts fly furthest, and neighbours go opposite ways.
    const burst = violence * (1.8 - part.rest);
    const way = index % 2 === 0 ? -1 : 1;
    const [x, y] = part.centre;
    return place({ ...lander, x: 0 }, [{ x, y: y - base }]).map((start) => ({
      part,
      x: start.x,
      height: start.y,
      angle: lander.angle,
      vx: (isInOrbit ? -0.5 : clamp(lander.vx / 2, -3, 3)) + way * burst * random.between(0.2, 0.9),
      vy: burst * random.between(0.2, 0.9),
      spin: way * burst * random.between(20, 60),
    }));
  });
  return { x: lander.x, height: lander.height, gravity: isInOrbit ? 0 : GRAVITY, pieces, steps: 0 };
}

function scatter(wreck: Wreck, { terrain }: World, seconds: number): void {
  for (; wreck.steps * STEP < Math.min(seconds, WRECK_SETTLED); wreck.steps++) {
    for (const piece of wreck.pieces) {
      piece.vy -= wreck.gravity * STEP;
      piece.x += piece.vx * STEP;
      piece.height += piece.vy * STEP;
      piece.angle += piece.spin * STEP;
      const floor = terrain.heightAt(wreck.x + piece.x) + 0.7 * piece.part.rest;
      if (piece.height > floor) continue;
      piece.height = floor;
      piece.vy = piece.vy < -SLOWEST_BOUNCE ? -BOUNCE * piece.vy : 0;
      piece.vx *= GRIP;
      piece.spin *= GRIP;
    }
  }
}
