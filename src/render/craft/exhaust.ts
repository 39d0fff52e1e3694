// Engine effects: the exhaust's particle system, the plume, thruster puffs, and dust from the
// ground. Particles are kept relative to the lander, so that they look the same at any speed.

import { cos, sin, clamp, tan } from '../../sim/maths.ts';
import { createRandom, randomAt } from '../../sim/random.ts';
import { touchesRock } from '../../sim/rock.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import { isWreck } from '../../sim/verdict.ts';
import { landerScale } from '../camera.ts';
import { addStops, disc, glow, stroke, type Context } from '../canvas.ts';
import { courseOf } from '../lazy.ts';
import { onGround, type RenderState } from '../state.ts';
import { pathOf, artOf } from './art.ts';

const PARTICLES_PER_SECOND = 60;
const PARTICLE_LIFE = 0.7;
/** How far the mouth of the nozzle is above the base. */
const NOZZLE_HEIGHT = 0.5;
const FALL = 4;

interface Particle {
  x: number;
  y: number;
  vx: number;
  vy: number;
  age: number;
}

export interface Exhaust {
  particles: Particle[];
  /** The fraction of a particle that is carried over to the next frame. */
  pending: number;
}

const random = createRandom(0);

export function stepExhaust(
  exhaust: Exhaust,
  { angle, throttle }: Pick<Telemetry, 'angle' | 'throttle'>,
  seconds: number,
): void {
  exhaust.pending += PARTICLES_PER_SECOND * throttle * seconds;
  for (; exhaust.pending >= 1; exhaust.pending--) {
    const heading = angle + random.between(-11, 11);
    const speed = random.between(13, 22);
    exhaust.particles.push({
      x: NOZZLE_HEIGHT * sin(angle),
      y: NOZZLE_HEIGHT * cos(angle),
      vx: -speed * sin(heading),
      vy: -speed * cos(heading),
      age: 0,
    });
  }
  for (const particle of exhaust.particles) {
    particle.vy -= FALL * seconds;
    particle.x += particle.vx * seconds;
    particle.y += particle.vy * seconds;
    particle.age += seconds;
  }
  exhaust.particles = exhaust.particles.filter(({ age }) => age < PARTICLE_LIFE);
}

/** The plume raises dust from this many metres up. */
const DUST_REACH = 26;
const DUST_STREAKS = 44;
/** Flames of length 1 that leave the origin downward. Laid over each other, they have no hard edge. */
const FLAMES = [
  'M-.76 0Q-2-.4-2.2-1H2.2Q2-.4.76 0',
  'M-.72 0Q-1.4-.4-1.2-1H1.2Q1.4-.4.72 0',
  'M-.68 0Q-.9-.4-.4-1H.4Q.9-.4.68 0',
];
const CORE = 'M-.6 0Q-.55-.3 0-.7Q.55-.3.6 0';

/** In the lander's own frame. */
export function drawPlume(ctx: Context, state: RenderState): void {
  const { scene, frame, clock, options } = state;
  const { throttle, altitude, angle } = frame.lander;
  if (throttle === 0) return;
  const flicker = options.reducedMotion
    ? 1
    : 1 + 0.04 * Math.sin(47 * clock) + 0.03 * Math.sin(29 * clock);
  const toGround = altitude / Math.max(0.01, cos(angle)) + 1;
  const share = courseOf(state).flameShare?.(state) ?? 1;
  let length = Math.min((2.5 + 7.5 * throttle) * flicker * share, 1.25 * toGround);
  while (length > 1 && isBehindRock(state, -0.8 * length * sin(angle), -0.8 * length * cos(angle)))
    length -= 0.5;
  ctx.save();
  ctx.transform(artOf(scene.vehicle).nozzle, 0, 0, 1, 0, NOZZLE_HEIGHT);
  drawFlame(ctx, length);
  ctx.restore();
}

/** Whether rock lies between the craft's base and a place so many metres to its right and above it. */
function isBehindRock({ scene, frame }: RenderState, across: number, up: number): boolean {
  const { x, height: y } = frame.lander;
  const { rocks } = scene.terrain;
  return (
    rocks.length > 0 &&
    touchesRock(rocks, [
      { x, y },
      { x: x + across, y: y + up },
    ])
  );
}

/** Downward from the origin. It leaves the context stretched. */
export function drawFlame(ctx: Context, length: number): void {
  ctx.scale(1, length);
  glow(ctx, { x: 0, y: -0.16 }, 2.4, 0.42, '#e08a4a');
  ctx.fillStyle = addStops(
    ctx.createLinearGradient(0, 0, 0, -1),
    '#fff0c890',
    '#ffc88444',
    '#ff965418',
    '#ff603000',
  );
  for (const flame of FLAMES) ctx.fill(pathOf(flame));
  ctx.fillStyle = addStops(
    ctx.createLinearGradient(0, 0, 0, -0.75),
    '#fff',
    '#fff8e0c0',
    '#ffe0a000',
  );
  ctx.fill(pathOf(CORE));
}

