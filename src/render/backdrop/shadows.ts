// Two dark gradients over the ground. One dims the foreground so that controls and text are
// readable. The other is a mission's deep shadow, with a hole where the lander's lamp shines, or
// the dark of its caves.

import { clamp } from '../../sim/maths.ts';
import { globeFadeOf } from '../camera.ts';
import { addStops, createContext } from '../canvas.ts';
import { setRect, setBitmapFrom, setMatrix, resize, type Layer } from '../layers.ts';
import { courseOf } from '../lazy.ts';
import type { Profile } from '../profile.ts';
import type { RenderState } from '../state.ts';

const STEPS = 64;
/** How dark it is, in even steps down from the rim. It is all but black by half way. */
const DARKNESS = '00 14 60 b0 dc ec f0 f2 f4 f6 f6'.split(' ');
/** It is dark by this part of the screen below the clear area. */
const FALL = 0.2;

/** A strip of colours from top to bottom, for stretching. */
export function setGradient(layer: Layer, colours: string[]): void {
  const ctx = createContext(1, STEPS);
  ctx.fillStyle = addStops(ctx.createLinearGradient(0, 0, 0, STEPS), ...colours);
  ctx.fillRect(0, 0, 1, STEPS);
  setBitmapFrom(layer, ctx);
}

export function createShade(layer: Layer): (state: RenderState, profile: Profile) => void {
  setGradient(
    layer,
    DARKNESS.map((opacity) => `#020308${opacity}`),
  );
  return ({ view, scene }, { rim }) => {
    const { width, height } = view.screen;
    const level = rim.reduce((sum, { y }) => sum + clamp(y, 0, height), 0) / rim.length;
    // Beside a cliff the mean is in mid-air, and the shade would fall on a cave.
    const start = scene.terrain.rocks.length > 0 ? Math.max(level, view.anchor.y) : level;
    const top = clamp(start, view.clear.top, Math.min(view.clear.bottom, 0.8 * height));
    const dark = clamp(view.clear.bottom + FALL * height, (top + height) / 2, height);
    setRect(layer, 0, top, { width, height: 2 * (dark - top) + 1 });
    layer.style.opacity = String(1 - globeFadeOf(view, scene.params.radius));
  };
}

/** In metres. */
const LAMP_REACH = 36;
/** The shadow thins over this many pixels above the rim, and leaves the peaks in the sun. */
const TWILIGHT = 110;
/** It is all gradients, so a few pixels stretched over the screen will do. */
const SHADOW_RATIO = 0.12;

export function createDeepShadow(layer: Layer): (state: RenderState, profile: Profile) => void {
  const ctx = createContext(1, 1);
  let showCaveLight: ((state: RenderState) => void) | undefined;
  return (state, { top }) => {
    const { scene } = state;
    const { anchor, screen, scale } = state.view;
    const { createCaveLight, hasCaves } = courseOf(state);
    if (hasCaves?.(scene.terrain)) return (showCaveLight ??= createCaveLight?.(layer))?.(state);
    if (!scene.deepShadow) return setMatrix(layer);
    const fill = (gradient: CanvasGradient, ...colours: string[]): void => {
      ctx.fillStyle = addStops(gradient, ...colours);
      ctx.fillRect(0, 0, screen.width, screen.height);
    };
    resize(ctx, screen, SHADOW_RATIO);
    fill(
      ctx.createLinearGradient(0, top - TWILIGHT, 0, top),
      '#02030800',
      '#020308c0',
      '#020308ec',
    );
    ctx.globalCompositeOperation = 'destination-out';
    const { x, y } = anchor;
    fill(
      ctx.createRadialGradient(x, y, 0, x, y, LAMP_REACH * scale),
      '#000',
      '#000b',
      '#0003',
      '#0000',
    );
    setBitmapFrom(layer, ctx);
    setRect(layer, 0, 0, screen);
  };
}
