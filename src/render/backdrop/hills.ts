// Parallax scrolling: two ranges of hills behind the terrain, which move more slowly than it does.

import { ease, lerp, wrap } from '../../sim/maths.ts';
import type { Region } from '../../sim/regions.ts';
import { setRect, setMatrix, type Layer, type Layers } from '../layers.ts';
import { isUnderground, type Profile } from '../profile.ts';
import { PLAIN_LIGHT, shadeOf } from '../regions/tones.ts';
import { createLoader, type BitmapSource } from '../scenery-client.ts';
import type { RenderState } from '../state.ts';
import { setGradient } from './shadows.ts';

/** The pixels that each range scrolls for each pixel that the ground does. */
const FAR_PARALLAX = 0.08;
const NEAR_PARALLAX = 0.3;
/** On a round world, the hills sink out of sight on the way up to this altitude. */
const HILLS_GONE = 1500;

export function createHills(
  source: BitmapSource,
  { far, near, plain }: Layers,
): (state: RenderState, profile: Profile) => void {
  const [loadFar, loadNear] = [createLoader(source, far), createLoader(source, near)];
  let plainOf: Region | null = null;

  return ({ view, frame, scene: { region, terrain }, scrolled }, profile) => {
    const { skyline } = profile;
    const { screen } = view;
    const sunk = view.radius > 0 ? ease(frame.lander.altitude / HILLS_GONE) : 0;
    const hide = (): void => [far, near, plain].forEach((layer) => setMatrix(layer));
    if (sunk === 1) return hide();
    loadFar({ kind: 'hills', region, range: 'far' });
    loadNear({ kind: 'hills', region, range: 'near' });
    // Where a valley shows what is under the hills, it falls away into shadow.
    if (region !== plainOf)
      setGradient(
        plain,
        [1, 0.4, 0.2, 0.15].map((part) => shadeOf(region, part * PLAIN_LIGHT)),
      );
    plainOf = region;
    if (isUnderground(profile)) return hide();

    // They grow a little as the camera closes in, and always span the screen.
    const width =
      Math.max(screen.width, 0.85 * screen.height) * (1.05 + (0.4 * view.scale) / (view.scale + 8));
    const mean = skyline.reduce((sum, { y }) => sum + y, 0) / skyline.length;
    // The mouth of a cave is a step, which would jerk the hills as it came into view.
    const lowest = terrain.rocks.length > 0 ? mean : Math.max(...skyline.map(({ y }) => y));
    const level = Math.min(lerp(mean, lowest, 0.4), view.clear.bottom);
    const foot = level + width * (0.034 + 0.07 * sunk);

    const slide = (layer: Layer, parallax: number, bottom: number): void => {
      // Each picture holds its panorama twice.
      const height = (layer.height * 2 * width) / layer.width;
      const left = wrap(screen.width / 2 - parallax * scrolled, width) - width;
      setRect(layer, left, bottom - height, { width: 2 * width, height });
    };
    slide(far, FAR_PARALLAX, foot - 0.02 * width);
    slide(near, NEAR_PARALLAX, foot);
    if (near.width > 1) setRect(plain, 0, foot - 2, screen);
    else setMatrix(plain);
  };
}
