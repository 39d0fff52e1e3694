// The ground on which an ending is played, in metres from the craft's base with y up. What stands
// nearer to the viewer than the rim is drawn lower, by its `depth`.

import type { Point, Pose } from '../../sim/pose.ts';
import { randomAt } from '../../sim/random.ts';
import type { Terrain } from '../../sim/terrain.ts';
import { stroke, type Context } from '../canvas.ts';
import { SHADOW_DROP, SHADOW_RUN } from '../craft/lander.ts';

export type Ground = (x: number) => number;

export const GRAVITY = 1.62;
export const SHADOW = '#000004a0';

export function groundAround(terrain: Terrain, { x, height }: Pose): Ground {
  return (aside) => terrain.heightAt(x + aside) - height;
}

export function shadowOf(ground: Ground, { x, y }: Point, depth: number): Point {
  const height = Math.max(0, y + depth - ground(x));
  const tip = x + SHADOW_RUN * height;
  return { x: tip, y: ground(tip) - depth - SHADOW_DROP * height };
}

export interface Spray {
  grains: number;
  /** Of the fastest grain, in m/s, sideways and upward. */
  across: number;
  up: number;
  /** The sideways speed that they all share. */
  drift?: number;
  /** Of a grain, in metres. */
  size: number;
}

/** Seconds of its path that a grain is smeared over. */
const BLUR = 0.03;

/** Dust thrown from x = 0 some seconds ago. With no air it makes no cloud: each grain flies as a stone would. */
export function drawSpray(ctx: Context, ground: Ground, spray: Spray, seconds: number): void {
  const { grains, across, up, drift = 0, size } = spray;
  ctx.beginPath();
  for (let grain = 0; grain < grains; grain++) {
    const force = 0.15 + 0.85 * randomAt(1, grain);
    const vx =
      drift + across * force * (grain % 2 ? 1 : -1) * (0.1 + 0.9 * randomAt(2, grain) ** 2);
    const vy = up * force * (0.3 + 0.7 * randomAt(3, grain));
    const heightAt = (time: number): number => ground(0) + time * (vy - (GRAVITY * time) / 2);
    if (heightAt(seconds) < ground(vx * seconds)) continue;
    const earlier = Math.max(0, seconds - BLUR);
    ctx.moveTo(vx * earlier - size / 2, heightAt(earlier));
    ctx.lineTo(vx * seconds + size / 2, heightAt(seconds));
  }
  stroke(ctx, '#ddd6c8', size);
}
