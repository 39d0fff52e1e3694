// A labelled pin that marks a place in the world.

import { clamp, ease } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import { LUNAR_MODULE } from '../../sim/vehicle.ts';
import { disc, stroke, trace, type Pen } from '../canvas.ts';
import { gapBetween, nearby, type Moment } from '../moment.ts';
import { leanAt, project } from '../view.ts';
import { drawLabel, halfWidthOf } from './label.ts';

interface Pin {
  x: number;
  height: number;
  text: string;
  colour: string;
  /** Pixels up from the place to its label, or if negative, down. */
  length: number;
}

/** A dot at a place in the world, with a line to its label. The label goes where nothing covers it. */
export function drawPin(pen: Pen, moment: Moment, { x, height, text, colour, length }: Pin): void {
  const { view, covers } = moment;
  const place = nearby(moment, x);
  const foot = project(view, place, height);
  const lean = leanAt(view, place);
  const half = halfWidthOf(pen, text);

  function flagAt(reach: number): { tip: Point; middle: Point } {
    const side = Math.sign(reach);
    const tip = { x: foot.x + reach * Math.sin(lean), y: foot.y - reach * Math.cos(lean) };
    const middle = {
      x: tip.x + side * half * Math.sin(lean),
      y: tip.y - side * 10 * Math.cos(lean),
    };
    // The label of a place in sight is never cut by the side of the screen.
    if (foot.x > 0 && foot.x < view.screen.width)
      middle.x = clamp(middle.x, half, view.screen.width - half);
    return { tip, middle };
  }
  const flag = [length, -length].map(flagAt).find(({ middle: { x: centre, y } }) => {
    const box = { left: centre - half, right: centre + half, top: y - 9, bottom: y + 9 };
    return covers.every((cover) => gapBetween(box, cover) > 0);
  });

  if (flag) {
    // Close up, it gives way to a lander that is about to stand on it.
    const apart = Math.hypot(view.x - place, view.height - height);
    pen.globalAlpha = ease(apart / LUNAR_MODULE.reach - 2);
    trace(pen, [foot, flag.tip]);
    stroke(pen, colour, 1.5);
    drawLabel(pen, text, flag.middle, colour);
    pen.globalAlpha = 1;
  }
  disc(pen, foot, 4.5, '#020308');
  disc(pen, foot, 3, colour);
}
