// A mode is one way to play: its missions and its rules. This half is pure, so the command line
// and the tests use it too. What a mode shows on screen is in views/.

import type { Flight } from '../sim/flight.ts';
import type { Cargo } from '../sim/goals.ts';
import type { Region } from '../sim/regions.ts';
import type { Setup } from '../sim/setup.ts';

export interface Mode<Id extends string = string, MissionId extends string = string> {
  id: Id;
  missions: Mission<MissionId>[];
  /** The figure that its results lead with. A flight for time also has stars, and an ace to beat. */
  chases: 'points' | 'time' | 'nothing';
  /** How well a landing saved fuel, from 0 to 1. It is a third of the score. */
  fuelScore: (flight: Flight) => number;
  /** The id of the mission that the result offers next, if any. */
  after?: (missionId: string, hasLanded: boolean) => string | undefined;
  /** The id of its mission that this player should fly next, if any. The title leads with the first. */
  next?: (player: Player) => string | undefined;
  /** For a mode that can be finished: whether this player has. */
  isFinished?: (player: Player) => boolean;
  /** What it has on the title, if anything. */
  onTitle?: 'tile';
  /** Where its best flights are kept and shown, if that is not the logbook's list of missions. */
  bestsIn?: 'calendar' | 'workshop';
  /** Its flights are legs of a run: one site after another, on one tank. */
  hasRuns?: boolean;
  /** Each seed is other ground, and so has a ghost of its own. */
  groundFollowsSeed?: boolean;
  /** Where the flight changes with the day: the seed at a time in milliseconds since 1970. */
  seedAt?: (time: number) => number;
  /** The day that a seed stands for, counted from 1970, for a flight that is named after it. */
  dayOf?: (seed: number) => number | null;
  /** For missions that are in no list, since each flight brings its own setup. */
  unlisted?: {
    hasId: (missionId: string) => boolean;
    /** The id that a setup has when nobody has changed it. */
    idOf: (setup: Setup) => string;
  };
  /** A landing's points for its touchdown, from 0 to 1, where the usual measure will not do. */
  touchdownScore?: (flight: Flight) => number | null;
  /** Adds the seeded errors of `--dispersed` to a setup, where the usual ones will not do. */
  disperse?: (setup: Setup) => Setup;
}

/** What a mode may know of the player's progress. */
export interface Player {
  hasLanded(missionId: string): boolean;
  /** The stars and the wings earned on a mission: from 0 to 4. */
  awardsOn: (missionId: string) => number;
  /** They have landed in a run, or earned a star. */
  hasMovedOn: boolean;
}

/** For a mode whose missions are flown in order. */
export function nextOf(missions: Mission[], id: string): string | undefined {
  return missions.find((_, index) => missions[index - 1]?.id === id)?.id;
}

/** Where a run stands as a leg begins. A leg is its flight to one site. */
export interface Leg {
  leg: number;
  fuel: number;
}

export interface Mission<Id extends string = string> {
  id: Id;
  site: Region;
  /** Where the site changes with the seed, this overrides `site`. */
  siteOf?: (seed: number) => Region;
  /** Seconds. A flight that lasts this long is stopped, still flying. */
  timeLimit: number;
  /** The same seed always gives the same setup. Only Classic has legs. */
  setup: (seed: number, leg?: Leg) => Setup;
  /** The percent of the tank that a flight may burn and still earn the third star. */
  par?: number;
  /** What the player has to do without. It changes the picture, never the physics. */
  handicap?: 'dead-instruments' | 'deep-shadow';
  /** What its loads look like, in the order of the goals. Left out, they are crates. */
  cargo?: Cargo[] | undefined;
  /** Where they change with the seed, this overrides `cargo`. */
  cargoOf?: (seed: number) => Cargo[] | undefined;
}
