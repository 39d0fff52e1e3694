// The sheet of dust that hides the ground in the last metres: two pictures that take turns to spread.

import { blastOf } from '../craft/fire.ts';
import { move, type Layers } from '../layers.ts';
import { onGround, type Moment } from '../moment.ts';
import { createEasel, type Studio } from './easel.ts';

/** In metres, at its widest. */
const SHEET = { width: 78, height: 24 };
const WAVES_A_SECOND = 1.6;

export function createDust(studio: Studio, { dust, moreDust }: Layers): (moment: Moment) => void {
  const sheets = [dust, moreDust].map((layer) => ({ layer, easel: createEasel(studio, layer) }));

  return (moment) => {
    const { view, clock, options } = moment;
    const { x, strength } = blastOf(moment);
    sheets.forEach(({ layer, easel }, index) => {
      easel({ kind: 'dust' });
      if (strength === 0) return move(layer);
      const out = ((options.reducedMotion ? 0.3 : clock * WAVES_A_SECOND) + index / 2) % 1;
      const spread = view.scale * (0.45 + 0.25 * strength + 0.3 * out);
      // The second is a mirror image, so that their streaks do not line up.
      const across = ((index ? -1 : 1) * spread * SHEET.width) / layer.width;
      const down = (spread * SHEET.height) / layer.height;
      const [left, middle, right] = [
        onGround(moment, x - 12),
        onGround(moment, x),
        onGround(moment, x + 12),
      ];
      const fall = (across * (right.y - left.y)) / (right.x - left.x);
      const corner = {
        x: middle.x - (across * layer.width) / 2,
        y: middle.y - (fall * layer.width + down * layer.height) / 2,
      };
      move(layer, [across, fall, 0, down, corner.x, corner.y]);
      layer.style.opacity = (strength ** 2 * Math.sqrt(Math.sin(Math.PI * out))).toFixed(2);
    });
  };
}
