// What a learner sees, and what it can do. pilot-file.ts writes the same sums into a trained pilot.

import type { Command } from '../sim/command.ts';
import type { Flight } from '../sim/flight.ts';
import { clamp, shortestWay } from '../sim/maths.ts';

/** A learner decides ten times a second, and its command holds in between. */
export const TICKS_PER_ACTION = 6;

/** The readings in order, each with what it is divided by. A network learns best from inputs near ±1. */
export const SCALES = {
  across: 20,
  above: 20,
  altitude: 20,
  vx: 3,
  vy: 3,
  angle: 20,
  spin: 200,
  fuel: 100,
};

/** No observation goes beyond this, either way. */
export const OBSERVATION_LIMIT = 10;

/** Metres to the right of the mission's target, by the shorter way round the world. */
export function acrossFromTarget({ setup, terrain, telemetry }: Flight): number {
  return shortestWay(setup.targetX, telemetry.x, terrain.width);
}

/** Metres above the ground at the target. */
export function aboveTarget({ setup, terrain, telemetry }: Flight): number {
  return telemetry.height - terrain.heightAt(setup.targetX);
}

export function observe(flight: Flight): number[] {
  const { altitude, vx, vy, angle, spin, fuel } = flight.telemetry;
  return [
    limited(acrossFromTarget(flight) / SCALES.across),
    limited(aboveTarget(flight) / SCALES.above),
    limited(altitude / SCALES.altitude),
    limited(vx / SCALES.vx),
    limited(vy / SCALES.vy),
    limited(angle / SCALES.angle),
    limited(spin / SCALES.spin),
    limited(fuel / SCALES.fuel),
  ];
}

/** Both parts of an action run from -1 to 1, as most learning libraries expect. */
export function commandOf([throttle = 0, turn = 0]: readonly number[]): Command {
  return { throttle: (throttle + 1) / 2, turn };
}

function limited(value: number): number {
  return clamp(value, -OBSERVATION_LIMIT, OBSERVATION_LIMIT);
}
