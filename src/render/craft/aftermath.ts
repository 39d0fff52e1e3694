// What is left when a flight is over: a flag, or wreckage.

import { clamp, ease } from '../../sim/maths.ts';
import { landerScale } from '../camera.ts';
import { glow, type Pen } from '../canvas.ts';
import { inFrameOf, onGround, type Moment } from '../moment.ts';
import { drawPart, FLAG } from './art.ts';
import { wreckAfter } from './wreck.ts';

/** Seconds after the landing at which the flag starts to go up. */
const FLAG_DELAY = 0.5;

export function drawFlag(pen: Pen, moment: Moment, seconds: number): void {
  const raised = ease(seconds - FLAG_DELAY);
  const x = moment.view.x - 8;
  inFrameOf(pen, moment, { x, height: moment.scene.terrain.heightAt(x) - 0.7, angle: 0 }, () => {
    pen.scale(raised, raised);
    drawPart(pen, FLAG);
  });
}

export function drawWreck(pen: Pen, moment: Moment, seconds: number): void {
  const { view } = moment;
  const wreck = wreckAfter(moment.scene, moment.frame.lander, seconds);
  const ground = view.gap ? view.anchor : onGround(moment, view.x);
  const scale = landerScale(view);
  glow(pen, { x: ground.x, y: ground.y + 1.2 * scale }, 7 * scale, 1.2 * scale, '#0a0908');
  for (const { part, x, height, angle } of wreck.pieces) {
    // In orbit the camera's metres are far smaller than the craft's.
    const spread = view.gap ? scale / view.scale : 1;
    const pose = {
      x: wreck.x + spread * x,
      height: wreck.height + spread * (height - wreck.height),
      angle,
    };
    inFrameOf(pen, moment, pose, () => {
      pen.translate(-part.centre[0], -part.centre[1]);
      drawPart(pen, part);
    });
  }
  // One swell of fire and dust that dies away: never a flash.
  const spread = scale * (4 + 8 * Math.sqrt(seconds));
  pen.globalAlpha = clamp(Math.min(8 * seconds, 1 - seconds / 1.6), 0, 1);
  if (pen.globalAlpha > 0) {
    glow(pen, ground, 1.5 * spread, 0.3 * spread, '#d8d2c4');
    pen.globalAlpha **= 2;
    glow(pen, { x: ground.x, y: ground.y - 2 * scale }, 0.7 * spread, 0.6 * spread, '#ff8a3c');
    glow(pen, { x: ground.x, y: ground.y - 2 * scale }, 0.35 * spread, 0.3 * spread, '#fff0c8');
  }
  pen.globalAlpha = 1;
}
