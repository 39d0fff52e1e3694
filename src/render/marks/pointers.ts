// Arrows at the sides of the clear area, toward places to land that are out of sight.

import { clamp, shortestWay } from '../../sim/maths.ts';
import { openStops } from '../../sim/stops.ts';
import { landerBox } from '../camera.ts';
import { trace, type Pen } from '../canvas.ts';
import { SAFE } from '../colours.ts';
import type { Moment } from '../moment.ts';
import { drawLabel, halfWidthOf, withDistance } from './label.ts';
import { isInPlainSight, nameOf } from './places.ts';

const LINE_HEIGHT = 22;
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
  text: string;
}

export function pointersOf(moment: Moment): Pointer[] {
  const { scene, view, options, frame } = moment;
  if (!frame.pointers || frame.lander.status !== 'flying' || frame.lander.other) return [];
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
  const unseen = places.filter(({ x, width }) => !isInPlainSight(moment, x, width));
  const lowest = bottom - (scene.goals ? ERRAND_LIFT : LIFT) * (bottom - top);
  const first = clearOfLander(moment, lowest, (unseen.length - 1) * LINE_HEIGHT);
  // Each has a line to itself, so that even on a narrow screen none can cover another.
  return unseen.map(({ x, name }, line) => {
    const way = shortestWay(view.x, x, scene.terrain.width);
    const y = first - line * LINE_HEIGHT;
    return {
      side: way < 0 ? -1 : 1,
      x: way < 0 ? left : right,
      y: clamp(y, top, bottom),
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
  for (const { side, x, y, text } of pointersOf(moment)) {
    drawLabel(pen, text, { x: x - (11 + halfWidthOf(pen, text)) * side, y }, SAFE);
    trace(pen, [
      { x, y },
      { x: x - 9 * side, y: y - 6 },
      { x: x - 9 * side, y: y + 6 },
    ]);
    pen.fill();
  }
}
