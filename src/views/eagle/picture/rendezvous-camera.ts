// The camera for a flight to another craft, once it is in orbit. From afar it shows both orbits round
// the whole Moon. From near it shows the two craft at a scale of their own, with the ground far below.

import type { Framing } from '../../../render/camera.ts';
import type { Box, Scene } from '../../../render/scene.ts';
import { TARGET_HULL } from '../../../sim/docking/target.ts';
import { stretch } from '../../../sim/dynamics.ts';
import { clamp, magnitude, shortestWay } from '../../../sim/maths.ts';
import type { Params } from '../../../sim/params.ts';
import type { Point } from '../../../sim/pose.ts';
import type { Telemetry } from '../../../sim/telemetry.ts';

/** In m/s. Faster than this with its engine off, it is coasting in orbit. */
const ORBITING = 1500;
/** Metres within which the view is the near one. */
const NEAR = 110_000;
/** At true scale, both orbits would lie on the Moon's rim. */
const TALLER = 3;
/** Pixels a metre at which the craft are drawn. */
const CRAFT_SCALE = { far: 6, least: 5, most: 26 };
/** From near, they are drawn as large as if the picture held only this many metres. */
const STAGE = { across: 27, up: 16 };
/** Pixels left around each of them, and for the labels of the orbits. */
const ROOM = 26;

/** From one craft's base to the other's port, in true metres along the orbit and up. */
export function wayTo(
  other: Pick<Telemetry, 'x' | 'height'>,
  own: Pick<Telemetry, 'x' | 'height'>,
  { params, terrain }: { params: Params; terrain: { width: number } },
): Point {
  return {
    x: stretch(params, other.height) * shortestWay(own.x, other.x, terrain.width),
    y: other.height - own.height,
  };
}

/** Null while the ordinary camera will do. */
export function rendezvousFraming(scene: Scene, lander: Telemetry, clear: Box): Framing | null {
  const { other } = lander;
  const way = other && wayTo(other, lander, scene);
  if (!way || Math.abs(lander.vx) < ORBITING) return null;
  if (magnitude(way.x, way.y) < NEAR) return nearFraming(way, lander, clear);
  if (lander.throttle > 0) return null;

  const { radius } = scene.params;
  const [width, height] = [clear.right - clear.left, clear.bottom - clear.top];
  const reach = radius + TALLER * Math.max(other.height, lander.height);
  const scale = Math.max(1, Math.min(width / 2 - ROOM / 2, height / 2 - ROOM / 2)) / reach;
  const middle = { x: clear.left + width / 2, y: clear.top + height / 2 + ROOM / 3 };
  const anchor = { x: middle.x, y: middle.y - (radius + TALLER * lander.height) * scale };
  return { scale, anchor, yScale: TALLER, craft: CRAFT_SCALE.far };
}

function nearFraming(way: Point, lander: Telemetry, clear: Box): Framing {
  const [width, height] = [
    clear.right - clear.left - 2 * ROOM,
    clear.bottom - clear.top - 2 * ROOM,
  ];
  const least = clamp(
    Math.min(width / STAGE.across, height / STAGE.up),
    CRAFT_SCALE.least,
    CRAFT_SCALE.most,
  );
  const fit = (hulls: number): number =>
    Math.min(
      Math.max(1, width - hulls * least) / (Math.abs(way.x) + TARGET_HULL.length - hulls + 1),
      (0.6 * Math.max(1, height)) / (Math.abs(way.y) + 5),
    );
  // While they are drawn larger than life, their hulls take up room of their own.
  const gap = Math.min(
    CRAFT_SCALE.most,
    fit(0) > least ? fit(0) : Math.min(least, fit(TARGET_HULL.length + 4)),
  );
  const craft = Math.max(least, gap);
  const across = way.x * gap + TARGET_HULL.length * craft + 4 * (craft - gap);
  const anchor = {
    x: clear.left + ROOM + clamp((width - across) / 2, 0, width),
    y: clear.top + ROOM + 0.48 * height + (way.y * gap) / 2,
  };
  const scale =
    Math.max(ROOM, clear.bottom - 0.15 * height - anchor.y) / Math.max(1, lander.altitude);
  return { scale, anchor, gap, craft };
}
