// Off-screen indicators: arrows at the sides of the clear area, toward places that are out of sight.

import { openStops } from '../../sim/goals.ts';
import { clamp, shortestWay } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import { landerBox } from '../camera.ts';
import { polyline, type Context } from '../canvas.ts';
import { SAFE } from '../colours.ts';
import { nearby, onGround, type RenderState } from '../state.ts';
import { drawLabel, halfWidthOf, withDistance } from './label.ts';
import { isFullyVisible, nameOf } from './places.ts';

const LINE_HEIGHT = 22;
const MAX_LINES = 4;
const WIDEST = 100;
/** An aim point within this many metres of the site goes by its name. */
const SAME_PLACE = 50;
/** How far up the clear area the lowest arrow is. */
const LIFT = 0.52;
/** An errand is flown low, with labels of its own along the ground. */
const ERRAND_LIFT = 0.75;

interface Pointer {
  /** -1 for left, 1 for right. */
  side: number;
  x: number;
  y: number;
  /** Where the arrow points, in radians clockwise from the right. */
  angle: number;
  text: string;
}

export function pointersOf(state: RenderState): Pointer[] {
  const { scene, view, options, frame } = state;
  if (!frame.pointers || frame.lander.status !== 'flying' || scene.picture) return [];
  const { left, right, top, bottom } = view.clear;
  const stops = openStops(scene, scene.terrain, frame.lander.done).filter(
    ({ x }, index, all) => all.findIndex((each) => each.x === x) === index,
  );
  const { site, aim } = options.labels;
  const aimX = frame.aimX ?? scene.targetX;
  const places =
    stops.length > 0
      ? stops.map((stop) => ({
          x: stop.x,
          width: stop.pad?.width ?? 1,
          name: nameOf(state, stop),
        }))
      : [
          {
            x: aimX,
            width: scene.vehicle.span,
            name: Math.abs(aimX - scene.targetX) < SAME_PLACE ? site : aim,
          },
        ];
  const unseen = places
    .filter(({ x, width }) => !isFullyVisible(state, x, width))
    .slice(0, MAX_LINES);
  const lowest = bottom - (scene.goals ? ERRAND_LIFT : LIFT) * (bottom - top);
  const rise = (unseen.length - 1) * LINE_HEIGHT;
  const first = clamp(clearOfLander(state, lowest, rise), top + rise, bottom);
  // Each gets its own row, so that none can cover another on a narrow screen.
  return unseen.map(({ x, name }, line) => {
    const way = shortestWay(view.x, x, scene.terrain.width);
    const side = way < 0 ? -1 : 1;
    const tip = { x: side < 0 ? left : right, y: first - line * LINE_HEIGHT };
    const at = onGround(state, nearby(state, x));
    // A place that is not off to the side is hidden above or below.
    const isAside = side * (at.x - tip.x) > 0 || view.radius > 0;
    return {
      side,
      ...tip,
      angle: isAside ? Math.acos(side) : Math.atan2(at.y - tip.y, at.x - tip.x),
      text: withDistance(name, Math.abs(way), options),
    };
  });
}

/** The lowest line, moved if the lines, which are `rise` pixels tall, would lie over the lander. */
function clearOfLander({ view }: RenderState, lowest: number, rise: number): number {
  const { clear } = view;
  const box = landerBox(view);
  const isAtSide = box.left < clear.left + WIDEST || box.right > clear.right - WIDEST;
  const [above, below] = [box.top - LINE_HEIGHT / 2, box.bottom + LINE_HEIGHT + rise];
  if (!isAtSide || lowest < above || lowest > below) return lowest;
  return above - rise > clear.top ? above : below;
}

export function drawPointers(ctx: Context, state: RenderState): void {
  for (const { side, x, y, angle, text } of pointersOf(state)) {
    drawLabel(ctx, text, { x: x - (13 + halfWidthOf(ctx, text)) * side, y }, SAFE);
    const corner = (turn: number, reach: number): Point => ({
      x: x - 6 * side + reach * Math.cos(angle + turn),
      y: y + reach * Math.sin(angle + turn),
    });
    polyline(ctx, [corner(0, 7), corner(2.3, 6), corner(-2.3, 6)]);
    ctx.fill();
  }
}
