// Landing by ear among rock. It finds a clear path to the next stop, and follows it by pure pursuit:
// head for a point a little way along, no faster than gentle braking can stop short of any wall.

import { magnitude, shortestWay } from '../sim/maths.ts';
import type { Point } from '../sim/pose.ts';
import type { Briefing, Telemetry } from '../sim/telemetry.ts';
import type { Leg } from './legs.ts';
import { roomIn } from './line/room.ts';
import { distance, findPath } from './line/search.ts';

/** Metres: the path ends this high over a pad, and the usual tones take over this far from its end. */
const ARRIVAL = { height: 8, handOver: 10 };
/** The point that is headed for is so many metres ahead, and so many seconds. */
const PURSUIT = { metres: 6, seconds: 2 };
/** Metres off the path at which another is found, and past a hoop that the path runs on. */
const ASTRAY = 14;
const RUN_ON = 30;
const BRAKING = 0.28;
const SPEED = { least: 1.5, most: 12 };
const STRIDE = 3;

/** The function returned gives the velocity to fly at, or null once it is time to land. */
export function createWay(briefing: Briefing): (leg: Leg, now: Telemetry) => Point | null {
  const room = roomIn(briefing);
  let plan: { leg: Leg; path: Point[]; isArriving: boolean } | undefined;

  function pathOf({ gate, aimX }: Leg, from: Point): Point[] {
    const way = shortestWay(from.x, gate?.x ?? aimX, briefing.width);
    const y = gate?.height ?? briefing.groundHeight(aimX) + ARRIVAL.height;
    const path = findPath(room, from, { x: from.x + way, y });
    return gate ? [...path, { x: from.x + way + Math.sign(way) * RUN_ON, y }] : path;
  }

  return (leg, now) => {
    const startX = plan?.path[0]?.x ?? now.x;
    // Along the path x runs on past the world's seam.
    const here = { x: startX + shortestWay(startX, now.x, briefing.width), y: now.height };
    if (plan?.leg !== leg || distance(here, plan.path[0] ?? here) > ASTRAY)
      plan = { leg, path: pathOf(leg, here), isArriving: false };
    const { path } = plan;
    const end = path.at(-1) ?? here;
    plan.isArriving ||= !leg.gate && distance(here, end) < ARRIVAL.handOver;
    if (plan.isArriving) return null;

    while (path[0] && path[1] && distance(here, path[1]) <= distance(here, path[0])) path.shift();
    const reach = PURSUIT.metres + PURSUIT.seconds * magnitude(now.vx, now.vy);
    const hoop = leg.gate && path.at(-2);
    const isAtHoop = hoop && distance(here, hoop) < reach;
    const aim = isAtHoop
      ? { x: hoop.x + (Math.sign(end.x - hoop.x) * reach) / 4, y: hoop.y }
      : (path.find((point) => distance(here, point) > reach) ?? end);
    const heading = {
      x: (aim.x - here.x) / distance(here, aim),
      y: (aim.y - here.y) / distance(here, aim),
    };

    const most = Math.min(
      (SPEED.most * SPEED.most) / (2 * BRAKING),
      leg.gate ? Infinity : distance(here, end),
    );
    const isClear = (run: number): boolean =>
      room({ x: here.x + run * heading.x, y: here.y + run * heading.y }) >
      Math.min(0, room(here)) - 1;
    let run = STRIDE;
    while (run < most && isClear(run)) run += STRIDE;
    const speed = Math.max(SPEED.least, Math.sqrt(2 * BRAKING * (run - STRIDE)));
    return { x: speed * heading.x, y: speed * heading.y };
  };
}
