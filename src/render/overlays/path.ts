// The way that the lander came, drawn once it is down.

import { stroke, trace, type Pen } from '../canvas.ts';
import { nearby, type Moment } from '../moment.ts';
import { project } from '../view.ts';

/** It is traced from end to end in this many seconds. */
const SECONDS = 1;

export function drawPath(pen: Pen, moment: Moment, secondsOver: number): void {
  const { frame, view, options } = moment;
  const states = frame.path ?? [];
  const part = options.reducedMotion ? 1 : Math.min(1, secondsOver / SECONDS);
  const drawn = states.slice(0, Math.ceil(part * states.length));
  trace(
    pen,
    drawn.map(({ x, height }) => project(view, nearby(moment, x), height)),
  );
  stroke(pen, '#e3c579bb', 1.6);
}
