// The renderer. It is given a frame, moves the camera and the particles on from the last one, and
// draws the layers. It only reads the flight, and changes nothing in it.

import { createBackdrop } from './backdrop/backdrop.ts';
import { clearCache } from './cache.ts';
import { follow } from './camera.ts';
import { required } from './canvas.ts';
import { LONG_AGO, shakeOf, stepCraft, type Craft } from './craft/craft.ts';
import { endingOf } from './endings/ending.ts';
import { drawFlight } from './flight.ts';
import { createLayers, flatten, watchScreen } from './layers.ts';
import { courseOf, extras, isCourse, loadCourseExtras, loadExtras } from './lazy.ts';
import type { Frame, Renderer, Staging } from './scene.ts';
import { createLoader, createSceneryClient } from './scenery-client.ts';
import type { Size, View } from './view.ts';

/** What one frame leaves for the next. */
interface Previous {
  staging: Staging;
  frame: Frame;
  view: View;
  craft: Craft;
  isCourse: boolean;
  /** These two are as in `RenderState`. */
  clock: number;
  scrolled: number;
}

export function createRenderer(host: HTMLElement): Renderer {
  let screen: Size = { width: 1, height: 1 };
  let previous: Previous | null = null;

  let hasWorkerFailed = false;
  const layers = createLayers(host);
  const requestBitmap = createSceneryClient(host, () => (hasWorkerFailed = true));
  let showBackdrop = createBackdrop(layers, requestBitmap);
  const ctx = required(layers.flight.getContext('2d'));
  layers.flight.addEventListener('contextrestored', () => {
    showBackdrop = createBackdrop(layers, requestBitmap);
    clearCache();
    redraw();
  });
  watchScreen(host, (size) => {
    screen = size;
    redraw();
  });

  function redraw(): void {
    if (previous) draw(previous.staging, { ...previous.frame, elapsed: 0, jumped: false });
  }

  function draw(staging: Staging, frame: Frame): void {
    const { scene, options, clear, covers, quality } = staging;
    // A new scene forgets the last frame altogether. A jump forgets its camera and its particles.
    const sameScene = previous?.staging.scene === scene ? previous : null;
    // If the worker has failed, the flight goes on over plain ground, and the next one tries again.
    if (hasWorkerFailed && !sameScene) {
      showBackdrop = createBackdrop(layers, requestBitmap);
      hasWorkerFailed = false;
    }
    if (!sameScene && !extras.chooseEnding) void loadExtras().then(redraw);
    // A failure, or rock from the editor, can make a course of a scene that was none.
    const isCourseNow = isCourse(scene, frame);
    if (isCourseNow && !sameScene?.isCourse && !courseOf({ scene, frame }).blurOf)
      void loadCourseExtras().then(redraw);
    // Under reduced motion, an ending is a cut to its last picture.
    const isCut = options.reducedMotion && frame.lander.status !== 'flying';
    const before = frame.jumped || isCut ? null : sameScene;
    const from = before?.view ?? null;
    const craft = stepCraft(before?.craft ?? null, isCut ? lastPicture(frame) : frame);
    const ending = endingOf(scene, frame.lander);
    const closeUp = ending?.closeUp?.(craft.secondsOver);
    const steady = frame.view ?? follow(from, scene, { ...frame, closeUp }, screen, clear);
    const clock = (sameScene?.clock ?? 0) + frame.elapsed;
    const scrolled = (sameScene?.scrolled ?? 0) + (from ? scrollBetween(from, steady) : 0);
    previous = { staging, frame, view: steady, craft, clock, scrolled, isCourse: isCourseNow };

    const view = options.reducedMotion ? steady : shaken(steady, craft, frame);
    const earth = ending?.earth?.(view, craft.secondsOver);
    const state = { scene, frame, view, options, quality, covers, clock, scrolled, earth };
    showBackdrop(state);
    drawFlight(ctx, state, craft);
  }

  function isAnimating(): boolean {
    if (!previous) return false;
    const { staging, frame, craft } = previous;
    return craft.secondsOver < (endingOf(staging.scene, frame.lander)?.seconds ?? 0);
  }

  function skipEnding(): void {
    if (previous && isAnimating()) draw(previous.staging, lastPicture(previous.frame));
  }

  const paintMoon = (canvas: HTMLCanvasElement): void =>
    createLoader({ requestBitmap, layOut() {} }, canvas)({ kind: 'moon' });
  return { draw, isAnimating, skipEnding, paintMoon, snapshot: () => flatten(layers, screen) };
}

function lastPicture(frame: Frame): Frame {
  return { ...frame, secondsOver: LONG_AGO, jumped: true };
}

function scrollBetween(from: View, to: View): number {
  return (to.x - from.x) * to.scale - (to.anchor.x - from.anchor.x);
}

function shaken(view: View, craft: Craft, { lander }: Frame): View {
  const { x, y } = shakeOf(craft, lander);
  return { ...view, anchor: { x: view.anchor.x + x, y: view.anchor.y + y } };
}
