// What only a round world needs, loaded as one piece.

import { cached } from '../cache.ts';
import { createRegolith, type Regolith } from '../land/regolith.ts';

export { drawGlobe } from './globe.ts';
export { drawOrbit } from './orbit.ts';

/** The ground from high up, where no rock can be seen and craters lie on craters. */
export function highlands(): Regolith {
  return cached('highlands', () =>
    createRegolith({ roughness: 0.0016, craters: 900, smallest: 8, rocks: 0 }),
  );
}
