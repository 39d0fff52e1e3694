// Deep shadow: a veil over the low ground, with a hole where the lander's lamp shines.

import { blend, createPen } from '../canvas.ts';
import type { Profile } from '../profile.ts';
import { cover, hangDrawing, move, resize, type Layer } from '../layers.ts';
import type { Moment } from '../moment.ts';

/** In metres. */
const LAMP_REACH = 36;
/** The shadow thins over this many pixels above the rim, and leaves the peaks in the sun. */
const TWILIGHT = 110;
/** It is all gradients, so a few pixels stretched over the screen will do. */
const RATIO = 0.12;

export function createVeil(layer: Layer): (moment: Moment, profile: Profile) => void {
  const pen = createPen(1, 1);
  return ({ view: { anchor, screen, scale }, scene }, { top }) => {
    if (!scene.deepShadow) return move(layer);
    const fill = (gradient: CanvasGradient, ...colours: string[]): void => {
      pen.fillStyle = blend(gradient, ...colours);
      pen.fillRect(0, 0, screen.width, screen.height);
    };
    resize(pen, screen, RATIO);
    fill(
      pen.createLinearGradient(0, top - TWILIGHT, 0, top),
      '#02030800',
      '#020308c0',
      '#020308ec',
    );
    pen.globalCompositeOperation = 'destination-out';
    const { x, y } = anchor;
    fill(
      pen.createRadialGradient(x, y, 0, x, y, LAMP_REACH * scale),
      '#000',
      '#000b',
      '#0003',
      '#0000',
    );
    hangDrawing(layer, pen);
    cover(layer, 0, 0, screen);
  };
}
