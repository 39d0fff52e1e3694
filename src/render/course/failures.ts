// How a failure shows on the craft, from its alarm on: a leak's vapour, a thruster's sparks, or a
// flame that sputters.

import { randomAt } from '../../sim/random.ts';
import type { Point } from '../../sim/pose.ts';
import { landerScale } from '../camera.ts';
import { disc, glow, type Context } from '../canvas.ts';
import { artOf } from '../craft/art.ts';
import type { RenderState } from '../state.ts';

/** A failing engine coughs this often, which is too slow to harm a photosensitive player. */
const COUGHS_A_SECOND = 2.3;

/** The part of its length that the flame has now. */
export function flameShare({ frame, clock, options }: RenderState): number {
  if (frame.lander.failures?.enginePower === undefined) return 1;
  if (options.reducedMotion) return 0.7;
  const coughs = clock * COUGHS_A_SECOND;
  const depth = 0.35 + 0.4 * randomAt(1, Math.floor(coughs));
  return 1 - depth * Math.sin(Math.PI * coughs) ** 4;
}

/** In the lander's own frame. */
export function drawFailures(ctx: Context, state: RenderState): void {
  const { scene, frame, clock, options, view } = state;
  const { failures, fuel, throttle, status } = frame.lander;
  if (!failures || status !== 'flying') return;
  const { thruster } = artOf(scene.vehicle);
  const time = options.reducedMotion ? 0 : clock;
  /** In metres, so that a spark still shows on a small craft. */
  const spark = Math.max(0.13, 1.1 / landerScale(view));

  /** Draws each of some particles that fan out from a place, over and over. */
  function jet(
    from: Point,
    to: Point,
    count: number,
    draw: (at: Point, age: number) => void,
  ): void {
    for (let index = 0; index < count; index++) {
      const lives = 1.5 * time + index / count;
      const age = lives % 1;
      const aside = 0.6 * (randomAt(Math.floor(lives), index) - 0.5);
      ctx.globalAlpha = 1 - age;
      draw(
        { x: from.x + age * (to.x - aside * to.y), y: from.y + age * (to.y + aside * to.x) },
        age,
      );
    }
    ctx.globalAlpha = 1;
  }

  if (failures.fuelLeak !== undefined && fuel > 0) {
    jet({ x: -1.5, y: 2.2 }, { x: -9, y: 3 }, 14, (at, age) =>
      glow(ctx, at, 0.6 + 2.6 * age, 0.5 + 2.2 * age, '#dcecff'),
    );
  }
  if (failures.leftTurnShare !== undefined) {
    glow(ctx, thruster, 1.1, 1.1, '#ff8a3c');
    jet(thruster, { x: 4, y: 1 }, 8, (at) => disc(ctx, at, spark, '#ffc866'));
  }
  if (failures.enginePower !== undefined && throttle > 0) {
    for (const side of [-1, 1])
      jet({ x: 0, y: 0.4 }, { x: 3.5 * side, y: -5 }, 6, (at) => disc(ctx, at, spark, '#ff9a4a'));
  }
}
