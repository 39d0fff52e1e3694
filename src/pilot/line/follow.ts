// How the autopilot and the ace fly among rock and through fast gates: follow a racing line with
// feedforward and PD control, plan another if it is lost, and hand the last few metres to the descent.

import { fullThrust } from '../../sim/dynamics.ts';
import { loadedParams, nextStop } from '../../sim/goals.ts';
import { magnitude, shortestWay, tan } from '../../sim/maths.ts';
import type { Params } from '../../sim/params.ts';
import type { Point } from '../../sim/pose.ts';
import type { Briefing, Controller, Telemetry } from '../../sim/telemetry.ts';
import type { AimOf } from '../aim.ts';
import { createSteering, handlingOf, type Demand, type Style } from '../descent.ts';
import { largest } from './largest.ts';
import type { Station } from './pace.ts';
import { abilityOf, isGoingAway, LEAN_PER_METRE, LEAST_LIFT, planLine, type Plan } from './plan.ts';

/** Metres from the end of the line at which the descent takes over. */
const HAND_OVER = 5;
/** Metres off the line at which it plans another. */
const ASTRAY = 9;
/** The gains on the distance from the line and on its rate of change, for a craft with a lag of one second. */
const GAIN = { proportional: 0.7, derivative: 1.5 };
/** The share of its braking that it keeps even off the line, or a bend taken too fast would stay so. */
const LEAST_BRAKING = 0.7;
/** Seconds by which a bend is steered for ahead of time, since the craft is slow to answer. */
const LEAD = 0.15;

/** Only rock or a fast gate calls for one. Any other errand is flown leg by leg. */
export function needsLine({ rocks, goals = [] }: Briefing): boolean {
  return rocks !== undefined || goals.some((goal) => 'speed' in goal);
}

/** It flies as far as the next landing. */
export function followLine(briefing: Briefing, style: Style, aimOf: AimOf): Controller {
  const steer = createSteering(briefing.params, { ...style, leanPerMetre: LEAN_PER_METRE });
  let plan: Plan | undefined;
  let landing: Controller | undefined;
  /** The index of the station that was last passed. */
  let at = 0;

  return (now) => {
    if (landing) return landing(now);
    const params = loadedParams(briefing, now);
    if (!plan || !isStillGood(plan, at, briefing, now)) {
      plan = planLine({ ...briefing, params }, style, now, aimOf);
      at = 0;
    }
    const { stations, stops, land } = plan;
    const hasPassed = (next?: Station): boolean =>
      !!next && dot(offsetFrom(next, now, briefing), next.heading) > 0;
    while (hasPassed(stations[at + 1])) at++;

    const station = stations[at];
    const isPastGates = (station?.waypoint ?? Infinity) >= stops.length - 1;
    if (isPastGates && !stationAfter(stations, at, HAND_OVER)) landing = land;
    if (landing || !station) return landing?.(now) ?? { throttle: now.throttle, turn: 0 };
    const offset = offsetFrom(station, now, briefing);
    const past = Math.max(0, dot(offset, station.heading));
    const ahead = (metres: number): Station | undefined =>
      stationAfter(stations, at, past + metres);
    return steer(now, track(params, style, now, { station, offset, ahead }));
  };
}

/** The station last passed, where the craft is from it, and the stations so many metres further on. */
interface Fix {
  station: Station;
  offset: Point;
  ahead: (metres: number) => Station | undefined;
}

function track(
  params: Params,
  style: Style,
  now: Telemetry,
  { station, offset, ahead }: Fix,
): Demand {
  const { driftLag: lag, maxLean } = handlingOf(params, style);
  const { heading } = station;
  const velocity = { x: now.vx, y: now.vy };
  const speed = dot(velocity, heading);

  // Across the line: what its bend asks for, less a correction for being off it.
  const normal = { x: -heading.y, y: heading.x };
  const bend = dot((ahead(Math.abs(speed) * LEAD) ?? station).bend, normal);
  const correction =
    GAIN.derivative * dot(velocity, normal) + (GAIN.proportional * dot(offset, normal)) / lag;
  const across = bend * speed * speed - correction / lag;

  // Along it: toward the planned speed, with the thrust that staying on the line leaves over.
  const along = ((ahead(Math.abs(speed) * lag)?.speed ?? 0) - speed) / lag;
  const canDo = abilityOf(params, now.fuel, maxLean, 1);
  const push = (share: number): [number, number] => [
    normal.x * across + heading.x * along * share,
    normal.y * across + heading.y * along * share,
  ];
  const share = largest(1, (each) => canDo(...push(each)));
  const [sideways, up] = push(along < 0 ? Math.max(share, LEAST_BRAKING) : share);

  // The engine only pushes along the craft, so braking sideways brings some lift with it.
  const leastLift = Math.max(
    LEAST_LIFT * params.gravity,
    along < 0 ? Math.abs(sideways) / tan(maxLean) : 0,
  );
  const thrust = fullThrust(params, now.fuel);
  const lift = Math.min(thrust, Math.max(up + params.gravity, leastLift));
  return { sideways, upward: lift, lift, thrust };
}

/** It is not, once a gate has been missed or the craft has strayed. */
function isStillGood(
  { stops, stations }: Plan,
  at: number,
  briefing: Briefing,
  now: Telemetry,
): boolean {
  // It looks back a little, since a gate is met only once the step through it has been taken.
  const [station, recent] = [stations[at], stations[Math.max(0, at - 2)]];
  if (!station || !recent) return false;
  const { x, y } = offsetFrom(station, now, briefing);
  if (magnitude(x, y) > ASTRAY + station.length) return false;
  if (stops.length === 0) return isGoingAway(briefing, now);
  const next = nextStop(briefing, briefing, now);
  const index = stops.findIndex((stop) => !next || (stop.x === next.x && stop.goal === next.goal));
  return index >= recent.waypoint;
}

function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

function offsetFrom(point: Point, now: Telemetry, { width }: Briefing): Point {
  return { x: shortestWay(point.x, now.x, width), y: now.height - point.y };
}

/** Past the end of the line there is none. */
function stationAfter(stations: Station[], from: number, metres: number): Station | undefined {
  let index = from;
  for (let left = metres; left > 0 && index < stations.length; index++)
    left -= stations[index]?.length ?? 0;
  return stations[index];
}
