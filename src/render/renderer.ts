// The renderer: carries the camera and the lander's effects from frame to frame, and has each drawn.

import { clamp } from '../sim/maths.ts';
import { forgetCached } from './cache.ts';
import { follow } from './camera.ts';
import { shakeOf, stepCraft, type Craft } from './craft/craft.ts';
import { extrasFor, loadExtras, loadLater } from './extras.ts';
import { createLayers, flatten, watchScreen } from './layers.ts';
import { createPicture, type Picture } from './picture.ts';
import type { Box, Frame, Renderer, RenderOptions, Scene } from './scene.ts';
import type { Size, View } from './view.ts';

/** What one frame leaves for the next. */
interface Past {
  frame: Frame;
  view: View;
  craft: Craft;
  clock: number;
  slid: number;
}

/** It draws nothing until it has a scene and options. */
export function createRenderer(host: HTMLElement): Renderer {
  let scene: Scene | null = null;
  let options: RenderOptions | null = null;
  let clear: Box | null = null;
  let screen: Size = { width: 1, height: 1 };
  let quality = 1;
  let past: Past | null = null;
  let picture: Picture | null = null;

  const layers = createLayers(host, () => {
    picture = null;
    forgetCached();
    redraw();
  });
  watchScreen(host, (size) => {
    screen = size;
    redraw();
  });

  function redraw(): void {
    if (past) draw({ ...past.frame, elapsed: 0, jumped: false });
  }

  function draw(frame: Frame): void {
    if (!scene || !options) return;
    loadLater(frame, redraw);
    const before = frame.jumped ? null : past;
    const area = clear ?? { left: 0, top: 0, right: screen.width, bottom: screen.height };
    const steady = follow(before?.view ?? null, scene, frame, screen, area);
    const craft = stepCraft(before?.craft ?? null, frame);
    const clock = (past?.clock ?? 0) + frame.elapsed;
    const slid = (past?.slid ?? 0) + (before ? slideBetween(before.view, steady) : 0);
    past = { frame, view: steady, craft, clock, slid };

    const view = options.reducedMotion ? steady : shaken(steady, craft);
    picture ??= createPicture(layers);
    picture({ scene, frame, view, options, quality, clock, slid, ...extrasFor(scene) }, craft);
  }

  return {
    setScene(next) {
      scene = next;
      past = null;
      void loadExtras(next).then(redraw);
    },
    setOptions: (wanted) => (options = wanted),
    setClearArea: (area) => (clear = area),
    setQuality: (wanted) => (quality = clamp(wanted, 0, 1)),
    draw,
    snapshot: () => flatten(layers, screen),
  };
}

function slideBetween(from: View, to: View): number {
  return (to.x - from.x) * to.scale - (to.anchor.x - from.anchor.x);
}

function shaken(view: View, craft: Craft): View {
  const { x, y } = shakeOf(craft);
  return { ...view, anchor: { x: view.anchor.x + x, y: view.anchor.y + y } };
}
