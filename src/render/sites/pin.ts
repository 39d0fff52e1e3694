// A labelled pin that marks a place in the world.

import { LUNAR_MODULE } from '../../sim/vehicle.ts';
import { clamp, ease } from '../../sim/maths.ts';
import { disc, stroke, trace, type Pen } from '../canvas.ts';
import { drawLabel, halfWidthOf } from '../marks/label.ts';
import { gapBetween, nearby, type Moment } from '../moment.ts';
import { leanAt, project } from '../view.ts';

interface Pin {
  x: number;
  height: number;
  text: string;
  colour: string;
  /** Pixels up from the place to its label, or if negative, down. */
  length: number;
}

/** A dot at a place in the world, with a line to its label. */
export function drawPin(pen: Pen, moment: Moment, { x, height, text, colour, length }: Pin): void {
  const { view } = moment;
  const place = nearby(moment, x);
  const foot = project(view, place, height);
  const lean = leanAt(view, place);
  const side = Math.sign(length);
  const tip = { x: foot.x + length * Math.sin(lean), y: foot.y - length * Math.cos(lean) };
  const half = halfWidthOf(pen, text);
  const middle = { x: tip.x + side * half * Math.sin(lean), y: tip.y - side * 10 * Math.cos(lean) };
  // The label of a place in sight is never cut by the side of the screen.
  if (foot.x > 0 && foot.x < view.screen.width)
    middle.x = clamp(middle.x, half, view.screen.width - half);
  const box = {
    left: middle.x - half,
    right: middle.x + half,
    top: middle.y - 9,
    bottom: middle.y + 9,
  };
  if (moment.covers.some((cover) => gapBetween(box, cover) < 0)) return;
  // Close up, it gives way to a lander that is about to stand on it.
  const apart = Math.hypot(view.x - place, view.height - height);
  pen.globalAlpha = length > 0 ? ease(apart / LUNAR_MODULE.reach - 2) : 1;
  trace(pen, [foot, tip]);
  stroke(pen, colour, 1.5);
  drawLabel(pen, text, middle, colour);
  pen.globalAlpha = 1;
  disc(pen, foot, 4.5, '#020308');
  disc(pen, foot, 3, colour);
}
