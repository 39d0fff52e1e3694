// Arrows at the sides of the clear area, toward places to land that are out of sight.

import { clamp, shortestWay } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import { openStops } from '../../sim/stops.ts';
import { landerBox } from '../camera.ts';
import { trace, type Pen } from '../canvas.ts';
import { SAFE } from '../colours.ts';
import { nearby, onGround, type Moment } from '../moment.ts';
import { drawLabel, halfWidthOf, withDistance } from './label.ts';
import { isInPlainSight, nameOf } from './places.ts';

const LINE_HEIGHT = 22;
const MOST_LINES = 4;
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

export function pointersOf(moment: Moment): Pointer[] {
  const { scene, view, options, frame } = moment;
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
          name: nameOf(moment, stop),
        }))
      : [
          {
            x: aimX,
            width: scene.vehicle.span,
            name: Math.abs(aimX - scene.targetX) < SAME_PLACE ? site : aim,
          },
        ];
  const unseen = places
    .filter(({ x, width }) => !isInPlainSight(moment, x, width))
    .slice(0, MOST_LINES);
  const lowest = bottom - (scene.goals ? ERRAND_LIFT : LIFT) * (bottom - top);
  const rise = (unseen.length - 1) * LINE_HEIGHT;
  const first = clamp(clearOfLander(moment, lowest, rise), top + rise, bottom);
  // Each has a line to itself, so that even on a narrow screen none can cover another.
  return unseen.map(({ x, name }, line) => {
    const way = shortestWay(view.x, x, scene.terrain.width);
    const side = way < 0 ? -1 : 1;
    const tip = { x: side < 0 ? left : right, y: first - line * LINE_HEIGHT };
    const at = onGround(moment, nearby(moment, x));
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
function clearOfLander({ view }: Moment, lowest: number, rise: number): number {
  const { clear } = view;
  const box = landerBox(view);
  const isAtSide = box.left < clear.left + WIDEST || box.right > clear.right - WIDEST;
  const [above, below] = [box.top - LINE_HEIGHT / 2, box.bottom + LINE_HEIGHT + rise];
  if (!isAtSide || lowest < above || lowest > below) return lowest;
  return above - rise > clear.top ? above : below;
}

export function drawPointers(pen: Pen, moment: Moment): void {
  for (const { side, x, y, angle, text } of pointersOf(moment)) {
    drawLabel(pen, text, { x: x - (13 + halfWidthOf(pen, text)) * side, y }, SAFE);
    const corner = (turn: number, reach: number): Point => ({
      x: x - 6 * side + reach * Math.cos(angle + turn),
      y: y + reach * Math.sin(angle + turn),
    });
    trace(pen, [corner(0, 7), corner(2.3, 6), corner(-2.3, 6)]);
    pen.fill();
  }
}
