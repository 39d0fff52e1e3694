// The face of the whole Moon, which shows through the ground's texture as the view opens out.

import { clamp, ease } from '../../sim/maths.ts';
import { createRandom } from '../../sim/random.ts';
import { cached } from '../cache.ts';
import { createPen, paintPixels, type Pen, type Rgb } from '../canvas.ts';
import { createRelief, digCraters, fractal, sunlight } from '../land/relief.ts';
import { leanAt, project, type View } from '../view.ts';

const SIZE = 768;
/** The Moon's radius in pixels, where its face starts to show and where it is all there. */
const FIRST_SEEN = 5000;
const WHOLLY_SEEN = 900;
/** Its picture is a little too large, so that it reaches the rim over the highest ground. */
const OVERSIZE = 1.008;
const TONE: Rgb = [192, 192, 191];

/** In radii from the middle of the near side, with north up and y down. */
type Spot = readonly [x: number, y: number, radius: number];

const SEAS: Record<string, Spot> = {
  imbrium: [-0.24, -0.53, 0.27],
  serenitatis: [0.26, -0.45, 0.18],
  tranquillitatis: [0.49, -0.15, 0.21],
  crisium: [0.81, -0.29, 0.12],
  fecunditatis: [0.76, 0.13, 0.16],
  nectaris: [0.55, 0.27, 0.1],
  vaporum: [0.06, -0.23, 0.1],
  procellarum: [-0.72, -0.28, 0.32],
  insularum: [-0.45, -0.02, 0.24],
  nubium: [-0.26, 0.35, 0.18],
  humorum: [-0.57, 0.41, 0.11],
  frigoris: [0, -0.84, 0.09],
};
const RAYED_CRATERS: Record<string, Spot> = {
  tycho: [-0.14, 0.68, 0.6],
  copernicus: [-0.34, -0.17, 0.22],
  kepler: [-0.61, -0.14, 0.12],
};

export function drawGlobe(pen: Pen, view: View): void {
  const radius = view.radius * view.scale;
  const opacity = ease((FIRST_SEEN - radius) / (FIRST_SEEN - WHOLLY_SEEN));
  if (opacity === 0) return;

  const centre = project(view, view.x, -view.radius);
  const reach = radius * OVERSIZE + 1;
  pen.save();
  pen.globalAlpha = opacity;
  pen.translate(centre.x, centre.y);
  // North is up half way round from x = 0, where a flight from orbit begins.
  pen.rotate(leanAt(view, 0) + Math.PI);
  pen.drawImage(cached('moon', paintFace), -reach, -reach, 2 * reach, 2 * reach);
  pen.restore();
}

function paintFace(): OffscreenCanvas {
  const relief = createRelief(SIZE, SIZE, 1, (x, y) => 0.0022 * fractal(x, y, 32, 3));
  digCraters(relief, createRandom(8), 260, 4);
  digCraters(relief, createRandom(4), 2500, 1.1);
  const light = sunlight(relief);
  const seas = Object.values(SEAS);
  const craters = Object.values(RAYED_CRATERS);

  return paintPixels(createPen(SIZE, SIZE), (plot) => {
    for (let at = 0; at < SIZE * SIZE; at++) {
      const column = at % SIZE;
      const row = Math.floor(at / SIZE);
      const x = (2 * column) / SIZE - 1;
      const y = (2 * row) / SIZE - 1;
      if (x * x + y * y > 1.01) continue;
      const z = Math.sqrt(Math.max(0, 1 - x * x - y * y));
      // This map of a sphere crowds the craters together toward the limb.
      const u = (1 + x / (1 + z)) / 2;
      const v = (1 + y / (1 + z)) / 2;
      const mottle = fractal(u, v, 16, 4, 0.62);
      const sea = clamp(0.5 + 2.2 * (seaAt(seas, x, y) + 0.27 * mottle), 0, 1);
      const relieved = (light[Math.floor(v * SIZE) * SIZE + Math.floor(u * SIZE)] ?? 1) - 1;
      const albedo = 1 - 0.46 * sea + 0.06 * mottle + raysAt(craters, x, y);
      const sun = 0.62 + 0.36 * z - 0.27 * x - 0.1 * y;
      plot(column, row, TONE, albedo * sun * (1 + relieved * (0.5 - 0.34 * sea)), 1);
    }
  }).canvas;
}

/** Above 0 within a sea. Seas that lie close run together. */
function seaAt(seas: Spot[], x: number, y: number): number {
  let depth = -0.42;
  for (const sea of seas) {
    const out = ((x - sea[0]) ** 2 + (y - sea[1]) ** 2) / sea[2] ** 2;
    depth += 1 / (1 + 1.6 * out * out);
  }
  return depth;
}

function raysAt(craters: Spot[], x: number, y: number): number {
  let brightness = 0;
  for (const crater of craters) {
    const across = x - crater[0];
    const down = y - crater[1];
    const near = 1 - Math.sqrt(across * across + down * down) / crater[2];
    if (near <= 0) continue;
    const ray = Math.max(0, fractal(Math.atan2(down, across) / (2 * Math.PI), crater[2], 64, 1));
    brightness += 0.3 * near * ray + 0.35 * near ** 6;
  }
  return brightness;
}
