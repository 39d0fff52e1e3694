// The flight aids: where the lander is going, and where full thrust would stop its fall.

import { predictBraking, predictPath } from '../../sim/forecast.ts';
import { loadedParams } from '../../sim/goals.ts';
import { disc, stroke, trace, type Pen } from '../canvas.ts';
import { ACT_NOW, PLAIN } from '../colours.ts';
import type { Moment } from '../moment.ts';
import { project } from '../view.ts';

const DOTS = 26;
/** Higher than this, stopping the fall is not yet the question. */
const BRAKING_CEILING = 400;
/** The mark turns amber when less than this part of the altitude would be left. */
const THIN_MARGIN = 0.2;

export function drawAids(pen: Pen, { scene: unladen, frame, view, options }: Moment): void {
  const { lander } = frame;
  const scene = { ...unladen, params: loadedParams(unladen, lander.done) };
  const shift = view.x - lander.x;
  const command = { throttle: lander.throttle, turn: 0 };
  const secondsPerStep = 0.25 + Math.sqrt(lander.altitude) / 80;
  // A spin is left out: the path shows where the present attitude leads.
  const path = predictPath(scene, { ...lander, spin: 0 }, { command, steps: DOTS, secondsPerStep });
  path.slice(1, -1).forEach(({ x, height }, dot) => {
    pen.globalAlpha = options.highContrast ? 1 : 0.75 * (1 - dot / DOTS);
    disc(pen, project(view, x + shift, height), 1.3, '#cfe2ff');
  });
  pen.globalAlpha = 1;

  if (-lander.vy < scene.params.maxSink / 2 || lander.altitude > BRAKING_CEILING) return;
  const stop = predictBraking(scene, lander);
  const margin = stop.height - scene.terrain.heightAt(stop.x);
  const urgent =
    -lander.vy >= scene.params.maxSink && (stop.sink > 0 || margin < THIN_MARGIN * lander.altitude);
  const { x, y } = project(view, stop.x + shift, stop.height);
  for (const side of [-1, 1]) {
    trace(pen, [
      { x: x + 5 * side, y },
      { x: x + 16 * side, y },
      { x: x + 16 * side, y: y - 5 },
    ]);
    stroke(pen, urgent ? ACT_NOW : PLAIN, urgent ? 3 : 1.5);
  }
}
