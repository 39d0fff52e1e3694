// Deep shadow: a veil over the low ground, with a hole where the lander's lamp shines.

import { blend } from '../canvas.ts';
import { move, present, type Backdrop } from '../layers.ts';
import type { Moment } from '../moment.ts';
import type { Profile } from '../land/profile.ts';

/** In metres. */
const LAMP_REACH = 36;
/** The shadow thins over this many pixels above the rim, and leaves the peaks in the sun. */
const TWILIGHT = 110;

export function showVeil(veil: Backdrop, { view }: Moment, { top }: Profile): void {
  const { pen } = veil;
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
  present(veil);
  move(veil, [1, 0, 0, 1, 0, 0]);
}
