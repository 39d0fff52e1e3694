// Off-screen indicators. A place that is out of sight gets an arrow and its distance, at the point of
// the clear area that is nearest to it: straight above a pad that is too low, or level with one aside.

import { clamp, shortestWay } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import { landerBox } from '../camera.ts';
import { polyline, stroke, type Context } from '../canvas.ts';
import { PLAIN } from '../colours.ts';
import { afterHoop, destinationsOf, type Destination } from '../destinations.ts';
import type { Box } from '../scene.ts';
import { gapBetween, onGround, type RenderState } from '../state.ts';
import { drawLabel, halfWidthOf, withDistance } from './label.ts';
import { boxOf, colourOf, isSeen, nameOf } from './places.ts';

/** In pixels. A character's width is a generous guess, since the sky asks where arrows are too. */
const ROW = 22;
const ARROW = 10;
const CHARACTER = 8.5;
const NARROW = 160;
/** The rows that are tried in turn, until one is free. Those above come first, since they are in the sky. */
const ROWS = [0, -1, -2, -3, 1, 2, 3, -4, -5, -6, -7, -8, -9, 4, 5, 6];
const MAX_POINTERS = 4;
/** An aim point within this many metres of the site goes by its name. */
const SAME_PLACE = 50;

interface Pointer extends Point {
  /** From the craft to the place, in radians clockwise from the right. */
  angle: number;
  text: string;
  colour: string;
  /** The text is on the arrow's left (-1) or right (1), and the box holds both. */
  side: number;
  box: Box;
}

export function pointersOf(state: RenderState): Pointer[] {
  const { scene, view, options, frame, covers } = state;
  const { lander } = frame;
  if (!frame.showsEdgeArrows || lander.status !== 'flying' || scene.picture?.framing) return [];
  const { left, right, top, bottom } = view.clear;
  const open = destinationsOf(scene, frame);
  const places = [...open, ...open.flatMap((place) => afterHoop(scene, place))];
  const unseen = places.filter((place) => !isSeen(state, place));
  const taken = [
    landerBox(view, scene.vehicle),
    ...covers,
    ...places.filter((place) => !unseen.includes(place)).map((place) => boxOf(state, place)),
  ];

  return unseen.slice(0, MAX_POINTERS).map((place) => {
    const across = shortestWay(view.x, place.x, scene.terrain.width);
    const down = lander.height - (place.low + place.high) / 2;
    const isOpen = open.includes(place);
    const name = place.pad || place.goal ? nameOf(state, place) : nameOfSpot(state, place);
    // What follows a hoop gets a bare arrow, and a narrow area has no room for a name.
    const hasRoom = right - left > NARROW;
    const text = isOpen ? withDistance(hasRoom ? name : '', Math.hypot(across, down), options) : '';
    const length = ARROW + CHARACTER * text.length;
    const at = view.anchor.x + across * view.scale;
    const side = at > (left + right) / 2 ? -1 : 1;
    const [before, after] = side < 0 ? [length, ARROW] : [ARROW, length];
    const x = clamp(at, left + before, right - after);
    // It is easier to read against the sky than on sunlit rock.
    const rim = [x - before, x, x + after].map(
      (each) => onGround(state, view.x + (each - view.anchor.x) / view.scale).y,
    );
    const lowest = Math.min(view.anchor.y + down * view.scale, ...rim);
    const level = clamp(lowest - ROW, top + ARROW, bottom - ARROW);
    const boxAt = (row: number): Box => ({
      left: x - before,
      right: x + after,
      top: level + row * ROW - ARROW,
      bottom: level + row * ROW + ARROW,
    });
    const isFree = (box: Box): boolean =>
      box.top >= top && box.bottom <= bottom && taken.every((each) => gapBetween(box, each) > 0);
    const box = boxAt(ROWS.find((row) => isFree(boxAt(row))) ?? 0);
    taken.push(box);
    const colour = isOpen ? colourOf(state, place) : PLAIN;
    return { x, y: box.top + ARROW, angle: Math.atan2(down, across), text, colour, side, box };
  });
}

function nameOfSpot({ scene, options: { labels } }: RenderState, { x }: Destination): string {
  return Math.abs(x - scene.targetX) < SAME_PLACE ? labels.site : labels.aim;
}

/** Each corner's turn from the arrow's direction, and its distance from the middle. */
const DART = [
  [0, ARROW],
  [2.45, ARROW],
  [Math.PI, 0.35 * ARROW],
  [-2.45, ARROW],
  [0, ARROW],
] as const;

export function drawPointers(ctx: Context, state: RenderState): void {
  for (const { x, y, angle, text, colour, side } of pointersOf(state)) {
    drawLabel(ctx, text, { x: x + side * (ARROW + halfWidthOf(ctx, text)), y }, colour);
    polyline(
      ctx,
      DART.map(([turn, reach]) => ({
        x: x + reach * Math.cos(angle + turn),
        y: y + reach * Math.sin(angle + turn),
      })),
    );
    stroke(ctx, '#020308d0', 3);
    ctx.fill();
  }
}
