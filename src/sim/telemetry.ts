// What can be known of a flight from outside. Pilots, the HUD and the renderer see only this.

import type { Command } from './command.ts';
import type { OtherCraft } from './docking/target.ts';
import type { Thrusters } from './docking/thrusters.ts';
import type { Changes } from './failures.ts';
import type { Done, Errand } from './goals.ts';
import { lerp, shortestWay, wrap } from './maths.ts';
import type { Params } from './params.ts';
import type { Rock } from './rock.ts';
import type { Hazard, Pad } from './terrain.ts';
import type { Vehicle } from './vehicle.ts';

export type Status = 'flying' | 'landed' | 'crashed';

/** Why a flight can fail. */
export const REASONS = [
  'sink',
  'drift',
  'tilt',
  'hull',
  'boulder',
  'off-pad',
  'slope',
  'footing',
  'escaped',
  'stranded',
  'late',
  'dry',
  'fell-back',
  'rammed',
  'collision',
  'adrift',
  'rock',
] as const;

export type Reason = (typeof REASONS)[number];

export interface Telemetry {
  tick: number;
  time: number;
  /** The centre of the base. */
  x: number;
  /** Above the datum. */
  height: number;
  /** The smallest gap under the three contact points. On the way to another craft, and above all the ground, it is the height. */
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
  /** These three are there only in a flight to another craft. */
  other?: OtherCraft;
  /** How the thrusters fired in the last step, as in a command. */
  push?: number;
  side?: number;
  /** There only from the first failure's alarm on. Each change takes effect two seconds after its alarm. */
  failures?: Changes;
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
  /** These and the errand's fields are there only if the setup has them. */
  rocks?: Rock[];
  vehicle?: Vehicle;
  thrusters?: Thrusters;
}

/** A built-in pilot may also say what it is doing. A new phase is recorded as an event. */
export interface PilotCommand extends Command {
  phase?: string;
  /** Values of the pilot's own, to be charted. They are no part of the flight. */
  plot?: Record<string, number> | undefined;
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
  if (from.other && to.other)
    between.other = otherBetween(from.other, to.other, fraction, worldWidth);
  return between;
}

function otherBetween(
  from: OtherCraft,
  to: OtherCraft,
  fraction: number,
  worldWidth: number,
): OtherCraft {
  return {
    x: wrap(from.x + shortestWay(from.x, to.x, worldWidth) * fraction, worldWidth),
    height: lerp(from.height, to.height, fraction),
    vx: lerp(from.vx, to.vx, fraction),
    vy: lerp(from.vy, to.vy, fraction),
  };
}
