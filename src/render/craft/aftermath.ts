// What is drawn after a flight: a flag, or debris. The debris is a small particle simulation with a
// fixed time step, in which the lander's parts tumble and bounce until they lie still.

import type { World } from '../../sim/forecast.ts';
import { clamp, ease } from '../../sim/maths.ts';
import { place } from '../../sim/pose.ts';
import { createRandom } from '../../sim/random.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import { landerScale } from '../camera.ts';
import { glow, type Context } from '../canvas.ts';
import { inFrameOf, onGround, type RenderState } from '../state.ts';
import { drawPart, FLAG, artOf, type Art, type Part } from './art.ts';

/** Seconds after the landing at which the flag starts to go up. */
const FLAG_DELAY = 0.5;

export function drawFlag(ctx: Context, state: RenderState, seconds: number): void {
  const raised = ease(seconds - FLAG_DELAY);
  const x = state.view.x - 8;
  inFrameOf(ctx, state, { x, height: state.scene.terrain.heightAt(x) - 0.7, angle: 0 }, () => {
    ctx.scale(raised, raised);
    drawPart(ctx, FLAG);
  });
}

export function drawWreck(ctx: Context, state: RenderState, seconds: number): void {
  const { view } = state;
  const wreck = wreckAfter(state.scene, state.frame.lander, seconds);
  const ground = view.gap ? view.anchor : onGround(state, view.x);
  const scale = landerScale(view);
  glow(ctx, { x: ground.x, y: ground.y + 1.2 * scale }, 7 * scale, 1.2 * scale, '#0a0908');
  for (const { part, x, height, angle } of wreck.pieces) {
    // In orbit the camera's metres are far smaller than the craft's.
    const spread = view.gap ? scale / view.scale : 1;
    const pose = {
      x: wreck.x + spread * x,
      height: wreck.height + spread * (height - wreck.height),
      angle,
    };
    inFrameOf(ctx, state, pose, () => {
      ctx.translate(-part.centre[0], -part.centre[1]);
      drawPart(ctx, part);
    });
  }
  // The fireball grows and fades once, because a flash could harm a photosensitive player.
  const spread = scale * (4 + 8 * Math.sqrt(seconds));
  ctx.globalAlpha = clamp(Math.min(8 * seconds, 1 - seconds / 1.6), 0, 1);
  if (ctx.globalAlpha > 0) {
    glow(ctx, ground, 1.5 * spread, 0.3 * spread, '#d8d2c4');
    ctx.globalAlpha **= 2;
    glow(ctx, { x: ground.x, y: ground.y - 2 * scale }, 0.7 * spread, 0.6 * spread, '#ff8a3c');
    glow(ctx, { x: ground.x, y: ground.y - 2 * scale }, 0.35 * spread, 0.3 * spread, '#fff0c8');
  }
  ctx.globalAlpha = 1;
}

const STEP = 1 / 60;
/** Seconds by which every part has come to rest. */
export const WRECK_SETTLED = 12;
/** Under the Moon's own gravity, parts would hang in the sky long after the result is up. */
const GRAVITY = 5;
const RESTITUTION = 0.35;
const FRICTION = 0.6;
const SLOWEST_BOUNCE = 0.6;
const SHARD_COLOURS = ['#ffdf85', '#d9a238', '#f2f1ec', '#383b44'];
const SHARDS = Array.from({ length: 24 }, (_, index): Part => ({
  centre: [0, 2],
  rest: 0.05,
  paths: [[`M-.3 2l${0.3 + index / 40} .2-.1-.4`, SHARD_COLOURS[index % 4] ?? '']],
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

/** The wreck is cached for each world, so that a frame only simulates the steps since the last. */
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
      piece.vy = piece.vy < -SLOWEST_BOUNCE ? -RESTITUTION * piece.vy : 0;
      piece.vx *= FRICTION;
      piece.spin *= FRICTION;
    }
  }
}
