// Rigid-body physics for the pieces of a wreck. Each is followed from the crash until it lies still,
// with a fixed time step, and bounces by an impulse at each corner that meets the ground or rock.

import { clamp, RADIANS_PER_DEGREE } from '../../sim/maths.ts';
import { pathBetween, place, type Point, type Pose } from '../../sim/pose.ts';
import type { Ground } from './ground.ts';
import { contactBetween, type Contact, type Edge } from './obstacles.ts';

export interface Body extends Pose {
  /** From its centre of mass. */
  corners: Point[];
  vx: number;
  vy: number;
  /** Radians a second, clockwise. */
  spin: number;
}

const STEP = 1 / 30;
const LONGEST = 11;
/** Metres. A longer fall is not waited for. */
const HIGHEST = 300;
/** Seconds over which the soil soaks up more and more, so that even on a slope all is still in time. */
const SOFTENING = 8;
/** Somewhat more than the Moon's, under which parts would hang in the sky long after the result is up. */
const DEBRIS_GRAVITY = 2.6;
const RESTITUTION = 0.42;
const FRICTION = 0.7;
/** In m/s. Anything slower does not bounce, and a body that stays slower for some steps is at rest. */
const CREEP = 0.3;
const STEPS_TO_REST = 15;
/** The share of its speed that a body keeps at each step in orbit, so that it stays in the picture. */
const ORBIT_DAMPING = 0.985;

/** A body's pose at every step. With no ground, it is in orbit. Its centre must start outside the rock. */
export function tumble(start: Body, ground: Ground | null, rock: Edge[]): Pose[] {
  const body = { ...start };
  // From a roof or a wall, it has first to fall.
  const drop = ground && rock.length > 0 ? Math.max(0, start.height - ground(start.x)) : 0;
  const fall = 1.5 * Math.sqrt((2 * Math.min(drop, HIGHEST)) / DEBRIS_GRAVITY);
  const inertia =
    body.corners.reduce((sum, { x, y }) => sum + x * x + y * y, 0) / (2 * body.corners.length);
  const track: Pose[] = [];
  for (let slow = 0; slow < STEPS_TO_REST && track.length * STEP < LONGEST + fall;) {
    track.push({ x: body.x, height: body.height, angle: body.angle });
    if (ground) body.vy -= DEBRIS_GRAVITY * STEP;
    else for (const speed of ['vx', 'vy', 'spin'] as const) body[speed] *= ORBIT_DAMPING;
    move(body, body.vx * STEP, body.vy * STEP, rock);
    body.angle += (body.spin * STEP) / RADIANS_PER_DEGREE;
    const softness = clamp((track.length * STEP - fall / 2) / SOFTENING, 0, 1) ** 3;
    if (ground) collide(body, inertia, { ground, rock }, softness);
    const speed = Math.hypot(body.vx, body.vy, body.spin * Math.sqrt(inertia));
    const isStill = ground
      ? speed < CREEP / 2 && isLying(body, { ground, rock })
      : speed < CREEP / 10;
    slow = isStill ? slow + 1 : 0;
  }
  return track;
}

interface Surfaces {
  ground: Ground;
  rock: Edge[];
}

/** Its centre never crosses an edge, so no speed takes it through thin rock. */
function move(body: Body, across: number, up: number, rock: Edge[]): void {
  const to = { x: body.x + across, y: body.height + up };
  const { normal } = contactBetween(rock, centreOf(body), to) ?? {};
  if (!normal) return void Object.assign(body, { x: to.x, height: to.y });
  const bounce = (1 + RESTITUTION) * Math.min(0, body.vx * normal.x + body.vy * normal.y);
  body.vx -= bounce * normal.x;
  body.vy -= bounce * normal.y;
}

function centreOf({ x, height }: Body): Point {
  return { x, y: height };
}

function groundContact(ground: Ground, { x, y }: Point): Contact | null {
  if (y >= ground(x)) return null;
  const slope = Math.atan(ground(x + 0.5) - ground(x - 0.5));
  return { normal: { x: -Math.sin(slope), y: Math.cos(slope) }, depth: ground(x) - y };
}

/** On one corner it is slow too, but only because it is about to fall over. */
function isLying(body: Body, { ground, rock }: Surfaces): boolean {
  const isDown = ({ x, y }: Point): boolean =>
    y - ground(x) < 0.1 || contactBetween(rock, centreOf(body), { x, y: y - 0.1 }) !== null;
  return place(body, body.corners).filter(isDown).length > 1;
}

function collide(body: Body, inertia: number, surfaces: Surfaces, softness: number): void {
  const { ground, rock } = surfaces;
  let deepest = 0;
  let inRock: Contact | null = null;
  let overhang = 0;
  for (const corner of place(body, body.corners)) {
    const onGround = groundContact(ground, corner);
    const onRock = contactBetween(rock, centreOf(body), corner);
    const { normal } = onRock ?? onGround ?? {};
    if (!normal) continue;
    deepest = Math.max(deepest, onGround?.depth ?? 0);
    if (onRock && onRock.depth > (inRock?.depth ?? 0)) inRock = onRock;
    const arm = { x: corner.x - body.x, y: corner.y - body.height };
    overhang = -arm.x;
    const speedAlong = ({ x, y }: Point): number =>
      (body.vx + body.spin * arm.y) * x + (body.vy - body.spin * arm.x) * y;
    /** Changes the corner's speed in a direction, with no more than a given impulse. */
    function push({ x, y }: Point, change: number, most = Infinity): number {
      const lever = arm.y * x - arm.x * y;
      const impulse = Math.min(most, Math.abs(change) / (1 + lever ** 2 / inertia));
      const signed = Math.sign(change) * impulse;
      body.vx += signed * x;
      body.vy += signed * y;
      body.spin += (signed * lever) / inertia;
      return impulse;
    }
    const closing = -speedAlong(normal);
    if (closing <= 0) continue;
    const impulse = push(
      normal,
      closing * (closing > CREEP ? 1 + RESTITUTION * (1 - softness) : 1),
    );
    const tangent = { x: normal.y, y: -normal.x };
    push(tangent, -speedAlong(tangent), FRICTION * impulse);
  }
  move(body, 0, deepest, rock);
  if (inRock) move(body, inRock.depth * inRock.normal.x, inRock.depth * inRock.normal.y, rock);
  if (deepest === 0 && (inRock?.normal.y ?? 0) <= 0) return;
  // What is poised on a corner is helped over. Anything else is slowed.
  if (Math.abs(body.vx) < 3 * CREEP && !isLying(body, surfaces))
    body.spin += Math.sign(overhang) * 3 * softness * STEP;
  else for (const speed of ['vx', 'spin'] as const) body[speed] *= 1 - STEP - 0.5 * softness;
}

export function secondsOf(track: Pose[]): number {
  return track.length * STEP;
}

export function poseAt(track: Pose[], seconds: number): Pose {
  const steps = Math.min(seconds / STEP, track.length - 1);
  const [from = { x: 0, height: 0, angle: 0 }, to = from] = track.slice(steps, steps + 2);
  return pathBetween(from, to)(steps % 1);
}
