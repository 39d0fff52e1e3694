// Text labels, outlined in black to be readable on sky and ground, and pins that tie one to a place.

import { createFormat } from '../../i18n/format.ts';
import { clamp, ease } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import { LUNAR_MODULE } from '../../sim/vehicle.ts';
import { cached } from '../cache.ts';
import { disc, stroke, polyline, type Context } from '../canvas.ts';
import type { Box, RenderOptions } from '../scene.ts';
import { gapBetween, nearby, type RenderState } from '../state.ts';
import { leanAt, project } from '../view.ts';

export const LABEL_FONT = '500 15px Jost,system-ui,sans-serif';
const PADDING = 4;
export const LINE_HEIGHT = 18;

/** A name, and a distance in the player's units. */
export function withDistance(name: string, metres: number, options: RenderOptions): string {
  const { language, units } = options;
  const format = cached(`${language} ${units}`, () => createFormat(language, units));
  return `${name} ${format.length(metres)}`.trim();
}

export function halfWidthOf(ctx: Context, text: string): number {
  return ctx.measureText(text).width / 2 + PADDING;
}

/** The room that a label takes. */
export function labelBox({ x, y }: Point, half: number): Box {
  return { left: x - half, right: x + half, top: y - LINE_HEIGHT / 2, bottom: y + LINE_HEIGHT / 2 };
}

/** Centred on a point. */
export function drawLabel(ctx: Context, text: string, { x, y }: Point, colour: string): void {
  const left = x - halfWidthOf(ctx, text) + PADDING;
  ctx.strokeStyle = '#020308d0';
  ctx.lineWidth = 4;
  ctx.strokeText(text, left, y + 5);
  ctx.fillStyle = colour;
  ctx.fillText(text, left, y + 5);
}

/** Whether a label there is wholly on the screen, and under no panel or instrument. */
export function fitsAt({ view, covers }: RenderState, middle: Point, half: number): boolean {
  const { width, height } = view.screen;
  const box = labelBox(middle, half);
  const isWhole =
    middle.x === clamp(middle.x, half, width - half) && box.top >= 0 && box.bottom <= height;
  return isWhole && covers.every((cover) => gapBetween(box, cover) > 0);
}

interface Pin {
  x: number;
  height: number;
  text: string;
  colour: string;
  /** Pixels up from the place to its label, or if negative, down. */
  length: number;
}

/** A dot at a place in the world, with a line to its label. The label goes where all of it shows. */
export function drawPin(
  ctx: Context,
  state: RenderState,
  { x, height, text, colour, length }: Pin,
): void {
  const { view } = state;
  const { screen } = view;
  const place = nearby(state, x);
  const foot = project(view, place, height);
  const lean = leanAt(view, place);
  const half = halfWidthOf(ctx, text);

  function flagAt(reach: number): { tip: Point; middle: Point } {
    const side = Math.sign(reach);
    const tip = { x: foot.x + reach * Math.sin(lean), y: foot.y - reach * Math.cos(lean) };
    const middle = {
      x: tip.x + side * half * Math.sin(lean),
      y: tip.y - side * 10 * Math.cos(lean),
    };
    // The label of a place in sight moves in from the side of the screen.
    if (foot.x > 0 && foot.x < screen.width) middle.x = clamp(middle.x, half, screen.width - half);
    return { tip, middle };
  }
  const flag = [length, -length].map(flagAt).find(({ middle }) => fitsAt(state, middle, half));

  if (flag) {
    // Close up, it gives way to a lander that is about to stand on it.
    const apart = Math.hypot(view.x - place, view.height - height);
    ctx.globalAlpha = ease(apart / LUNAR_MODULE.reach - 2);
    polyline(ctx, [foot, flag.tip]);
    stroke(ctx, colour, 1.5);
    drawLabel(ctx, text, flag.middle, colour);
    ctx.globalAlpha = 1;
  }
  disc(ctx, foot, 4.5, '#020308');
  disc(ctx, foot, 3, colour);
}
