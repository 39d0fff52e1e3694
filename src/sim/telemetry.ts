// What can be known of a flight from outside. Pilots, the HUD and the renderer see only this.

import type { Command } from './command.ts';
import type { Done, Errand } from './goals.ts';
import { lerp, shortestWay, wrap } from './maths.ts';
import type { Params } from './params.ts';
import type { Hazard, Pad } from './terrain.ts';
import type { Vehicle } from './vehicle.ts';

export type Status = 'flying' | 'landed' | 'crashed';

export type Reason =
  | 'sink'
  | 'drift'
  | 'tilt'
  | 'hull'
  | 'boulder'
  | 'off-pad'
  | 'slope'
  | 'footing'
  | 'escaped'
  | 'stranded'
  | 'late'
  | 'dry';

export interface Telemetry {
  tick: number;
  time: number;
  /** The centre of the base. */
  x: number;
  /** Above the datum. */
  height: number;
  /** The smallest gap under the three contact points. */
  altitude: number;
  vx: number;
  vy: number;
  angle: number;
  spin: number;
  /** 0 to 1. */
  throttle: number;
  /** 0 to 100. */
  fuel: number;
  status: Status;
  reason: Reason | null;
  /** These two are there only in a flight with goals. */
  done?: Done;
  /** It stands on the ground. */
  resting?: boolean;
}

export interface FlightEvent extends Telemetry {
  name: string;
}

export interface Briefing extends Errand {
  mission: string;
  seed: number;
  params: Params;
  /** x wraps around at this distance. */
  width: number;
  pads: Pad[];
  targetX: number;
  hazards: Hazard[];
  groundHeight: (x: number) => number;
  /** This and the errand's fields are there only if the setup has them. */
  vehicle?: Vehicle;
}

/** A built-in pilot may also say what it is doing. A new phase is recorded as an event. */
export interface PilotCommand extends Command {
  phase?: string;
}

export type Controller = (telemetry: Telemetry) => PilotCommand;
export type Pilot = (briefing: Briefing) => Controller;

/** The lander part-way between two readings, for drawing. */
export function interpolate(
  from: Telemetry,
  to: Telemetry,
  fraction: number,
  worldWidth: number,
): Telemetry {
  if (fraction >= 1) return to;
  const between = { ...from };
  for (const key of ['time', 'height', 'altitude', 'vx', 'vy', 'throttle', 'fuel'] as const) {
    between[key] = lerp(from[key], to[key], fraction);
  }
  between.x = wrap(from.x + shortestWay(from.x, to.x, worldWidth) * fraction, worldWidth);
  between.angle += shortestWay(from.angle, to.angle, 360) * fraction;
  return between;
}
