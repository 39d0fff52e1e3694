// The follow camera, with exponential smoothing. It smooths the lander's position on the screen,
// not the camera's in the world, so that no speed and no time warp can leave the lander behind.

import { nextStop } from '../sim/goals.ts';
import { clamp, ease, lerp, shortestWay } from '../sim/maths.ts';
import { LUNAR_MODULE } from '../sim/vehicle.ts';
import type { Box, Frame, Scene } from './scene.ts';
import type { Size, View } from './view.ts';

/** Below this altitude the lander is never narrower than CLOSE_WIDTH pixels. */
const CLOSE_ALTITUDE = 15;
const CLOSE_WIDTH = 50;
/** When zoomed out, the lander is enlarged so as to stay this many pixels wide. */
const MIN_WIDTH = { near: 34, far: 26 };
/** The closest view still holds this many metres across, and this many up. */
const MIN_ACROSS = 44;
const MIN_UP = 27;
/** Pixels kept free over the lander's base for its body, and beside all that is framed. */
const HEADROOM = 30;
const SIDE_ROOM = 22;
/** Over a whole world, the labels of the orbit need this much more. */
const LABEL_ROOM = 16;
/** The part of the clear area that is left to the ground in front of the rim. */
const FOREGROUND = 0.16;
/** Between these altitudes, in radii, the view opens out to hold the whole of a round world. */
const WHOLE_WORLD_FROM = 0.012;
const WHOLE_WORLD_AT = 0.058;
/** Seconds of sideways flight by which a place counts as nearer. */
const LOOK_AHEAD = 6;
/** Metres within which an errand's next goal is always framed. */
const ERRAND_REACH = 160;
/** How far the closest view opens out on the way to a pad, and to a gate, which is taken at speed. */
const ERRAND_ZOOM = MIN_WIDTH.near / CLOSE_WIDTH;
const GATE_ZOOM = 0.5;
/** The cabin alone is small, so it is drawn at no less than this many pixels a metre. */
const CABIN_SCALE = 6;
const VISTA_ALTITUDE = 3000;
const EASING_SECONDS = 0.45;
/** The same, when a panel has come over the lander. */
const DODGING_SECONDS = 0.07;
/** No place further off than this many metres is framed, so that the ground keeps its detail. */
const FURTHEST = 9000;
/**
 * A side view of the true Moon would look flat from 15 km. So it is drawn with this radius in metres,
 * as a wide lens would show it, but never with less than this many times the screen's longer side.
 */
const LENS_RADIUS = 90_000;
const MIN_RADIUS = 1.3;
/** When its radius is down to this many times that side, the globe has replaced the terrain. */
const FACE_RADIUS = 0.9;

export type Framing = Pick<View, 'anchor' | 'scale' | 'gap' | 'craft' | 'yScale'>;

/** The view after a frame. With no view before it, the camera snaps to its target. */
export function follow(
  before: View | null,
  scene: Scene,
  frame: Frame,
  screen: Size,
  clear: Box,
): View {
  const { lander } = frame;
  const wanted = scene.picture?.framing(scene, lander, clear) ?? framing(scene, frame, clear);
  // On a new screen there is nothing to ease from.
  const from = before?.screen === screen ? before : wanted;
  // Under time warp, or in a fast fall, the camera has less time to get there.
  const catchUp = before
    ? Math.abs(lander.height - before.height / (before.yScale ?? 1)) / (lander.altitude + MIN_UP)
    : 0;
  const seconds =
    before && (before.gap || !isWithin(landerBox(before), clear))
      ? DODGING_SECONDS
      : EASING_SECONDS;
  const step = 1 - Math.exp(-frame.elapsed / seconds - 6 * catchUp);
  const zoom = (to: number, start = to): number => start * (to / start) ** step;
  const eased = zoom(wanted.scale, from.scale);
  const yScale = zoom(wanted.yScale ?? 1, from.yScale ?? 1);
  // This is not smoothed, because under warp two craft close so fast that one would leave the screen.
  const { gap } = wanted;
  const least = scene.vehicle.look === 'ascent-stage' ? CABIN_SCALE : undefined;
  const scale = Math.max(eased, Math.min(wanted.scale, leastScale(lander.altitude)));
  const leastRadius = (MIN_RADIUS * Math.max(screen.width, screen.height)) / scale;
  return {
    x: before ? before.x + shortestWay(before.x, lander.x, scene.terrain.width) : lander.x,
    height: lander.height * yScale,
    anchor: {
      x: lerp(from.anchor.x, wanted.anchor.x, step),
      y: lerp(from.anchor.y, wanted.anchor.y, step),
    },
    scale,
    radius: Math.min(scene.params.radius, Math.max(LENS_RADIUS, leastRadius)),
    gap,
    craft: wanted.craft ?? least,
    yScale,
    screen,
    clear,
  };
}

