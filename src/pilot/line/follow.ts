// How the autopilot and the ace fly among rock and through fast gates: plan a racing line to the next
// pad, follow it with feedforward and PD control, and hand the last few metres to the descent.

import { fullThrust } from '../../sim/dynamics.ts';
import { heightThrough, loadedParams, nextStop, type Stop } from '../../sim/goals.ts';
import { magnitude, shortestWay, tan } from '../../sim/maths.ts';
import type { Params } from '../../sim/params.ts';
import type { Point } from '../../sim/pose.ts';
import type { Briefing, Controller, Telemetry } from '../../sim/telemetry.ts';
import { vehicleOf } from '../../sim/vehicle.ts';
import { chooseAim } from '../aim.ts';
import { createDescent, createSteering, handlingOf, type Style } from '../descent.ts';
import { isOver, RUN_OUT } from '../legs.ts';
import { largest } from './largest.ts';
import { paceLine, type CanDo, type Station } from './pace.ts';
import { shapeLine, type Waypoint } from './path.ts';
import { roomIn } from './room.ts';

/** Metres from the end of the line at which the descent takes over. */
const HAND_OVER = 5;
/** The line ends this many metres over its pad, or higher if a pilot needs that to lean this far. */
const ARRIVAL = { height: 3, lean: 30 };
/** Lower than this, anywhere on the pad will do. */
const COMMITTED = 2.5;
/** Metres off the line at which it plans another. */
const ASTRAY = 9;
/** The share of its weight that the engine always holds up, or a lean would do nothing. */
const LEAST_LIFT = 0.1;
/** The line is known to be clear, so it may lean hard while low. In degrees for each metre of altitude. */
const LEAN_PER_METRE = 20;
/** The share of its braking that it keeps even if that takes it off the line, or a bend taken too fast would stay so. */
const LEAST_BRAKING = 0.7;
/** Seconds by which a bend is steered for ahead of time, since the craft is slow to answer. */
const LEAD = 0.15;

interface Plan {
  /** The gates in their order, and then the pad, if the line goes that far. */
  stops: Stop[];
  stations: Station[];
  /** The index of the station that was last passed. */
  at: number;
  isArriving: boolean;
  descend: Controller;
}

/** Released setups have neither, and so are flown as they always were. */
export function needsLine({ rocks, goals = [] }: Briefing): boolean {
  return rocks !== undefined || goals.some((goal) => 'speed' in goal);
}

/** It flies as far as the next landing. `aimOf` may move the aim within a pad. */
export function followLine(
  given: Briefing,
  style: Style,
  aimOf: (padX: number, landerX: number) => number,
): Controller {
  const steer = createSteering(given.params, { ...style, leanPerMetre: LEAN_PER_METRE });
  let plan: Plan | undefined;

  return (now) => {
    const params = loadedParams(given, now);
    if (!plan || !isStillGood(plan, given, now))
      plan = planLine({ ...given, params }, style, now, aimOf);
    const station = advanceAlong(plan, now, given.width);
    if (!station) return plan.descend(now);

    const { heading } = station;
    const speed = now.vx * heading.x + now.vy * heading.y;
    const { driftLag, maxLean } = handlingOf(params, style);
    const ahead = (seconds: number): Station | undefined =>
      plan && stationAhead(plan, offsetFrom(station, now, given.width), Math.abs(speed) * seconds);

    // Across the line, the normal is to the left of the heading.
    const normal = { x: -heading.y, y: heading.x };
    const error = dot(offsetFrom(station, now, given.width), normal);
    const slip = dot({ x: now.vx, y: now.vy }, normal);
    const bend = dot((ahead(LEAD) ?? station).bend, normal);
    const across = bend * speed * speed - (1.5 * slip + (0.7 * error) / driftLag) / driftLag;

    // Along it, only with the thrust that staying on it leaves over.
    const wanted = ((ahead(driftLag)?.speed ?? 0) - speed) / driftLag;
    const canDo = abilityOf(params, now.fuel, style.maxLean, 1);
    const push = (share: number): Point => ({
      x: normal.x * across + heading.x * wanted * share,
      y: normal.y * across + heading.y * wanted * share,
    });
    const share = largest(1, (each) => canDo(push(each).x, push(each).y));
    const { x, y } = push(wanted < 0 ? Math.max(share, LEAST_BRAKING) : share);
    const thrust = fullThrust(params, now.fuel);
    // The engine only pushes along the craft, so braking sideways brings some lift with it.
    const leastLift = wanted < 0 ? Math.abs(x) / tan(maxLean) : 0;
    const lift = Math.min(
      thrust,
      Math.max(y + params.gravity, LEAST_LIFT * params.gravity, leastLift),
    );
    return steer(now, { sideways: x, upward: lift, lift, thrust });
  };
}

const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;

function offsetFrom(point: Point, now: Telemetry, width: number): Point {
  return { x: shortestWay(point.x, now.x, width), y: now.height - point.y };
}

