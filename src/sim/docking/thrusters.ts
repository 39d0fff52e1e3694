// The small jets that move a craft without turning it. They draw on the engine's tank.

import type { Command } from '../command.ts';
import { fullThrust, stretch, type Motion } from '../dynamics.ts';
import { cos, sin } from '../maths.ts';
import { STEP, type Params } from '../params.ts';

/** The strength of each, as a share of the engine's full thrust. */
export interface Thrusters {
  push: number;
  side: number;
}

/** One step's firing, with the speed that it cost. */
export function fire(
  motion: Motion,
  command: Command,
  params: Params,
  thrusters: Thrusters,
): { motion: Motion; deltaV: number } {
  const push = (command.push ?? 0) * thrusters.push;
  const side = (command.side ?? 0) * thrusters.side;
  const share = Math.abs(push) + Math.abs(side);
  const kick = fullThrust(params, motion.fuel) * STEP;
  const { angle, height } = motion;
  const forward = kick * (push * sin(angle) + side * cos(angle));
  return {
    motion: {
      ...motion,
      momentum: motion.momentum + forward * stretch(params, height),
      vy: motion.vy + kick * (push * cos(angle) - side * sin(angle)),
      fuel: Math.max(0, motion.fuel - share * params.fuelRate * STEP),
    },
    deltaV: kick * share,
  };
}
