// What only a flight with rock, a pace or a failure needs. `lazy.ts` downloads it.

export { createCaveLight } from '../rock/cave-light.ts';
export { hasCaves } from '../rock/formation.ts';
export { edgesInView, sunshineOn, rockShapes, skylineOf, wallsInView } from '../rock/picture.ts';
export { drawFailures, flameShare } from './failures.ts';
export { blurOf, drawBrakingMark, drawWake, hasteOf } from './speed.ts';