/** `share` is how much of each acceleration that it could give is counted on. */
function abilityOf(params: Params, fuel: number, maxLean: number, share: number): CanDo {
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

/** It is not, once a gate has been missed or the craft has strayed. */
function isStillGood(plan: Plan, briefing: Briefing, now: Telemetry): boolean {
  const { stops, stations, at } = plan;
  if (plan.isArriving) return true;
  const next = nextStop(briefing, briefing, now);
  const index = next ? stops.findIndex(({ x, goal }) => x === next.x && goal === next.goal) : 0;
  // It looks back a little, since a gate is met only once the step through it has been taken.
  const [station, recent] = [stations[at], stations[Math.max(0, at - 2)]];
  if (!station || !recent || index < recent.waypoint) return false;
  const { x, y } = offsetFrom(station, now, briefing.width);
  return magnitude(x, y) < ASTRAY + station.length;
}

/** Gives the station last passed, or nothing once it is time to land. */
function advanceAlong(plan: Plan, now: Telemetry, width: number): Station | undefined {
  const hasPassed = (next?: Station): boolean =>
    !!next && dot(offsetFrom(next, now, width), next.heading) > 0;
  while (hasPassed(plan.stations[plan.at + 1])) plan.at++;
  const station = plan.stations[plan.at];
  const isOnLastLeg = !plan.stops[station?.waypoint ?? 0]?.goal?.kind.match('gate');
  const endsOnGround = plan.stops.at(-1)?.goal?.kind !== 'gate';
  plan.isArriving ||= endsOnGround && isOnLastLeg && !stationAhead(plan, { x: 0, y: 0 }, HAND_OVER);
  return plan.isArriving ? undefined : station;
}

/** The station so many metres on from a craft at `offset` from the last one. Past the end there is none. */
function stationAhead({ stations, at }: Plan, offset: Point, metres: number): Station | undefined {
  let left = metres + Math.max(0, dot(offset, stations[at]?.heading ?? offset));
  let index = at;
  for (; left > 0 && index < stations.length; index++) left -= stations[index]?.length ?? 0;
  return stations[index];
}

function planLine(
  briefing: Briefing,
  style: Style,
  now: Telemetry,
  aimOf: (padX: number, landerX: number) => number,
): Plan {
  const { params, width, groundHeight } = briefing;
  const stops = stopsAhead(briefing, now);
  // A weak thruster takes longer to stand the craft up again.
  const leanPerMetre = Math.min(
    style.leanPerMetre,
    LEAN_PER_METRE * Math.max(0.2, params.leftTurnShare),
  );
  const cruiseHeight = Math.max(ARRIVAL.height, ARRIVAL.lean / leanPerMetre);
  let x = now.x;
  let speed = style.gateSpeed;
  let side = 1;
  const waypoints = stops.map(({ goal, x: place }): Waypoint => {
    const isGate = goal?.kind === 'gate';
    // Along the line x runs on past the world's seam, and does not wrap.
    const way = shortestWay(x, isGate ? place : aimOf(place, x), width);
    x += way;
    side = Math.sign(way) || side;
    if (!isGate) return { x, y: groundHeight(x) + cruiseHeight, speed };
    speed = goal.speed === undefined ? style.gateSpeed : goal.speed * style.lineSpeed;
    return { x, y: heightThrough(goal, groundHeight(x), vehicleOf(briefing)), speed };
  });
  const last = waypoints.at(-1);
  if (last && stops.at(-1)?.goal?.kind === 'gate')
    waypoints.push({ ...last, x: x + side * RUN_OUT });

  const marks = shapeLine(roomIn(briefing), {
    from: { x: now.x, y: now.height },
    velocity: { x: now.vx, y: now.vy },
    waypoints,
    margin: style.lineMargin,
    acceleration: handlingOf(params, style).decel,
  });
  const descend = createDescent(briefing, {
    ...style,
    leanPerMetre,
    cruiseHeight,
    brakingShare: style.lineShare,
  });
  const pad = stops.at(-1)?.pad;
  const isCommitted = (later: Telemetry): boolean =>
    later.altitude < COMMITTED && isOver(briefing, pad, later.x);
  return {
    stops,
    stations: paceLine(marks, abilityOf(params, now.fuel, style.maxLean, style.lineShare)),
    at: 0,
    isArriving: false,
    descend: (later) => descend(later, isCommitted(later) ? later.x : x),
  };
}

/** The gates that lie one beyond another, and the pad after them if that is beyond them too. */
function stopsAhead(briefing: Briefing, now: Telemetry): Stop[] {
  const stops: Stop[] = [];
  let { x, done } = now;
  let side = 0;
  for (;;) {
    const stop = nextStop(briefing, briefing, { x, done }) ?? { x: chooseAim(briefing, x) };
    const way = shortestWay(x, stop.x, briefing.width);
    if (side !== 0 && way * side <= 0) return stops;
    stops.push(stop);
    if (stop.goal?.kind !== 'gate' || briefing.anyOrder) return stops;
    [x, side] = [stop.x, Math.sign(way) || 1];
    done = done?.with(done.indexOf(false), true);
  }
}
