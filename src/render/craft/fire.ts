// All that the engines throw out: plume, sparks, thruster puffs, and dust from the ground.

import { clamp, cos, tan } from '../../sim/maths.ts';
import { randomAt } from '../../sim/random.ts';
import { isWreck } from '../../sim/verdict.ts';
import { landerScale } from '../camera.ts';
import { blend, disc, glow, stroke, type Pen } from '../canvas.ts';
import { onGround, type Moment } from '../moment.ts';
import { pathOf } from './art.ts';
import { NOZZLE_HEIGHT, PARTICLE_LIFE, type Exhaust } from './exhaust.ts';
import { artOf } from './looks.ts';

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
export function drawPlume(pen: Pen, { scene, frame, clock, options }: Moment): void {
  const { throttle, altitude, angle } = frame.lander;
  if (throttle === 0) return;
  const flicker = options.reducedMotion
    ? 1
    : 1 + 0.04 * Math.sin(47 * clock) + 0.03 * Math.sin(29 * clock);
  const toGround = altitude / Math.max(0.01, cos(angle)) + 1;
  const length = Math.min((2.5 + 7.5 * throttle) * flicker, 1.25 * toGround);
  pen.save();
  pen.transform(artOf(scene.vehicle).nozzle, 0, 0, length, 0, NOZZLE_HEIGHT);
  glow(pen, { x: 0, y: -0.16 }, 2.4, 0.42, '#e08a4a');
  pen.fillStyle = blend(
    pen.createLinearGradient(0, 0, 0, -1),
    '#fff0c890',
    '#ffc88444',
    '#ff965418',
    '#ff603000',
  );
  for (const flame of FLAMES) pen.fill(pathOf(flame));
  pen.fillStyle = blend(pen.createLinearGradient(0, 0, 0, -0.75), '#fff', '#fff8e0c0', '#ffe0a000');
  pen.fill(pathOf(CORE));
  pen.restore();
}

/** In the lander's own frame. To turn right, the left thruster fires down and the right one up. */
export function drawPuffs(pen: Pen, { scene, frame }: Moment): void {
  if (Math.abs(frame.turn) < 0.03 || frame.lander.status !== 'flying' || frame.lander.resting)
    return;
  const length = 0.8 + 0.9 * Math.abs(frame.turn);
  const { thruster } = artOf(scene.vehicle);
  for (const side of [-1, 1]) {
    const y = thruster.y + side * Math.sign(frame.turn) * (0.3 + 0.7 * length);
    glow(pen, { x: thruster.x * side, y }, 0.55, length, '#ffffff');
  }
}

/** In the lander's own frame. Each jet fires against the way that it pushes. */
export function drawJets(pen: Pen, { scene, frame }: Moment): void {
  const { push = 0, side = 0 } = frame.lander;
  const { x, y } = artOf(scene.vehicle).thruster;
  const lengthOf = (share: number): number => 0.8 + 1.2 * Math.abs(share);
  for (const each of push ? [-x, x] : []) {
    glow(
      pen,
      { x: each, y: y - Math.sign(push) * lengthOf(push) },
      0.45,
      lengthOf(push),
      '#ffffff',
    );
  }
  if (side)
    glow(pen, { x: -Math.sign(side) * (x + lengthOf(side)), y }, lengthOf(side), 0.45, '#ffffff');
}

export function drawSparks(pen: Pen, { view, frame }: Moment, { particles }: Exhaust): void {
  const scale = landerScale(view);
  for (const { x, y, age } of particles) {
    if (-y * scale > frame.lander.altitude * view.scale) continue;
    const spent = age / PARTICLE_LIFE;
    const at = { x: view.anchor.x + x * scale, y: view.anchor.y - y * scale };
    const colour = `rgba(${255 - 110 * spent},${235 * (1 - spent) ** 1.5},${130 * (1 - spent) ** 3},${0.8 * (1 - spent)})`;
    disc(pen, at, scale * (0.06 + 0.18 * spent), colour);
  }
}

/** Where the plume meets the ground, and how much dust it raises there, from 0 to 1. */
export function blastOf({ view, frame }: Moment): { x: number; strength: number } {
  const { throttle, altitude, angle, reason } = frame.lander;
  const isBlowing = Math.abs(angle) < 60 && !isWreck(reason);
  const strength = clamp(
    1.25 * Math.min(1, 2 * Math.sqrt(throttle)) * (1 - altitude / DUST_REACH),
    0,
    1,
  );
  return { x: view.x - altitude * tan(angle), strength: isBlowing ? strength : 0 };
}

/** With no air to hold it up, dust flies out flat and is gone the moment the engine stops. */
export function drawDust(pen: Pen, moment: Moment): void {
  const { view, clock, options, quality } = moment;
  const { x: blast, strength } = blastOf(moment);
  if (strength === 0) return;
  const time = options.reducedMotion ? clock / 3 : clock;
  /** How far through its flight a streak is, from 0 to 1. */
  const progress = (index: number, rate: number): number => (time * rate + randomAt(1, index)) % 1;

  pen.globalAlpha = 0.75 * strength;
  glow(pen, onGround(moment, blast), 8 * view.scale, 1.5 * view.scale, '#ffe2b0');
  pen.beginPath();
  for (let streak = 0; streak < DUST_STREAKS * (0.4 + 0.6 * quality); streak++) {
    const reach = (streak % 2 ? 1 : -1) * (8 + 16 * randomAt(2, streak));
    const climb = 3.4 * randomAt(3, streak) - 1.6;
    const out = progress(streak, 1.9);
    for (const part of [out, out + 0.16 * (1 - out)]) {
      const { x, y } = onGround(moment, blast + reach * part);
      pen[part === out ? 'moveTo' : 'lineTo'](x, y - climb * part * view.scale);
    }
  }
  pen.globalAlpha = 0.55 * strength;
  stroke(pen, '#eee8da', 0.07 * view.scale);
  pen.globalAlpha = 1;
}
