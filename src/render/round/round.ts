// What only a round world needs, loaded as one piece.

export { drawGlobe } from './globe.ts';
export { drawOrbit } from './orbit.ts';
