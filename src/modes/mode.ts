// A mode is one way to play: its missions and its rules. This half is pure, so the command line
// and the tests use it too. What a mode shows on screen is its view: see mode-view.ts.

import type { Mission } from '../rules/mission.ts';
import type { Flight } from '../sim/flight.ts';
import type { Setup } from '../sim/setup.ts';

export interface Mode<Id extends string = string, MissionId extends string = string> {
  id: Id;
  missions: Mission<MissionId>[];
  /** The figure that its results lead with. A flight for time also has stars, and an ace to beat. */
  chases: 'points' | 'time' | 'nothing';
  /** How well a landing saved fuel, from 0 to 1. It is a third of the score. */
  thrift: (flight: Flight) => number;
  /** The id of the mission that the result offers next, if any. */
  after?: (missionId: string, hasLanded: boolean) => string | undefined;
  /** The id of its mission that this player should fly next, if any. The title leads with the first. */
  next?: (player: Player) => string | undefined;
  /** It has a tile of its own on the title. */
  hasTile?: boolean;
  /** Its flights are legs of a run: one site after another, on one tank. */
  hasRuns?: boolean;
  /** Each seed is other ground, and so has a ghost of its own. */
  groundFollowsSeed?: boolean;
  /** Where the flight changes with the day: the seed at a time in milliseconds since 1970. */
  seedAt?: (time: number) => number;
  /** Adds the seeded errors of `--dispersed` to a setup, where the usual ones will not do. */
  disperse?: (setup: Setup) => Setup;
}

/** What a mode may know of the player's progress. */
export interface Player {
  hasLanded(missionId: string): boolean;
  /** The stars and the wings earned on a mission: from 0 to 4. */
  honoursOn: (missionId: string) => number;
  /** They have begun a run, or earned a star. */
  hasMovedOn: boolean;
}

/** For a mode whose missions are flown in order. */
export function nextOf(missions: Mission[], id: string): string | undefined {
  return missions.find((_, index) => missions[index - 1]?.id === id)?.id;
}