/** The pixels a metre at which the lander itself is drawn. */
export function landerScale(view: View): number {
  const width = lerp(MIN_WIDTH.far, MIN_WIDTH.near, Math.min(1, 2 * view.scale));
  return Math.max(view.scale, width / LUNAR_MODULE.span, view.craft ?? 0);
}

/** All that the lander covers when it is upright. */
export function landerBox(view: View): Box {
  const { x, y } = view.anchor;
  const half = (LUNAR_MODULE.span / 2) * landerScale(view);
  return {
    left: x - half,
    right: x + half,
    top: y - LUNAR_MODULE.reach * landerScale(view),
    bottom: y,
  };
}

/** The cross-fade from the terrain (0) to the picture of the whole globe (1). */
export function globeFadeOf({ scale, screen }: View, radius: number): number {
  const size = (radius * scale) / Math.max(screen.width, screen.height);
  return radius > 0 ? ease((MIN_RADIUS - size) / (MIN_RADIUS - FACE_RADIUS)) : 0;
}

function isWithin(inner: Box, outer: Box): boolean {
  const { left, top, right, bottom } = inner;
  return left >= outer.left && top >= outer.top && right <= outer.right && bottom <= outer.bottom;
}

/** The minimum zoom. It falls fast with altitude, so it only matters just before touchdown. */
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
  const vista = radius > 0 ? 1 + 0.7 * ease(lander.altitude / VISTA_ALTITUDE) : 1;
  const below = Math.max(lander.altitude * vista, goal.drop, world);
  const above = Math.max(LUNAR_MODULE.reach, -goal.drop, goal.rise);
  const across = Math.max(MIN_ACROSS, goal.right - goal.left, world);
  const fit = Math.min(width / across, height / Math.max(MIN_UP, below + above));
  const tallest = height / (lander.altitude + LUNAR_MODULE.reach);
  // On an errand it flies low all the way, and needs to see ahead more than to be close.
  const closeness = scene.goals ? lerp(1, goal.isGate ? GATE_ZOOM : ERRAND_ZOOM, goal.distance) : 1;
  const scale = Math.max(fit, Math.min(tallest, closeness * leastScale(lander.altitude)));

  const sideways = Math.max(0, width / 2 - (Math.max(LUNAR_MODULE.span, world) / 2) * scale);
  const spare = Math.max(0, height - (below + above) * scale);
  const labels = world > 0 ? LABEL_ROOM * ease(opening) : 0;
  const top = clear.top + HEADROOM + labels + LUNAR_MODULE.reach * scale;
  // The ground keeps low in the picture, and a whole world keeps to the middle.
  const sunk = world > 0 ? lerp(0.75, 0.6, ease(opening)) : 0.75;
  return {
    scale,
    anchor: {
      x:
        (clear.left + clear.right) / 2 -
        clamp(((goal.left + goal.right) / 2) * scale, -sideways, sideways),
      y: Math.max(top, clear.top + HEADROOM + height - below * scale - spare * (1 - sunk)),
    },
  };
}

/**
 * How far to each side of the lander, and how far below it, the picture must reach to hold the nearest
 * place to land. That place counts for less, then nothing, when far off. `distance` is from 0 to 1.
 */
function goalInView(
  scene: Scene,
  { lander, aimX }: Frame,
): Record<'left' | 'right' | 'drop' | 'rise' | 'distance', number> & { isGate: boolean } {
  const { terrain, params, targetX, goals } = scene;
  const { span } = LUNAR_MODULE;
  const stop = nextStop(scene, terrain, lander);
  const ahead = shortestWay(lander.x, stop?.x ?? aimX ?? targetX, terrain.width);
  const half = (stop?.pad?.width ?? span) / 2;
  const top = stop?.goal?.kind === 'gate' ? stop.goal.altitude + stop.goal.size / 2 : 0;
  const isRound = params.radius > 0;
  // An approach from orbit is a shallow one, so it looks further ahead.
  const reach =
    (goals ? ERRAND_REACH : 30) +
    LOOK_AHEAD * Math.abs(lander.vx) +
    lander.altitude * (isRound ? 4 : 1.6);
  const isWanted = lander.status === 'flying' || Math.abs(ahead) < half + span;
  const weight = isWanted ? ease(2 - Math.abs(ahead) / Math.min(reach, FURTHEST)) : 0;
  const curve = isRound ? ahead ** 2 / (2 * LENS_RADIUS) : 0;
  return {
    left: Math.min(-span, (ahead - half) * weight),
    right: Math.max(span, (ahead + half) * weight),
    drop: (lander.height - terrain.heightAt(lander.x + ahead) + curve) * weight,
    rise: (terrain.heightAt(lander.x + ahead) + top - lander.height) * weight,
    isGate: top > 0,
    distance: ease(Math.abs(ahead) / MIN_ACROSS),
  };
}
