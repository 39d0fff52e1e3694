// All that a flight depends on besides its commands. It is plain data, and recordings hold it whole.

import type { Goal } from './goals.ts';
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

export interface Setup {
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
  /** Left out, any good landing will do. */
  goals?: Goal[];
}
