// The craft that waits in orbit. It coasts by the same dynamics, level, with its port facing -x.

import { IDLE } from './command.ts';
import { advance, stretch, type Motion } from './dynamics.ts';
import { wrap } from './maths.ts';
import type { Params } from './params.ts';
import type { Point } from './pose.ts';

/** The place is that of its port. */
export interface OtherCraft {
  x: number;
  height: number;
  vx: number;
  vy: number;
}

const LENGTH = 11;
const RADIUS = 1.95;

/** From the tip of the probe to the end of the nozzle, along one side. */
const PROFILE: Point[] = [
  { x: 0.4, y: 0.4 },
  { x: 3.2, y: RADIUS },
  { x: 8.2, y: RADIUS },
  { x: 8.2, y: 0.5 },
  { x: LENGTH, y: 1.25 },
];

/** In true metres from its port. At orbital height, a metre of x is `stretch` of those. */
export const COLUMBIA = {
  length: LENGTH,
  radius: RADIUS,
  outline: [{ x: 0, y: 0 }, ...PROFILE, ...PROFILE.map(({ x, y }) => ({ x, y: -y })).reverse()],
};

export function motionOfOther({ x, height, vx, vy }: OtherCraft, params: Params): Motion {
  const momentum = vx * stretch(params, height);
  return { x, height, angle: 0, momentum, vy, spin: 0, throttle: 0, fuel: 0 };
}

export function coastOther(motion: Motion, params: Params, worldWidth: number): Motion {
  const next = advance(motion, IDLE, params);
  next.x = wrap(next.x, worldWidth);
  return next;
}

export function readOther({ x, height, momentum, vy }: Motion, params: Params): OtherCraft {
  return { x, height, vx: momentum / stretch(params, height), vy };
}
