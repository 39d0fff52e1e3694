// A procedural picture of the whole Moon, which replaces the terrain as the camera zooms out.

import { clamp, ease, RADIANS_PER_DEGREE } from '../../sim/maths.ts';
import { createRandom } from '../../sim/random.ts';
import { cached } from '../cache.ts';
import { TAU, type Context, type Rgb } from '../canvas.ts';
import { leanAt, project, type View } from '../view.ts';
import { digCraters } from './craters.ts';
import { createHeightField, fillHeights, sunlight } from './height-field.ts';
import { fbm } from './noise.ts';
import { createCpuContext, paintPixels } from './pixels.ts';

const SIZE = 800;
/** The seas' edges are soft, so they are worked out on a grid this many times coarser. */
const COARSE = 2;
/** Its picture is a little too large, so that it reaches the rim over the highest ground. */
const OVERSIZE = 1.008;
const TONE: Rgb = [196, 193, 186];
const MOON_KILOMETRES = 3475;

/** Degrees north and east, and kilometres across. */
type Place = readonly [north: number, east: number, across: number];

const SEAS: Record<string, Place[]> = {
  imbrium: [[32.8, -15.6, 1123]],
  serenitatis: [[28, 17.5, 707]],
  tranquillitatis: [[8.5, 31.4, 873]],
  crisium: [[17, 59.1, 500]],
  fecunditatis: [[-7.8, 51.3, 750]],
  nectaris: [[-15.2, 35.5, 333]],
  nubium: [[-21.3, -16.6, 715]],
  humorum: [[-24.4, -38.6, 389]],
  cognitum: [[-10, -23.1, 376]],
  insularum: [[7.5, -30.9, 513]],
  vaporum: [[13.3, 3.6, 245]],
  frigoris: [-36, -24, -12, 0, 12, 24, 36].map((east) => [58, east, 190]),
  procellarum: [
    [42, -55, 650],
    [22, -54, 1000],
    [0, -46, 800],
  ],
};
/** As far as their rays reach. */
const RAYED_CRATERS: Record<string, Place> = {
  tycho: [-43.3, -11.2, 2200],
  copernicus: [9.6, -20.1, 800],
  kepler: [8.1, -38, 450],
  aristarchus: [23.7, -47.4, 300],
};

/** On a ball of radius 1, with y down and z toward the Earth. */
type Spot = Record<'x' | 'y' | 'z' | 'radius', number>;

function spotOf([north, east, across]: Place): Spot {
  const [up, round] = [north * RADIANS_PER_DEGREE, east * RADIANS_PER_DEGREE];
  const [x, z] = [Math.cos(up) * Math.sin(round), Math.cos(up) * Math.cos(round)];
  return { x, y: -Math.sin(up), z, radius: across / MOON_KILOMETRES };
}

export function drawGlobe(ctx: Context, view: View, opacity: number): void {
  const centre = project(view, view.x, -view.radius);
  const reach = view.radius * view.scale * OVERSIZE + 1;
  ctx.save();
  ctx.globalAlpha = opacity;
  ctx.translate(centre.x, centre.y);
  // North is up half way round from x = 0, where a flight from orbit begins.
  ctx.rotate(leanAt(view, 0) + Math.PI);
  ctx.imageSmoothingQuality = 'high';
  ctx.drawImage(cached('moon', paintFace), -reach, -reach, 2 * reach, 2 * reach);
  ctx.restore();
}

/** Returns a copy, because transferring a canvas to the page empties it. */
export function paintMoon(): OffscreenCanvas {
  const ctx = createCpuContext(SIZE, SIZE);
  ctx.drawImage(cached('moon', paintFace), 0, 0);
  return ctx.canvas;
}

function paintFace(): OffscreenCanvas {
  const field = fillHeights(createHeightField(SIZE, SIZE, 1), (x, y) => 0.0012 * fbm(x, y, 64, 2));
  digCraters(field, createRandom(8), 420, 5);
  digCraters(field, createRandom(4), 5000, 1.5);
  const light = sunlight(field);
  const seas = Object.values(SEAS).flat().map(spotOf);
  const craters = Object.values(RAYED_CRATERS).map(spotOf);
  const markings: { sea: number; albedo: number }[] = [];

  return paintPixels(createCpuContext(SIZE, SIZE), (plot) => {
    for (let at = 0; at < SIZE * SIZE; at++) {
      const [column, row] = [at % SIZE, Math.floor(at / SIZE)];
      const [x, y] = [(2 * column) / SIZE - 1, (2 * row) / SIZE - 1];
      if (x * x + y * y > 1.01) continue;
      const z = Math.sqrt(Math.max(0, 1 - x * x - y * y));
      // A stereographic projection, which foreshortens the craters toward the limb.
      const [u, v] = [(1 + x / (1 + z)) / 2, (1 + y / (1 + z)) / 2];
      const cell = Math.floor(column / COARSE);
      let marking = markings[cell];
      if (!marking || (row % COARSE === 0 && column % COARSE === 0)) {
        const mottle = fbm(u, v, 16, 4, 0.62);
        const sea = ease(0.5 + 2.2 * (seaAt(seas, x, y, z) + 0.3 * mottle));
        marking = { sea, albedo: 1 - 0.52 * sea + 0.06 * mottle + raysAt(craters, x, y, z) };
        markings[cell] = marking;
      }
      const { sea, albedo } = marking;
      const relieved = (light[Math.floor(v * SIZE) * SIZE + Math.floor(u * SIZE)] ?? 1) - 1;
      const sun = clamp(0.86 * z - 0.5 * x + 0.12, 0, 1);
      // Craters show most where the sun is low.
      const contrast = (0.95 - 0.55 * sun) * (1 - 0.6 * sea);
      plot(column, row, TONE, albedo * (0.1 + 0.95 * sun ** 0.55) * (1 + relieved * contrast), 1);
    }
  });
}

/** Above 0 within a sea. The seas are metaballs, so those that lie close merge. */
function seaAt(seas: Spot[], x: number, y: number, z: number): number {
  let depth = -0.56;
  for (const sea of seas) {
    const out = ((x - sea.x) ** 2 + (y - sea.y) ** 2 + (z - sea.z) ** 2) / sea.radius ** 2;
    depth += 1 / (1 + 1.4 * out * out * out);
  }
  return depth;
}

function raysAt(craters: Spot[], x: number, y: number, z: number): number {
  let brightness = 0;
  for (const crater of craters) {
    const [across, down] = [x - crater.x, y - crater.y];
    const near = 1 - Math.sqrt(across ** 2 + down ** 2 + (z - crater.z) ** 2) / crater.radius;
    if (near <= 0) continue;
    const ray = Math.max(0, fbm(Math.atan2(down, across) / TAU, crater.radius, 64, 1));
    brightness += 0.2 * near * ray + 0.3 * near ** 8;
  }
  return brightness;
}
