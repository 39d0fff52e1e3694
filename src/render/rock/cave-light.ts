// The light in a cave, as a veil over the scenery: dark under the roof, clear in a shaft of sun and
// where the lamp shines, and warm round the flame. It is all gradients, so a few pixels will do.

import { clamp, cos, ease, lerp, shortestWay, sin } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import { isWreck } from '../../sim/verdict.ts';
import { createContext } from '../canvas.ts';
import { destinationsOf } from '../destinations.ts';
import { setBitmapFrom, setMatrix, setRect, type Layer } from '../layers.ts';
import { nearby, type RenderState } from '../state.ts';
import { unproject } from '../view.ts';
import { coverAt, formationOf, SUN_RUN } from './formation.ts';
import { lapOf } from './geometry.ts';

const PIXELS = 6000;
/** How much of the light is lost, in any cave and in deep shadow. The bright edges are never dimmed. */
const DARKNESS = { usual: 0.55, deep: 0.96 };
/** The dark deepens over these metres below the surface, and a shaft's pool fades over these below the floor. */
const DUSK = 34;
const POOL = 16;
/** In metres, but the beam's half-width is a slope. The beam outreaches a stop from 15 m/s. */
const LAMP = { around: 30, beam: 105, spread: 0.3 };
const FLAME = { reach: 34, below: 5 };
/** Seconds for the beam to swing round. */
const SWING = 0.35;

export function createCaveLight(layer: Layer): (state: RenderState) => void {
  const ctx = createContext(1, 1);
  let image = new ImageData(1, 1);
  let beam = { angle: 0, clock: Infinity };

  return (state) => {
    const { view, clock } = state;
    const { width, height } = view.screen;
    const pixel = Math.sqrt((width * height) / PIXELS);
    const [columns, rows] = [Math.ceil(width / pixel), Math.ceil(height / pixel)];
    if (image.width !== columns || image.height !== rows) {
      image = new ImageData(columns, rows);
      Object.assign(ctx.canvas, { width: columns, height: rows });
    }
    const isFresh = clock < beam.clock || state.frame.jumped;
    const turned = isFresh ? 1 : 1 - Math.exp((beam.clock - clock) / SWING);
    beam = { angle: beam.angle + turned * shortestWay(beam.angle, aimOf(state), 360), clock };

    if (!paintVeil(image, state, pixel, beam.angle)) return setMatrix(layer);
    ctx.putImageData(image, 0, 0);
    setBitmapFrom(layer, ctx);
    setRect(layer, 0, 0, { width: columns * pixel, height: rows * pixel });
  };
}

/** Degrees clockwise from straight up: the way that the craft is moving, or else is to go. */
function aimOf({ scene, frame }: RenderState): number {
  const { x, height, vx, vy } = frame.lander;
  const [next] = destinationsOf(scene, frame);
  const across = next ? shortestWay(x, next.x, scene.terrain.width) : 0;
  const up = next ? next.low - height - 2 : -1;
  const pull = 3 / Math.hypot(across, up, 1);
  return (Math.atan2(vx + pull * across, vy + pull * up) * 180) / Math.PI;
}

/** False if no cave is in sight. `pixel` is the width of the veil's pixels on the screen. */
export function paintVeil(
  { data, width: columns, height: rows }: ImageData,
  state: RenderState,
  pixel: number,
  beamAngle: number,
): boolean {
  const { scene, view, frame } = state;
  const { terrain, vehicle } = scene;
  const { height, angle, throttle, reason } = frame.lander;
  const formation = formationOf(terrain);
  const corner = unproject(view, pixel / 2, pixel / 2);
  const [lap, step] = [lapOf(state), pixel / view.scale];
  const darkness = scene.deepShadow ? DARKNESS.deep : DARKNESS.usual;
  const isWhole = !isWreck(reason);
  const along = (metres: number): Point => ({
    x: nearby(state, frame.lander.x) - lap + metres * sin(angle),
    y: height + metres * cos(angle),
  });
  const [lamp, flame] = [along(vehicle.reach / 2), along(-FLAME.below)];
  // A wreck falls from rock, and the camera and the light go down with it.
  if (reason === 'rock')
    lamp.y = Math.min(lamp.y, unproject(view, 0, (view.clear.top + view.clear.bottom) / 2).height);
  const [aimX, aimY] = isWhole ? [sin(beamAngle), cos(beamAngle)] : [0, 0];
  const burn = isWhole ? Math.sqrt(throttle) : 0;
  const firstRay = corner.x - lap + SUN_RUN * (corner.height - rows * step);
  const lastRay = firstRay + (columns + SUN_RUN * rows) * step;
  const shafts = formation.shafts.filter(({ left, right }) => right > firstRay && left < lastRay);

  let isSeen = false;
  data.fill(0);
  for (let column = 0; column < columns; column++) {
    const x = corner.x - lap + column * step;
    const cover = coverAt(formation, x);
    if (cover === 0) continue;
    const [skyline, floor] = [formation.skylineAt(x), terrain.heightAt(x)];
    for (let row = 0; row < rows; row++) {
      const y = corner.height - row * step;
      let shade = cover * ease((skyline - y) / DUSK);
      if (shade === 0) continue;
      isSeen = true;
      const ray = x + SUN_RUN * y;
      for (const { left, right } of shafts) {
        const inside = ease(0.5 + Math.min(ray - left, right - ray) / (3 * step));
        shade *= 1 - inside * ease(1 + (y - floor) / POOL);
      }

      const [dx, dy] = [x - lamp.x, y - lamp.y];
      const ahead = dx * aimX + dy * aimY;
      const aside = Math.abs(dx * aimY - dy * aimX) / (LAMP.spread * ahead + step);
      const beam = ahead > 0 ? ease(2.4 - 2 * aside) * ease(1.25 * (1 - ahead / LAMP.beam)) : 0;
      const around = ease(1.2 - Math.sqrt(dx * dx + dy * dy) / LAMP.around);
      const fromFlame = Math.sqrt((x - flame.x) ** 2 + (y - flame.y) ** 2);
      const warmth = burn * clamp(1 - fromFlame / FLAME.reach, 0, 1) ** 2;

      // Three coats, from the back: the dark, the beam's white, and the flame's orange.
      const dark = darkness * shade * (1 - around) * (1 - beam) * (1 - warmth);
      const white = 0.1 * shade * beam * (y > floor ? 1 : 0.5);
      const orange = 0.42 * shade * warmth;
      const opacity = lerp(lerp(dark, 1, white), 1, orange);
      const [pale, warm] = [(white * (1 - orange)) / opacity, orange / opacity];
      const at = 4 * (row * columns + column);
      data[at] = 2 + 225 * pale + 253 * warm;
      data[at + 1] = 3 + 235 * pale + 147 * warm;
      data[at + 2] = 8 + 247 * pale + 52 * warm;
      data[at + 3] = 255 * opacity;
    }
  }
  return isSeen;
}
