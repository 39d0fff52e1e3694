// The foreground falls into shadow, for the controls and the words to stand on.

import { clamp } from '../../sim/maths.ts';
import { wholenessOf } from '../camera.ts';
import { blend, createPen } from '../canvas.ts';
import type { Profile } from '../profile.ts';
import { cover, hangDrawing, type Layer } from '../layers.ts';
import type { Moment } from '../moment.ts';

const STEPS = 64;
/** How dark it is, in even steps down from the rim. It is all but black by half way. */
const DARKNESS = '00 14 60 b0 dc ec f0 f2 f4 f6 f6'.split(' ');
/** It is dark by this part of the screen below the clear area. */
const FALL = 0.2;

/** A strip of colours from top to bottom, for stretching. */
export function hangGradient(layer: Layer, colours: string[]): void {
  const pen = createPen(1, STEPS);
  pen.fillStyle = blend(pen.createLinearGradient(0, 0, 0, STEPS), ...colours);
  pen.fillRect(0, 0, 1, STEPS);
  hangDrawing(layer, pen);
}

export function createShade(layer: Layer): (moment: Moment, profile: Profile) => void {
  hangGradient(
    layer,
    DARKNESS.map((opacity) => `#020308${opacity}`),
  );
  return ({ view, scene }, { rim }) => {
    const { width, height } = view.screen;
    const level = rim.reduce((sum, { y }) => sum + clamp(y, 0, height), 0) / rim.length;
    const top = clamp(level, view.clear.top, Math.min(view.clear.bottom, 0.8 * height));
    const dark = clamp(view.clear.bottom + FALL * height, (top + height) / 2, height);
    cover(layer, 0, top, { width, height: 2 * (dark - top) + 1 });
    layer.style.opacity = String(1 - wholenessOf(view, scene.params.radius));
  };
}
