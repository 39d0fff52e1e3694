// The dust that hides the ground in the last metres: two sprites that grow and cross-fade in a loop.

import { clamp } from '../../sim/maths.ts';
import { blastOf } from '../craft/exhaust.ts';
import { setMatrix, type Layers } from '../layers.ts';
import { createLoader, type BitmapSource } from '../scenery-client.ts';
import { onGround, type RenderState } from '../state.ts';

/** In metres, at its widest. */
const SHEET = { width: 78, height: 24 };
const WAVES_A_SECOND = 1.6;
/** Rise over run. At the edge of a cliff the sheet would otherwise point at the sky. */
const STEEPEST = 0.2;

export function createDust(
  source: BitmapSource,
  { dust, moreDust }: Layers,
): (state: RenderState) => void {
  const sheets = [dust, moreDust].map((layer) => ({ layer, load: createLoader(source, layer) }));

  return (state) => {
    const { view, clock, options } = state;
    const { x, strength } = blastOf(state);
    sheets.forEach(({ layer, load }, index) => {
      load({ kind: 'dust' });
      if (strength === 0) return setMatrix(layer);
      const out = ((options.reducedMotion ? 0.3 : clock * WAVES_A_SECOND) + index / 2) % 1;
      const spread = view.scale * (0.45 + 0.25 * strength + 0.3 * out);
      // The second is a mirror image, so that their streaks do not line up.
      const across = ((index ? -1 : 1) * spread * SHEET.width) / layer.width;
      const down = (spread * SHEET.height) / layer.height;
      const [left, middle, right] = [
        onGround(state, x - 12),
        onGround(state, x),
        onGround(state, x + 12),
      ];
      const fall = across * clamp((right.y - left.y) / (right.x - left.x), -STEEPEST, STEEPEST);
      const corner = {
        x: middle.x - (across * layer.width) / 2,
        y: middle.y - (fall * layer.width + down * layer.height) / 2,
      };
      setMatrix(layer, [across, fall, 0, down, corner.x, corner.y]);
      layer.style.opacity = (strength ** 2 * Math.sqrt(Math.sin(Math.PI * out))).toFixed(2);
    });
  };
}
