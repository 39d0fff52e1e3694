// Decides what is in the picture. It eases the lander's place on the screen, not the camera's place
// in the world, so that no speed and no time warp can leave the lander behind.

import { type Point } from '../sim/pose.ts';
import { LUNAR_MODULE } from '../sim/vehicle.ts';
import { clamp, ease, lerp, shortestWay } from '../sim/maths.ts';
import type { Box, Frame, Scene } from './scene.ts';
import type { Size, View } from './view.ts';

/** Below this altitude the lander is never narrower than CLOSE_WIDTH pixels. */
const CLOSE_ALTITUDE = 15;
const CLOSE_WIDTH = 50;
/** From far off, the lander is drawn larger than life so as to stay this wide. */
const LEAST_WIDTH = 30;
/** The closest view still holds this many metres across, and this many up. */
const LEAST_ACROSS = 44;
const LEAST_UP = 27;
/** Pixels kept free over the lander's base for its body, and beside all that is framed. */
const HEADROOM = 30;
const SIDE_ROOM = 22;
/** The part of the clear area that is left to the ground in front of the rim. */
const FOREGROUND = 0.14;
/** Between these altitudes, in radii, the view opens out to hold the whole of a round world. */
const WHOLE_WORLD_FROM = 0.012;
const WHOLE_WORLD_AT = 0.058;
/** Seconds of sideways flight by which a place counts as nearer. */
const LOOK_AHEAD = 6;
const VISTA_ALTITUDE = 3000;
const EASING_SECONDS = 0.45;

interface Framing {
  anchor: Point;
  scale: number;
}

/** The view after a frame. With no view before it, the camera is at once where it wants to be. */
export function follow(
  before: View | null,
  scene: Scene,
  frame: Frame,
  screen: Size,
  clear: Box,
): View {
  const { lander } = frame;
  const wanted = framing(scene, frame, clear);
  // On a new screen there is nothing to ease from.
  const from = before?.screen === screen ? before : wanted;
  // Under time warp, or in a fast fall, the camera has less time to get there.
  const haste = before ? Math.abs(lander.height - before.height) / (lander.altitude + LEAST_UP) : 0;
  const step = 1 - Math.exp(-frame.elapsed / EASING_SECONDS - 6 * haste);
  const scale = from.scale * (wanted.scale / from.scale) ** step;
  return {
    x: before ? before.x + shortestWay(before.x, lander.x, scene.terrain.width) : lander.x,
    height: lander.height,
    anchor: {
      x: lerp(from.anchor.x, wanted.anchor.x, step),
      y: lerp(from.anchor.y, wanted.anchor.y, step),
    },
    scale: Math.max(scale, Math.min(wanted.scale, leastScale(lander.altitude))),
    radius: scene.params.radius,
    screen,
    clear,
  };
}

/** The pixels a metre at which the lander itself is drawn. */
export function landerScale(view: View): number {
  return Math.max(view.scale, LEAST_WIDTH / LUNAR_MODULE.span);
}

/** Falls away fast above the close altitude, so that it only ever hurries the last of the zoom. */
function leastScale(altitude: number): number {
  return (CLOSE_WIDTH / LUNAR_MODULE.span) * Math.min(1, (CLOSE_ALTITUDE / altitude) ** 2);
}

function framing(scene: Scene, frame: Frame, clear: Box): Framing {
  const { lander } = frame;
  const { radius } = scene.params;
  const width = Math.max(1, clear.right - clear.left - 2 * SIDE_ROOM);
  const height = Math.max(1, (clear.bottom - clear.top) * (1 - FOREGROUND) - HEADROOM);

  const goal = goalInView(scene, frame);
  const opening =
    (lander.altitude / radius - WHOLE_WORLD_FROM) / (WHOLE_WORLD_AT - WHOLE_WORLD_FROM);
  const world = radius > 0 ? ease(opening) ** 2 * 2.1 * (radius + lander.altitude) : 0;
  // From high up, more of the picture is given to the land.
  const vista = radius > 0 ? 1 + 0.3 * ease(lander.altitude / VISTA_ALTITUDE) : 1;
  const below = Math.max(lander.altitude * vista, goal.drop, world);
  const above = Math.max(LUNAR_MODULE.reach, -goal.drop);
  const across = Math.max(LEAST_ACROSS, Math.abs(goal.ahead) + 2.6 * LUNAR_MODULE.span, world);
  const fit = Math.min(width / across, height / Math.max(LEAST_UP, below + above));
  const scale = Math.max(fit, leastScale(lander.altitude));

  const sideways = Math.max(0, width / 2 - (Math.max(LUNAR_MODULE.span, world) / 2) * scale);
  const spare = Math.max(0, height - (below + above) * scale);
  const top = clear.top + HEADROOM + LUNAR_MODULE.reach * scale;
  // The ground keeps low in the picture, and a whole world keeps to the middle.
  const sunk = world > 0 ? lerp(0.9, 0.6, ease(opening)) : 0.9;
  return {
    scale,
    anchor: {
      x: (clear.left + clear.right) / 2 - clamp((goal.ahead / 2) * scale, -sideways, sideways),
      y: Math.max(top, clear.top + HEADROOM + height - below * scale - spare * (1 - sunk)),
    },
  };
}

/** How far ahead and below the place to land is. It counts for less, then nothing, when far off. */
function goalInView(
  { terrain, params, targetX }: Scene,
  { lander, aimX }: Frame,
): { ahead: number; drop: number } {
  const places = terrain.pads.length > 0 ? terrain.pads.map((pad) => pad.x) : [aimX ?? targetX];
  const ahead = places
    .map((x) => shortestWay(lander.x, x, terrain.width))
    .reduce((nearest, way) => (Math.abs(way) < Math.abs(nearest) ? way : nearest));
  // An approach from orbit is a shallow one, so it looks further ahead.
  const reach =
    30 + LOOK_AHEAD * Math.abs(lander.vx) + lander.altitude * (params.radius > 0 ? 4 : 1.6);
  const weight = lander.status === 'flying' ? ease(2 - Math.abs(ahead) / reach) : 0;
  return {
    ahead: ahead * weight,
    drop: (lander.height - terrain.heightAt(lander.x + ahead)) * weight,
  };
}
