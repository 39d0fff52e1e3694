// Plans a racing line from where the craft is: through the gates ahead, and on to the next pad.

import { fullThrust } from '../../sim/dynamics.ts';
import { heightThrough, nextStop, type Stop } from '../../sim/goals.ts';
import { magnitude, shortestWay, tan } from '../../sim/maths.ts';
import type { Params } from '../../sim/params.ts';
import type { Briefing, Controller, Telemetry } from '../../sim/telemetry.ts';
import { vehicleOf } from '../../sim/vehicle.ts';
import { chooseAim, type AimOf } from '../aim.ts';
import { createDescent, handlingOf, type Style } from '../descent.ts';
import { isOverPad, RUN_OUT } from '../legs.ts';
import { paceLine, type CanDo, type Station } from './pace.ts';
import { shapeLine, type Waypoint } from './path.ts';
import { roomIn } from './room.ts';

/** The share of its weight that the engine always holds up, or a lean would do nothing. */
export const LEAST_LIFT = 0.1;
/** The line is known to be clear, so it may lean hard while low. In degrees for each metre of altitude. */
export const LEAN_PER_METRE = 20;
/** The line ends this many metres over its pad, or higher if a pilot needs that to lean this far. */
const ARRIVAL = { height: 3, lean: 30 };
/** Lower than this, anywhere on the pad will do. */
const COMMITTED = 2.5;
/** A craft that is going the wrong way faster than this first stops, at this altitude or more. */
const TURNING_BACK = { speed: 3, altitude: 10 };

export interface Plan {
  /** The gates in their order, and then the pad, if the line goes that far. None if it only stops. */
  stops: Stop[];
  stations: Station[];
  /** What flies the last few metres, if the line ends at a pad. */
  land?: Controller | undefined;
}

export function planLine(briefing: Briefing, given: Style, now: Telemetry, aimOf: AimOf): Plan {
  const { params } = briefing;
  const style = arrivalStyle(given, params);
  const { decel } = handlingOf(params, style);
  const stops = isGoingAway(briefing, now) ? [] : stopsAhead(briefing, now);
  const waypoints =
    stops.length > 0
      ? waypointsOf(briefing, style, now, stops, aimOf)
      : [placeToStop(briefing, now, decel)];
  const marks = shapeLine(roomIn(briefing), {
    from: { x: now.x, y: now.height },
    velocity: { x: now.vx, y: now.vy },
    waypoints,
    margin: style.lineMargin,
    acceleration: decel,
  });
  const stations = paceLine(marks, abilityOf(params, now.fuel, style.maxLean, style.lineShare));

  const [last, end] = [stops.at(-1), waypoints.at(-1)];
  if (!last || !end || last.goal?.kind === 'gate') return { stops, stations };
  const descend = createDescent(briefing, style);
  const land: Controller = (later) => {
    const isCommitted = later.altitude < COMMITTED && isOverPad(briefing, last.pad, later.x);
    return descend(later, isCommitted ? later.x : end.x);
  };
  return { stops, stations, land };
}

export function isGoingAway(briefing: Briefing, now: Telemetry): boolean {
  const way = shortestWay(now.x, stopFrom(briefing, now).x, briefing.width);
  return now.vx * Math.sign(way) < -TURNING_BACK.speed;
}

/** `share` is how much of each acceleration that it could give is counted on. */
export function abilityOf(params: Params, fuel: number, maxLean: number, share: number): CanDo {
  const { gravity, maxTilt } = params;
  const thrust = fullThrust(params, fuel);
  const leanRatio = tan(Math.min(maxLean, maxTilt));
  return (across, up) => {
    const [sideways, lift] = [Math.abs(across) / share, up / share + gravity];
    return (
      lift >= LEAST_LIFT * gravity &&
      sideways <= lift * leanRatio &&
      magnitude(sideways, lift) <= thrust
    );
  };
}

/** The descent begins low and slow. A weak thruster takes longer to stand the craft up again. */
function arrivalStyle(style: Style, { leftTurnShare }: Params): Style {
  const leanPerMetre = Math.min(style.leanPerMetre, LEAN_PER_METRE * Math.max(0.2, leftTurnShare));
  const cruiseHeight = Math.max(ARRIVAL.height, ARRIVAL.lean / leanPerMetre);
  return { ...style, leanPerMetre, cruiseHeight, brakingShare: style.lineShare };
}

function stopFrom(briefing: Briefing, now: Pick<Telemetry, 'x' | 'done'>): Stop {
  return nextStop(briefing, briefing, now) ?? { x: chooseAim(briefing, now.x) };
}

/** The gates that lie one beyond another, and the pad after them if that is beyond them too. */
function stopsAhead(briefing: Briefing, now: Telemetry): Stop[] {
  const stops: Stop[] = [];
  let { x, done } = now;
  let side = 0;
  for (;;) {
    const stop = stopFrom(briefing, { x, done });
    const way = shortestWay(x, stop.x, briefing.width);
    if (side !== 0 && way * side <= 0) return stops;
    stops.push(stop);
    if (stop.goal?.kind !== 'gate' || briefing.anyOrder) return stops;
    [x, side] = [stop.x, Math.sign(way) || 1];
    done = done?.with(done.indexOf(false), true);
  }
}

/** Their x runs on past the world's seam, and does not wrap. */
function waypointsOf(
  briefing: Briefing,
  style: Style,
  now: Telemetry,
  stops: Stop[],
  aimOf: AimOf,
): Waypoint[] {
  const { width, groundHeight } = briefing;
  let { x } = now;
  let speed = style.gateSpeed;
  return stops.flatMap(({ goal, x: place }, index) => {
    const way = shortestWay(x, goal?.kind === 'gate' ? place : aimOf(place, x), width);
    x += way;
    if (goal?.kind !== 'gate') return { x, y: groundHeight(x) + style.cruiseHeight, speed };
    speed = goal.speed === undefined ? style.gateSpeed : goal.speed * style.lineSpeed;
    const gate = { x, y: heightThrough(goal, groundHeight(x), vehicleOf(briefing)), speed };
    const runOut = { ...gate, x: x + (Math.sign(way) || 1) * RUN_OUT };
    return index === stops.length - 1 ? [gate, runOut] : gate;
  });
}

/** Straight ahead if there is room, and otherwise nearer the ground, which is under any roof. */
function placeToStop(
  briefing: Briefing,
  { x: from, height, vx }: Telemetry,
  decel: number,
): Waypoint {
  const x = from + (vx * Math.abs(vx)) / (2 * decel);
  const low = briefing.groundHeight(x) + TURNING_BACK.altitude;
  const room = roomIn(briefing);
  return { x, y: room({ x, y: height }) > room({ x, y: low }) ? height : low, speed: Math.abs(vx) };
}
