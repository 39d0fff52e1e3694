// Keyframe animation of an astronaut. A walk is a list of poses at times, and any moment between two
// of them is interpolated.

import { clamp, ease, lerp } from '../../sim/maths.ts';
import { place, type Point, type Pose } from '../../sim/pose.ts';
import { polyline, stroke, TAU, type Context } from '../canvas.ts';
import {
  blend,
  drawAstronaut,
  figureOf,
  STANCES,
  type Facing,
  type Figure,
  type Stance,
} from '../craft/astronaut.ts';
import { SHADOW, shadowOf, type Ground } from './ground.ts';

interface Place {
  x: number;
  depth: number;
  /** Above the ground. */
  lift: number;
}

interface Keyframe extends Place {
  time: number;
  facing: Facing;
  stance: Stance;
  /** From 0 to 1, as the astronaut backs out of the hatch. */
  out: number;
  /** How high the leap to here goes. */
  arc: number;
}

/** How long it takes, and what has changed by its end. */
export type Move = [seconds: number, change?: Partial<Keyframe>];

export interface Walk {
  ground: Ground;
  keyframes: Keyframe[];
  /** When it is over. */
  end: number;
}

/** The first move says when and where the astronaut appears. */
export function createWalk(ground: Ground, moves: Move[]): Walk {
  const origin = { x: 0, depth: 0, lift: 0, time: 0 };
  let last: Keyframe = { ...origin, facing: 'front', stance: STANCES.stand, out: 1, arc: 0 };
  const keyframes = moves.map(([seconds, change]) => {
    last = { ...last, arc: 0, ...change, time: last.time + seconds };
    return last;
  });
  return { ground, keyframes, end: last.time };
}

/** The seconds that some moves take. */
export function timeOf(moves: Move[]): number {
  return moves.reduce((sum, [seconds]) => sum + seconds, 0);
}

/** A point of the craft, as a place to stand. */
export function onCraft(ground: Ground, { angle }: Pose, point: Point): Place {
  const [{ x, y } = point] = place({ x: 0, height: 0, angle }, [point]);
  return { x, depth: 0, lift: y - ground(x) };
}

const STEEPEST = 0.7;
/** An astronaut gets at least this far from the craft's middle. */
const NEAREST = 3;

/** As far to the right as is wanted, or as far as there is no cliff or wall just ahead. */
export function standingRoom(ground: Ground, wanted: number): number {
  let x = NEAREST;
  while (x < wanted && Math.abs(ground(x + 1.5) - ground(x + 0.5)) < STEEPEST) x += 0.25;
  return Math.min(x, wanted);
}

/** A leap that lands with bent knees. */
export function leap(seconds: number, x: number, depth: number, arc: number): Move {
  return [seconds, { x, depth, arc, lift: 0, facing: 'side', stance: STANCES.crouch }];
}

/** Bounds in a straight line, with a moment on the ground after each. */
export function lope(from: Point, to: Point, bounds: number, seconds: number): Move[] {
  return Array.from({ length: bounds }, (_, bound): Move[] => {
    const part = (bound + 1) / bounds;
    const [x, depth] = [lerp(from.x, to.x, part), lerp(from.y, to.y, part)];
    return [leap(0.85 * seconds, x, depth, 0.9 * seconds), [0.15 * seconds]];
  }).flat();
}

export const WAVE: Move[] = [0, 1, 2, 3, 4].map((swing) => [
  0.25,
  { facing: 'front', stance: swing % 2 ? STANCES.waveIn : STANCES.waveOut },
]);

export interface Walker extends Figure {
  depth: number;
  out: number;
}

/** Null before the astronaut appears. */
export function walkerAt({ ground, keyframes }: Walk, seconds: number): Walker | null {
  const index = keyframes.findLastIndex(({ time }) => time <= seconds);
  const from = keyframes[index];
  if (!from) return null;
  const to = keyframes[index + 1] ?? from;
  const part = to === from ? 0 : (seconds - from.time) / (to.time - from.time);
  // A leap is a parabola at a steady speed. Any other move starts and stops gently.
  const along = to.arc ? part : ease(part);
  const flight = to.arc ? 4 * part * (1 - part) : 0;
  const [x, depth] = [lerp(from.x, to.x, along), lerp(from.depth, to.depth, along)];
  const lift = lerp(from.lift, to.lift, along) + to.arc * flight;
  const midair = to.facing === 'side' ? STANCES.bound : STANCES.cheer;
  const stance = blend(blend(from.stance, to.stance, ease(part)), midair, flight);
  const rise = (aside: number): number => {
    const slope = ground(x + aside) - ground(x);
    return Math.sign(slope) * Math.max(0, Math.abs(slope) - lift);
  };
  const figure = figureOf(to.facing, stance, { x, y: ground(x) - depth + lift }, rise);
  return { ...figure, depth, out: lerp(from.out, to.out, along) };
}

/** Draws the astronauts with their shadows and their prints, the furthest first. */
export function drawWalks(ctx: Context, walks: Walk[], seconds: number): void {
  const walkers = walks.flatMap((walk) => {
    const walker = walkerAt(walk, seconds);
    drawPrints(ctx, walk, seconds);
    // On the ladder, the craft's own shadow hides theirs.
    if (walker && walker.depth > 0) drawShadow(ctx, walk.ground, walker);
    return walker ?? [];
  });
  for (const walker of walkers.sort((a, b) => a.depth - b.depth)) {
    const { hips, out } = walker;
    const size = lerp(0.35, 1, out);
    ctx.save();
    ctx.globalAlpha = clamp(4 * out, 0, 1);
    ctx.transform(size, 0, 0, size, hips.x * (1 - size), hips.y * (1 - size));
    drawAstronaut(ctx, walker);
    ctx.restore();
  }
}

function drawShadow(ctx: Context, ground: Ground, { hips, feet, hands, depth }: Walker): void {
  const above = (y: number): Point => ({ x: hips.x, y: hips.y + y });
  const [back = hips, front = hips] = feet;
  const [far = hips, near = hips] = hands;
  const bones = [back, hips, front, hips, above(1.4), above(0.7), far, above(0.7), near];
  polyline(
    ctx,
    bones.map((point) => shadowOf(ground, point, depth)),
  );
  stroke(ctx, SHADOW, 0.26);
}

function drawPrints(ctx: Context, { ground, keyframes }: Walk, seconds: number): void {
  ctx.beginPath();
  for (const { time, x, depth, lift, arc } of keyframes) {
    if (time > seconds || lift > 0 || arc === 0) continue;
    for (const side of [-1, 1]) {
      const at = x + 0.28 * side;
      ctx.moveTo(at, ground(at) - depth);
      ctx.ellipse(at, ground(at) - depth - 0.05 * side, 0.22, 0.06, 0, 0, TAU);
    }
  }
  ctx.fillStyle = '#0006';
  ctx.fill();
}
