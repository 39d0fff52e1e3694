// Moves every layer behind the flight into its place for one moment.

import type { Layers } from '../layers.ts';
import type { Moment } from '../moment.ts';
import type { Painter } from '../painter.ts';
import { profileOf } from '../profile.ts';
import { createDust } from './dust.ts';
import { createGround } from './ground.ts';
import { createHills } from './hills.ts';
import { createShade } from './shade.ts';
import { createSky } from './sky.ts';
import { createVeil } from './veil.ts';

/** A new backdrop trusts nothing that the layers hold, which is the cure for a lost context. */
export function createBackdrop(layers: Layers, paint: Painter): (moment: Moment) => void {
  const studio = { paint, rearrange };
  // The worker paints in this order, so the ground comes first.
  const parts = [
    createGround(studio, layers),
    createHills(studio, layers),
    createSky(studio, layers),
    createDust(studio, layers),
    createVeil(layers.veil),
    createShade(layers.shade),
  ];
  let last: Moment | null = null;

  function rearrange(): void {
    if (!last) return;
    const profile = profileOf(last);
    for (const show of parts) show(last, profile);
  }

  return (moment) => {
    if (moment.options !== last?.options) {
      for (const { style } of [layers.far, layers.near, layers.ground, layers.standIn])
        style.filter = moment.options.highContrast ? 'brightness(.45)' : '';
    }
    last = moment;
    rearrange();
  };
}
