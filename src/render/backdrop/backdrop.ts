// The backdrop: every layer behind the flight, placed for one frame.

import type { Layers } from '../layers.ts';
import { courseOf } from '../lazy.ts';
import { profileOf } from '../profile.ts';
import type { RequestBitmap } from '../scenery-client.ts';
import type { RenderState } from '../state.ts';
import { createDust } from './dust.ts';
import { createGround } from './ground.ts';
import { createHills } from './hills.ts';
import { createShade, createDeepShadow } from './shadows.ts';
import { createSky } from './sky.ts';

/** A new backdrop paints every layer again, which is how a lost context is recovered. */
export function createBackdrop(
  layers: Layers,
  requestBitmap: RequestBitmap,
): (state: RenderState) => void {
  const source = { requestBitmap, layOut };
  // The worker paints in this order, so the ground comes first.
  const parts = [
    createGround(source, layers),
    createHills(source, layers),
    createSky(source, layers),
    createDust(source, layers),
    createDeepShadow(layers.veil),
    createShade(layers.shade),
  ];
  let last: RenderState | null = null;

  function layOut(): void {
    if (!last) return;
    const profile = profileOf(last);
    profile.skyline = courseOf(last).skylineOf?.(last, profile) ?? profile.rim;
    for (const show of parts) show(last, profile);
  }

  return (state) => {
    if (state.options !== last?.options) {
      for (const { style } of [layers.far, layers.near, layers.ground, layers.placeholder])
        style.filter = state.options.highContrast ? 'brightness(.45)' : '';
    }
    last = state;
    layOut();
  };
}
