// Deep shadow: a veil over the low ground, with a hole where the lander's lamp shines.

import { blend, type Pen } from '../canvas.ts';
import { move } from '../layers.ts';
import type { Shot } from '../shot.ts';
import type { Profile } from './profile.ts';

/** The veil is all gradients, so a few pixels stretched over the screen will do. */
export const VEIL_RATIO = 0.15;
/** In metres. */
const LAMP_REACH = 36;
/** The shadow thins over this many pixels above the rim, and leaves the peaks in the sun. */
const TWILIGHT = 110;

export function showVeil(pen: Pen, { scene, view }: Shot, { top }: Profile): void {
  if (!scene.deepShadow) return move(pen);
  const { anchor, screen } = view;
  const fill = (operation: GlobalCompositeOperation, gradient: CanvasGradient): void => {
    pen.globalCompositeOperation = operation;
    pen.fillStyle = gradient;
    pen.fillRect(0, 0, screen.width, screen.height);
  };
  fill(
    'copy',
    blend(
      pen.createLinearGradient(0, top - TWILIGHT, 0, top),
      '#02030800',
      '#020308c0',
      '#020308ec',
    ),
  );
  const lamp = pen.createRadialGradient(
    anchor.x,
    anchor.y,
    0,
    anchor.x,
    anchor.y,
    LAMP_REACH * view.scale,
  );
  fill('destination-out', blend(lamp, '#000', '#000b', '#0003', '#0000'));
  move(pen, [1, 0, 0, 1, 0, 0]);
}
