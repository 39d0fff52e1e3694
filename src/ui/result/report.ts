// What the result screen is given.

import type { Recording } from '../../replay/recording.ts';
import type { Advice } from '../../rules/advice.ts';
import type { Mission } from '../../rules/mission.ts';
import type { Run } from '../../rules/run.ts';
import type { Score } from '../../rules/score.ts';
import type { Flight } from '../../sim/flight.ts';

export interface Report {
  mission: Mission;
  flight: Flight;
  recording: Recording;
  custom: boolean;
  score: Score;
  /** Null where the mission has none to give. */
  stars: [boolean, boolean, boolean] | null;
  advice: Advice;
  /** As it stands after this flight. */
  run: Run | null;
  ghostScore: number | null;
}

/** What the logbook has to add, a moment later. */
export interface News {
  newBest: boolean;
  bestRun: boolean;
  streak: number;
  /** Whether there is a best flight on this ground to race. */
  hasGhost: boolean;
}

export interface Way {
  label: string;
  go: () => void;
}

export interface WaysOn {
  /** The first is the main action. */
  main: Way[];
  share: () => unknown;
  watch: () => unknown;
  save: () => unknown;
  raceBest: () => unknown;
  raceAutopilot: () => unknown;
}
