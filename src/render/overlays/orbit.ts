// Draws the orbit (a conic section), its apoapsis and periapsis, and the place of the next burn.

import { stretch } from '../../sim/dynamics.ts';
import { shortestWay } from '../../sim/maths.ts';
import { apsides, conicOf } from '../../sim/orbit.ts';
import { stroke, polyline, TAU, type Context } from '../canvas.ts';
import { ACT_NOW, PLAIN } from '../colours.ts';
import type { RenderState } from '../state.ts';
import { project, visibleSpan } from '../view.ts';
import { withDistance, drawPin } from './label.ts';

const PATH_COLOUR = '#8fbfff';
const CORNERS = 120;
/** Slower than this the path is a fall, which the ordinary aids show. */
const SLOWEST = 200;
/** An orbit that is rounder than this many metres has no high or low point worth marking. */
const ROUND_ENOUGH = 3000;
/** Seconds before a burn at which its pin turns amber. */
const BURN_WARNING = 20;

export function drawOrbit(ctx: Context, state: RenderState): void {
  const { scene, view, options } = state;
  const { lander, showsPath, burnX } = state.frame;
  if (lander.status !== 'flying' || Math.abs(lander.vx) < SLOWEST || view.gap) return;
  const yScale = view.yScale ?? 1;
  const { radius } = scene.params;
  const { low, high } = apsides(lander, scene.params);
  const { lowX, heightAt } = coastingPath(state);

  if (showsPath) {
    const { from, to } = visibleSpan(view);
    const stride = (Math.sign(lander.vx) * Math.min(to - from, TAU * radius)) / CORNERS;
    const path = [];
    for (let corner = 0; corner <= CORNERS; corner++) {
      const x = view.x + corner * stride;
      const height = heightAt(x);
      if (height < -radius) break;
      path.push(project(view, x, height > 0 ? yScale * height : height));
      if (height < scene.terrain.ceiling && height < scene.terrain.heightAt(x)) break;
    }
    polyline(ctx, path);
    stroke(ctx, PATH_COLOUR, options.highContrast ? 2.5 : 1.3);

    const drawApsis = (x: number, height: number, name: string): void => {
      const falling = low < 0 && lander.vy < 0;
      if (falling || height < 0 || height === Infinity || high - low < ROUND_ENOUGH) return;
      const text = withDistance(name, height, options);
      drawPin(ctx, state, { x, height: yScale * height, text, colour: '#cfe2ff', length: -26 });
    };
    drawApsis(lowX, low, options.labels.low);
    drawApsis(lowX + Math.PI * radius, high, options.labels.high);
  }

  if (typeof burnX === 'number') {
    const x = view.x + shortestWay(view.x, burnX, scene.terrain.width);
    const colour = Math.abs((x - view.x) / lander.vx) < BURN_WARNING ? ACT_NOW : PLAIN;
    drawPin(ctx, state, { x, height: heightAt(x), text: options.labels.burn, colour, length: 20 });
  }
}

/** The coasting path as a height for every x. Past the end of an open path, it is below -radius. */
function coastingPath({ scene: { params }, frame: { lander }, view }: RenderState): {
  lowX: number;
  heightAt: (x: number) => number;
} {
  const { radius } = params;
  const s = stretch(params, lander.height);
  const { across, upward } = conicOf(lander, params);
  const eccentricity = Math.hypot(across - 1, upward);
  const lowX = view.x - radius * Math.atan2(upward, across - 1);
  return {
    lowX,
    heightAt: (x) =>
      radius * ((s * across) / (1 + eccentricity * Math.cos((x - lowX) / radius)) - 1),
  };
}
