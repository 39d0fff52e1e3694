// The whole Moon, once round under Eagle's path, with the landing site in the Sea of Tranquility.

import type { TerrainRecipe } from '../../sim/terrain.ts';

export const MOON_RADIUS = 1_737_400;
/** The gravitational constant times the Moon's mass, as the flight software had it. */
export const MOON_GM = 4.902778e12;
export const MOON_WIDTH = Math.round(2 * Math.PI * MOON_RADIUS);

/** Of the round orbit that Columbia keeps, and that Eagle leaves. */
export const ORBIT_HEIGHT = 111_120;

/** Where Eagle came to rest. The powered descent crosses x = 0 on its way here. */
export const BASE_X = 200_000;
/** Where its computer was taking it: among the boulders thrown out of West crater. */
export const BOULDERS_X = BASE_X - 335;

export function moonRecipe(): TerrainRecipe {
  return {
    seed: 1969,
    width: MOON_WIDTH,
    base: 0,
    shapes: [
      // Highlands and basins, which sink into the mare.
      { kind: 'noise', segments: 40, amplitude: 2000 },
      { kind: 'noise', segments: 230, amplitude: 1000 },
      { kind: 'level', x: BASE_X, width: 60_000, blend: 300_000, height: 0 },
      // Ridges and swells, which die away around the site.
      { kind: 'noise', segments: 1300, amplitude: 260 },
      { kind: 'level', x: BASE_X, width: 2000, blend: 40_000, height: 0 },
      { kind: 'noise', segments: 9000, amplitude: 40 },
      { kind: 'level', x: BASE_X, width: 1800, blend: 3000, height: 0 },
      // Hummocks and rubble, everywhere.
      { kind: 'noise', segments: 90_000, amplitude: 1.8 },
      { kind: 'noise', segments: 700_000, amplitude: 0.22 },
      { kind: 'noise', segments: 4_000_000, amplitude: 0.05 },
      // West, Little West, and one that waits for whoever flies on too far.
      { kind: 'crater', x: BOULDERS_X + 110, width: 190, depth: 20 },
      { kind: 'crater', x: BASE_X - 55, width: 33, depth: 4 },
      { kind: 'crater', x: BASE_X + 230, width: 80, depth: 12 },
    ],
    pads: [],
    hazards: [{ from: BOULDERS_X - 190, to: BOULDERS_X + 245 }],
  };
}
