// What shows speed: dust that is torn up behind the craft, the blur of the near ground, and a mark
// where braking for the pad must begin.

import { fullThrust } from '../../sim/dynamics.ts';
import { loadedParams } from '../../sim/goals.ts';
import { clamp, ease, RADIANS_PER_DEGREE, shortestWay, tan } from '../../sim/maths.ts';
import { randomAt } from '../../sim/random.ts';
import { roofAbove } from '../../sim/rock.ts';
import { glow, polyline, stroke, type Context } from '../canvas.ts';
import { ACT_NOW, PLAIN } from '../colours.ts';
import { afterHoop, destinationsOf } from '../destinations.ts';
import { floorUnder, lapOf } from '../rock/geometry.ts';
import type { Frame, Scene } from '../scene.ts';
import { onGround, type RenderState } from '../state.ts';
import { project } from '../view.ts';

/** In m/s: where a craft begins to look fast, and where it looks fastest. */
const FAST = { from: 6, to: 16 };
/** The seconds of travel that the near ground is smeared over, and the steps of speed in which that changes. */
const EXPOSURE = 0.3;
const BLUR_STEP = 3;

/** In metres. */
export function blurOf({ frame: { lander }, options }: RenderState): number {
  if (options.reducedMotion || lander.status !== 'flying') return 0;
  const speed = clamp(Math.abs(lander.vx) - FAST.from, 0, FAST.to);
  return EXPOSURE * BLUR_STEP * Math.round(speed / BLUR_STEP);
}

/** From 0 for a slow craft, which raises a sheet of dust, to 1 for a fast one, which leaves a wake instead. */
export function hasteOf({ frame }: RenderState): number {
  return ease((2 * (Math.abs(frame.lander.vx) - FAST.from)) / (FAST.to - FAST.from));
}

/** A wake is raised from this many metres up, and lasts this many seconds. */
const WAKE = { altitude: 30, seconds: 2.2 };
/** Metres between the tufts of dust. Each is fixed to its place on the ground. */
const TUFT = 1.5;

export function drawWake(ctx: Context, state: RenderState): void {
  const { view, frame, scene, quality } = state;
  const { x, height, vx, altitude, status } = frame.lander;
  const speed = Math.abs(vx);
  const strength = hasteOf(state) * ease(1.4 * (1 - altitude / WAKE.altitude));
  const isOverRock = floorUnder(scene.terrain, { x, y: height }) > scene.terrain.heightAt(x);
  if (strength === 0 || status !== 'flying' || isOverRock) return;

  const [way, length] = [Math.sign(vx), Math.min(speed, 30) * WAKE.seconds];
  const tufts = Array.from({ length: length / TUFT }, (_, behind) => {
    const tuft = way * (Math.floor((way * view.x) / TUFT) - behind);
    const age = Math.abs(view.x - tuft * TUFT) / length;
    return { tuft, age, foot: onGround(state, tuft * TUFT) };
  });
  for (const { tuft, age, foot } of tufts) {
    if (tuft % 6 !== 0) continue;
    const size = (2.5 + 8 * Math.sqrt(age)) * (0.7 + 0.6 * randomAt(5, tuft)) * view.scale;
    ctx.globalAlpha = 0.85 * strength * ease(8 * age) * (1 - age);
    glow(ctx, { x: foot.x, y: foot.y - 0.4 * size }, 1.7 * size, 0.8 * size, '#d8d2c4');
  }
  // With no air, each grain flies in an arc, as a stone would.
  ctx.beginPath();
  for (const { tuft, age, foot } of tufts) {
    for (let grain = 0; grain < 2 + 2 * quality; grain++) {
      const life = 0.35 + 0.65 * randomAt(grain, tuft);
      const part = age / life;
      if (part >= 1) continue;
      const at = (when: number): [number, number] => [
        foot.x - way * 9 * randomAt(grain + 4, tuft) * when * view.scale,
        foot.y - 44 * strength * life ** 2 * when * (1 - when) * view.scale,
      ];
      ctx.moveTo(...at(part));
      ctx.lineTo(...at(Math.min(1, part + 0.06)));
    }
  }
  ctx.globalAlpha = 0.6 * strength;
  stroke(ctx, '#eee8da', Math.max(0.9, 0.1 * view.scale));
  ctx.globalAlpha = 1;
}

/** Seconds of travel that are left in hand for the thumb and the throttle. */
const IN_HAND = 0.3;
/** The mark turns amber this many seconds before it is reached. */
const NOTICE = 1;

/**
 * The metres ahead at which to lean back, so as to stop over the next pad without sinking. It is
 * negative once that place is passed, and null with no pad ahead or no speed to lose.
 */
export function brakingPoint(scene: Scene, frame: Frame): number | null {
  const { lander } = frame;
  const [way, speed] = [Math.sign(lander.vx), Math.abs(lander.vx)];
  if (speed < FAST.from || lander.status !== 'flying') return null;
  const distances = destinationsOf(scene, frame)
    .flatMap((place) => [place, ...afterHoop(scene, place)])
    .filter(({ pad }) => pad)
    .map(({ x }) => way * shortestWay(lander.x, x, scene.terrain.width))
    .filter((distance) => distance > 0);
  const params = loadedParams(scene, lander);
  const thrust = fullThrust(params, lander.fuel);
  if (distances.length === 0 || thrust <= params.gravity) return null;

  const lean = Math.min(params.maxTilt, Math.acos(params.gravity / thrust) / RADIANS_PER_DEGREE);
  // While the craft swings round from leaning forward, it gains as much speed as it loses.
  const swing = Math.max(0, lean + way * lander.angle) / (2 * params.turnRate);
  const stop = speed * (IN_HAND + swing + speed / (2 * params.gravity * tan(lean)));
  return Number.isFinite(stop) ? Math.min(...distances) - stop : null;
}

/** A column of chevrons that point back, from the floor to above the craft. */
export function drawBrakingMark(ctx: Context, state: RenderState): void {
  const { scene, frame, view } = state;
  const { vx, height } = frame.lander;
  const ahead = brakingPoint(scene, frame);
  if (ahead === null) return;
  const [way, speed] = [Math.sign(vx), Math.abs(vx)];
  const x = view.x + way * ahead;
  const here = { x: x - lapOf(state), y: height };
  const floor = floorUnder(scene.terrain, here);
  const low = Math.max(floor, height - 30);
  const roof = roofAbove(scene.terrain.rocks, { x: here.x, y: low + 0.1 });
  const foot = project(view, x, low);
  const top = project(view, x, Math.min(roof, Math.max(low, height) + 14)).y;

  const colour = ahead < NOTICE * speed ? ACT_NOW : PLAIN;
  ctx.globalAlpha = ease((speed - FAST.from) / 2) * ease(2 + ahead / speed);
  for (let y = foot.y - 9; y > top + 5; y -= 17) {
    polyline(
      ctx,
      [-5, 0, 5].map((down) => ({ x: foot.x + way * (down ? 3 : -3), y: y + down })),
    );
    stroke(ctx, '#020308a0', 5);
    stroke(ctx, colour, 2.2);
  }
  ctx.globalAlpha = 1;
}