/** In the lander's own frame. To turn right, the left thruster fires down and the right one up. */
export function drawPuffs(ctx: Context, { scene, frame }: RenderState): void {
  if (Math.abs(frame.turn) < 0.03 || frame.lander.status !== 'flying' || frame.lander.resting)
    return;
  const length = 0.8 + 0.9 * Math.abs(frame.turn);
  const { thruster } = artOf(scene.vehicle);
  for (const side of [-1, 1]) {
    const y = thruster.y + side * Math.sign(frame.turn) * (0.3 + 0.7 * length);
    glow(ctx, { x: thruster.x * side, y }, 0.55, length, '#ffffff');
  }
}

/** In the lander's own frame. Each jet fires against the way that it pushes. */
export function drawJets(ctx: Context, { scene, frame }: RenderState): void {
  const { push = 0, side = 0 } = frame.lander;
  const { x, y } = artOf(scene.vehicle).thruster;
  const lengthOf = (share: number): number => 0.8 + 1.2 * Math.abs(share);
  for (const each of push ? [-x, x] : []) {
    glow(
      ctx,
      { x: each, y: y - Math.sign(push) * lengthOf(push) },
      0.45,
      lengthOf(push),
      '#ffffff',
    );
  }
  if (side)
    glow(ctx, { x: -Math.sign(side) * (x + lengthOf(side)), y }, lengthOf(side), 0.45, '#ffffff');
}

export function drawSparks(ctx: Context, state: RenderState, { particles }: Exhaust): void {
  const { view, frame } = state;
  const scale = landerScale(view);
  for (const { x, y, age } of particles) {
    if (-y * scale > frame.lander.altitude * view.scale || isBehindRock(state, x, y)) continue;
    const spent = age / PARTICLE_LIFE;
    const at = { x: view.anchor.x + x * scale, y: view.anchor.y - y * scale };
    const colour = `rgba(${255 - 110 * spent},${235 * (1 - spent) ** 1.5},${130 * (1 - spent) ** 3},${0.8 * (1 - spent)})`;
    disc(ctx, at, scale * (0.06 + 0.18 * spent), colour);
  }
}

/** Where the plume meets the ground, and how much dust it raises there, from 0 to 1. */
export function blastOf(state: RenderState): { x: number; strength: number } {
  const { view, frame } = state;
  const { throttle, altitude, angle, reason } = frame.lander;
  const haste = courseOf(state).hasteOf?.(state) ?? 0;
  const isBlowing =
    Math.abs(angle) < 60 &&
    !isWreck(reason) &&
    !isBehindRock(state, -altitude * tan(angle), -altitude);
  const strength = clamp(
    1.25 * Math.min(1, 2 * Math.sqrt(throttle)) * (1 - altitude / DUST_REACH),
    0,
    1,
  );
  return { x: view.x - altitude * tan(angle), strength: isBlowing ? strength * (1 - haste) : 0 };
}

/** With no air to hold it up, dust flies out flat and is gone the moment the engine stops. */
export function drawDust(ctx: Context, state: RenderState): void {
  const { view, clock, options, quality } = state;
  const { x: blast, strength } = blastOf(state);
  if (strength === 0) return;
  const time = options.reducedMotion ? clock / 3 : clock;
  /** How far through its flight a streak is, from 0 to 1. */
  const progress = (index: number, rate: number): number => (time * rate + randomAt(1, index)) % 1;

  ctx.globalAlpha = 0.75 * strength;
  glow(ctx, onGround(state, blast), 8 * view.scale, 1.5 * view.scale, '#ffe2b0');
  ctx.beginPath();
  for (let streak = 0; streak < DUST_STREAKS * (0.4 + 0.6 * quality); streak++) {
    const reach = (streak % 2 ? 1 : -1) * (8 + 16 * randomAt(2, streak));
    const climb = 3.4 * randomAt(3, streak) - 1.6;
    const out = progress(streak, 1.9);
    for (const part of [out, out + 0.16 * (1 - out)]) {
      const { x, y } = onGround(state, blast + reach * part);
      if (part === out) ctx.moveTo(x, y - climb * part * view.scale);
      else ctx.lineTo(x, y - climb * part * view.scale);
    }
  }
  ctx.globalAlpha = 0.55 * strength;
  stroke(ctx, '#eee8da', 0.07 * view.scale);
  ctx.globalAlpha = 1;
}
