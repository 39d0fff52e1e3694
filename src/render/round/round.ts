// What only a round world needs, loaded as one piece.

import { createRegolith, type Regolith } from '../land/regolith.ts';
import { forgetFace } from './globe.ts';

export { drawGlobe } from './globe.ts';
export { drawOrbit } from './orbit.ts';

let rugged: Regolith | undefined;

/** The ground from high up, where no rock can be seen and craters lie on craters. */
export function highlands(): Regolith {
  return (rugged ??= createRegolith({ roughness: 0.002, craters: 2200, rocks: 0 }));
}

/** Drops the pictures kept here, which a lost context leaves blank. */
export function forget(): void {
  rugged = undefined;
  forgetFace();
}
