// The follow camera, which eases toward the shot that is wanted. It smooths the lander's position on
// the screen, not the camera's in the world, so that no speed and no time warp can leave it behind.

import { clamp, ease, lerp, shortestWay } from '../sim/maths.ts';
import type { Point } from '../sim/pose.ts';
import type { Vehicle } from '../sim/vehicle.ts';
import type { Box, Frame, Scene } from './scene.ts';
import { LENS_RADIUS, shotOf } from './shot.ts';
import type { Size, View } from './view.ts';

/** Seconds. In flight it closes in slowly, so that a wavering speed does not pump the zoom. */
const EASING = { usual: 0.3, closingIn: 1.3, urgent: 0.04 };
/** Nor does the logarithm of its scale change by more than this in a second. */
const ZOOM_RATE = 0.7;
/** A round world's radius is never drawn shorter than this many times the screen's longer side. */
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
  // On a new screen there is nothing to ease from.
  const from = before?.screen === screen ? before : null;
  // Under time warp, or in a fast fall, the camera has less time to get there.
  const climb = from ? lander.height - from.height / (from.yScale ?? 1) : Infinity;
  const hurry = (6 * Math.abs(climb)) / (lander.altitude + 300);
  const step = (seconds: number): number => 1 - Math.exp(-frame.elapsed / seconds - hurry);
  const own = scene.picture?.framing?.(scene, lander, clear);
  const shot = own ? { scale: own.scale, at: () => own } : shotOf(scene, frame, screen, clear);
  // Two craft can close so fast that a slow camera would lose one.
  const seconds = from?.gap ? EASING.urgent : EASING.usual;
  const zoom = (to: number, start = to, time = seconds): number =>
    start * (to / start) ** step(time);

  // The view eases toward an aim, which itself eases toward the shot. So every move starts gently.
  const aim = from?.aim ?? from;
  const change = Math.log(shot.scale / (aim?.scale ?? shot.scale));
  const slowly = Math.max(change > 0 ? EASING.closingIn : seconds, Math.abs(change) / ZOOM_RATE);
  const aimScale = zoom(
    shot.scale,
    aim?.scale,
    lander.status === 'flying' && !own ? slowly : seconds,
  );
  const scale = zoom(aimScale, from?.scale);
  const yScale = zoom(own?.yScale ?? 1, from?.yScale, 2 * seconds);

  const { anchor, craft } = shot.at(scale);
  const body = landerBox({ anchor: { x: 0, y: 0 }, scale, craft }, scene.vehicle);
  const slide = (to: number, start: number, low: number, high: number): number => {
    const eased = lerp(start, to, step(seconds));
    // It hurries out from under a new panel.
    return lerp(eased, clamp(eased, Math.min(low, to), Math.max(high, to)), step(EASING.urgent));
  };
  const pan = (to: Point, start = to): Point => ({
    x: slide(to.x, start.x, clear.left - body.left, clear.right - body.right),
    y: slide(to.y, start.y, clear.top - body.top, clear.bottom),
  });
  const aimAnchor = pan(anchor, aim?.anchor);
  const leastRadius = (MIN_RADIUS * Math.max(screen.width, screen.height)) / scale;
  return {
    x: before ? before.x + shortestWay(before.x, lander.x, scene.terrain.width) : lander.x,
    height: lander.height * yScale,
    anchor: pan(aimAnchor, from?.anchor),
    scale,
    aim: { anchor: aimAnchor, scale: aimScale },
    radius: Math.min(scene.params.radius, Math.max(LENS_RADIUS, leastRadius)),
    gap: own?.gap,
    craft,
    yScale,
    screen,
    clear,
  };
}

/** The pixels a metre at which the lander itself is drawn. */
export function landerScale({ scale, craft = scale }: Framing): number {
  return craft;
}

/** All that the lander covers when it is upright. */
export function landerBox(view: Framing, { span, reach }: Vehicle): Box {
  const { x, y } = view.anchor;
  const scale = landerScale(view);
  const half = (Math.max(span, reach) / 2) * scale;
  return { left: x - half, right: x + half, top: y - reach * scale, bottom: y };
}

/** The cross-fade from the terrain (0) to the picture of the whole globe (1). */
export function globeFadeOf({ scale, screen }: View, radius: number): number {
  const size = (radius * scale) / Math.max(screen.width, screen.height);
  return radius > 0 ? ease((MIN_RADIUS - size) / (MIN_RADIUS - FACE_RADIUS)) : 0;
}
