// The renderer. It is given a frame, moves the camera and the particles on from the last one, and
// draws the layers. It only reads the flight, and changes nothing in it.

import { createBackdrop } from './backdrop/backdrop.ts';
import { createEasel } from './backdrop/easel.ts';
import { forgetCached } from './cache.ts';
import { follow } from './camera.ts';
import { required } from './canvas.ts';
import { shakeOf, stepCraft, type Craft } from './craft/craft.ts';
import { WRECK_SETTLED } from './craft/wreck.ts';
import { drawFlight } from './flight.ts';
import { createLayers, flatten, watchScreen } from './layers.ts';
import { createPainter } from './painter.ts';
import type { Frame, Renderer, Staging } from './scene.ts';
import type { Size, View } from './view.ts';

/** What one frame leaves for the next. */
interface Past {
  staging: Staging;
  frame: Frame;
  view: View;
  craft: Craft;
  /** These two are as in a Moment. */
  clock: number;
  slid: number;
}

export function createRenderer(host: HTMLElement): Renderer {
  let screen: Size = { width: 1, height: 1 };
  let past: Past | null = null;

  let hasLostOrders = false;
  const layers = createLayers(host);
  const paint = createPainter(host, () => (hasLostOrders = true));
  let showBackdrop = createBackdrop(layers, paint);
  const pen = required(layers.flight.getContext('2d'));
  layers.flight.addEventListener('contextrestored', () => {
    showBackdrop = createBackdrop(layers, paint);
    forgetCached();
    redraw();
  });
  watchScreen(host, (size) => {
    screen = size;
    redraw();
  });

  function redraw(): void {
    if (past) draw(past.staging, { ...past.frame, elapsed: 0, jumped: false });
  }

  function draw(staging: Staging, frame: Frame): void {
    const { scene, options, clear, covers, quality } = staging;
    // A new scene forgets the last frame altogether. A jump forgets its camera and its particles.
    const sameScene = past?.staging.scene === scene ? past : null;
    // If the worker has failed, the flight goes on over plain ground, and the next one tries again.
    if (hasLostOrders && !sameScene) {
      showBackdrop = createBackdrop(layers, paint);
      hasLostOrders = false;
    }
    const before = frame.jumped ? null : sameScene;
    const steady = follow(before?.view ?? null, scene, frame, screen, clear);
    const craft = stepCraft(before?.craft ?? null, frame);
    const clock = (sameScene?.clock ?? 0) + frame.elapsed;
    const slid = (sameScene?.slid ?? 0) + (before ? slideBetween(before.view, steady) : 0);
    past = { staging, frame, view: steady, craft, clock, slid };

    const view = options.reducedMotion ? steady : shaken(steady, craft);
    const moment = { scene, frame, view, options, quality, covers, clock, slid };
    showBackdrop(moment);
    drawFlight(pen, moment, craft);
  }

  function isAnimating(): boolean {
    const seconds = past?.craft.secondsBroken ?? 0;
    return seconds > 0 && seconds < WRECK_SETTLED;
  }

  const paintMoon = (canvas: HTMLCanvasElement): void =>
    createEasel({ paint, rearrange() {} }, canvas)({ kind: 'moon' });
  return { draw, isAnimating, paintMoon, snapshot: () => flatten(layers, screen) };
}

function slideBetween(from: View, to: View): number {
  return (to.x - from.x) * to.scale - (to.anchor.x - from.anchor.x);
}

function shaken(view: View, craft: Craft): View {
  const { x, y } = shakeOf(craft);
  return { ...view, anchor: { x: view.anchor.x + x, y: view.anchor.y + y } };
}
