// Each site's sky, and what stands there. Its hills are in scenery/landscapes.ts.

import type { Region } from '../../sim/regions.ts';
import type { Marking } from '../craft/art.ts';
import { CART, HOUSE_ROCK, ROVER, SPLIT_ROCK, SURVEYOR } from './props.ts';

interface Look {
  /** Its place as parts of the screen, and its phase from -1 (new) to 1 (full). */
  earth: { x: number; y: number; phase: number };
  /** Something that stands beside the place to land. */
  prop?: Marking[];
}

export const LOOKS: Record<Region, Look> = {
  classic: { earth: { x: 0.17, y: 0.24, phase: 0.35 } },
  tranquility: { earth: { x: 0.11, y: 0.32, phase: 0.2 } },
  procellarum: { earth: { x: 0.62, y: 0.2, phase: -0.3 }, prop: SURVEYOR },
  'fra-mauro': { earth: { x: 0.12, y: 0.3, phase: -0.05 }, prop: CART },
  hadley: { earth: { x: 0.14, y: 0.22, phase: 0.1 }, prop: ROVER },
  descartes: { earth: { x: 0.84, y: 0.34, phase: 0.6 }, prop: HOUSE_ROCK },
  'taurus-littrow': { earth: { x: 0.45, y: 0.2, phase: 0.85 }, prop: SPLIT_ROCK },
};
