// All that a flight depends on besides its commands. It is plain data, and recordings hold it whole.

import type { OtherCraft } from './docking/target.ts';
import type { Thrusters } from './docking/thrusters.ts';
import type { Failure } from './failures.ts';
import type { Errand } from './goals.ts';
import type { Params } from './params.ts';
import type { TerrainRecipe } from './terrain.ts';
import type { Vehicle } from './vehicle.ts';

export interface Start {
  x: number;
  /** The smallest gap under the three contact points. */
  altitude: number;
  vx: number;
  vy: number;
  angle: number;
  fuel: number;
  throttle: number;
}

export interface Setup extends Errand {
  mission: string;
  seed: number;
  /** Which landing of a run this is, from 1. */
  leg: number;
  params: Params;
  terrain: TerrainRecipe;
  start: Start;
  /** Where the mission suggests landing. */
  targetX: number;
  /** Left out, it is the lunar module. */
  vehicle?: Vehicle;
  /** These two come together, with the goal `dock`. */
  thrusters?: Thrusters;
  other?: OtherCraft;
  /** A craft that starts at rest stands this far above the ground, on something that it leaves behind. */
  perch?: number;
  failures?: Failure[];
}

/** Only a flight with goals can rest, since any other ends on the ground. */
export function startsAtRest({ goals, start }: Setup): boolean {
  return goals !== undefined && start.altitude === 0 && start.vx === 0 && start.vy === 0;
}
