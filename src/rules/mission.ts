// A mission is data: it says how to set a flight up, and the one engine does the rest.

import type { Setup } from '../sim/setup.ts';
import type { Site } from '../sim/sites.ts';

/** Where a run stands as a leg begins. A leg is its flight to one site. */
export interface Leg {
  leg: number;
  fuel: number;
}

export interface Mission<Id extends string = string> {
  id: Id;
  site: Site;
  /** Where the site changes with the seed, this overrides `site`. */
  siteOf?: (seed: number) => Site;
  /** Seconds. A flight that lasts this long is stopped, still flying. */
  timeLimit: number;
  /** The same seed always gives the same setup. Only Classic has legs. */
  setup: (seed: number, leg?: Leg) => Setup;
  /** The percent of the tank that a flight may burn and still earn the third star. */
  par?: number;
  /** What the player has to do without. It changes the picture, never the physics. */
  handicap?: 'dead-instruments' | 'deep-shadow';
}
