// What a flight must do before it can end, and where it must go next. With no goals, any good landing ends it.

import { lerp, wrap, shortestWay } from './maths.ts';
import type { Params } from './params.ts';
import type { Pose } from './pose.ts';
import type { Telemetry } from './telemetry.ts';
import type { Pad } from './terrain.ts';
import type { Vehicle } from './vehicle.ts';

/** An upright hoop to fly through, either way. */
export interface Gate {
  kind: 'gate';
  x: number;
  /** From the ground to its middle. */
  altitude: number;
  /** From its bottom to its top. */
  size: number;
  /** The pace that it is laid out for, in metres a second. Any speed will pass it. */
  speed?: number;
}

/** Pads and goals are referred to by their index. All but a gate and a docking are met at rest on a pad. */
export type Goal =
  | Gate
  /** With the setup's other craft. It is the only goal of its flight. */
  | { kind: 'dock' }
  | { kind: 'land'; pad: number }
  /** Its mass is a share of the full craft's. */
  | { kind: 'load'; pad: number; mass: number }
  | { kind: 'unload'; pad: number; load: number };

/** What a load is drawn as, if not a crate. A mission says so, and its setup does not. */
export type Cargo =
  'astronaut' | 'seismometer' | 'reflector' | 'camera' | 'rock' | 'soil' | 'cores';

/** The part of a setup, and of a briefing, that makes a flight more than one landing. */
export interface Errand {
  goals?: Goal[];
  /** Left out, the goals count only in their order. A load always comes before its unloading. */
  anyOrder?: boolean;
  /** The pads that refuel. */
  depots?: number[];
  /** In seconds. The last touchdown must come before it. */
  deadline?: number;
}

/** For each goal, whether it has been met. */
export type Done = readonly boolean[];

/** A copy of the errand's own fields. */
export function errandOf({ goals, anyOrder, depots, deadline }: Errand): Errand {
  return {
    ...(goals && { goals: goals.map((goal) => ({ ...goal })) }),
    ...(anyOrder && { anyOrder }),
    ...(depots && { depots: [...depots] }),
    ...(deadline !== undefined && { deadline }),
  };
}

/** Whether a goal is still to be met, and it is its turn. */
export function isOpen({ goals = [], anyOrder }: Errand, done: Done, index: number): boolean {
  const goal = goals[index];
  if (!goal || done[index]) return false;
  if (!anyOrder) return done.indexOf(false) === index;
  return goal.kind !== 'unload' || done[goal.load] === true;
}

function openGoals(errand: Errand, done: Done = []): Goal[] {
  return (errand.goals ?? []).filter((_, index) => isOpen(errand, done, index));
}

/** The mass of each load that has been fetched and not yet put down. */
function loadsAboard({ goals = [] }: Errand, done: Done = []): number[] {
  const isPutDown = (load: number): boolean =>
    goals.some((goal, index) => goal.kind === 'unload' && goal.load === load && done[index]);
  return goals.flatMap((goal, index) =>
    goal.kind === 'load' && done[index] && !isPutDown(index) ? [goal.mass] : [],
  );
}

/**
 * How a craft flies with its loads and its failures. A loaded craft flies exactly as a weaker one
 * with a smaller share of propellant does.
 */
export function loadedParams(
  errand: Errand & { params: Params },
  { done, failures }: Pick<Telemetry, 'done' | 'failures'>,
): Params {
  const params = failures ? { ...errand.params, ...failures } : errand.params;
  const mass = loadsAboard(errand, done).reduce((sum, each) => sum + each, 1);
  if (mass === 1) return params;
  return {
    ...params,
    enginePower: params.enginePower / mass,
    propellantShare: params.propellantShare / mass,
  };
}

/** How far through a step the lander passed some x, and how high. No speed can jump over it. */
export function crossing(
  from: Pose,
  to: Pose,
  x: number,
  worldWidth: number,
): { fraction: number; height: number } | null {
  const travel = to.x - from.x;
  const fraction = wrap(Math.sign(travel) * (x - from.x), worldWidth) / Math.abs(travel);
  return fraction <= 1 ? { fraction, height: lerp(from.height, to.height, fraction) } : null;
}

/** The height of the base of a craft whose middle is in the middle of a gate. */
export function heightThrough(gate: Gate, ground: number, vehicle: Vehicle): number {
  return ground + gate.altitude - vehicle.reach / 2;
}

/** A pad or a gate. */
export interface Stop {
  x: number;
  pad?: Pad | undefined;
  goal?: Exclude<Goal, { kind: 'dock' }>;
}

interface Ground {
  pads: Pad[];
  width: number;
}

export function stopOf(goal: Goal, pads: Pad[]): Stop | undefined {
  if (goal.kind === 'gate') return { x: goal.x, goal };
  if (goal.kind === 'dock') return undefined;
  const pad = pads[goal.pad];
  return pad && { x: pad.x, pad, goal };
}

/** The places of the goals that can be met now. With no goal left, any pad will do. */
export function openStops(errand: Errand, { pads }: Ground, done?: Done): Stop[] {
  const stops = openGoals(errand, done).flatMap((goal) => stopOf(goal, pads) ?? []);
  return stops.length > 0 ? stops : pads.map((pad) => ({ x: pad.x, pad }));
}

/** The nearest of the open stops. */
export function nextStop(
  errand: Errand,
  ground: Ground,
  { x, done }: Pick<Telemetry, 'x' | 'done'>,
): Stop | undefined {
  const distance = (stop: Stop): number => Math.abs(shortestWay(x, stop.x, ground.width));
  return openStops(errand, ground, done).sort((a, b) => distance(a) - distance(b))[0];
}
