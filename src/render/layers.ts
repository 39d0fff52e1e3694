// The stack of canvases. Filling pixels is the main cost of a frame, so most canvases are painted
// seldom, and between times are only moved, which the browser's compositor does for nothing.

import { createPen, required, type Pen } from './canvas.ts';
import type { Size } from './view.ts';

/** No canvas holds more pixels than this, whatever the screen. */
const MOST_PIXELS = 8e6;
/** From the back to the front. The flight is drawn over them all. */
const BACKDROPS = ['sky', 'far', 'near', 'plain', 'ground', 'veil'] as const;

export interface Layer<Context = Pen> {
  canvas: HTMLCanvasElement;
  pen: Context;
}

/**
 * Painted off the screen and handed over by `present`. Without a GPU, Chromium copies every 2D
 * canvas in the page on every frame, changed or not, but leaves a bitmap alone.
 */
export type Backdrop = Layer<OffscreenCanvasRenderingContext2D>;

export type Layers = Record<(typeof BACKDROPS)[number], Backdrop> & { flight: Layer };

export function createLayers(host: HTMLElement, onRestore: () => void): Layers {
  const stack = host.appendChild(document.createElement('div'));
  stack.style.cssText = 'position:absolute;inset:0;contain:strict';
  const addCanvas = (): HTMLCanvasElement => {
    const canvas = stack.appendChild(document.createElement('canvas'));
    canvas.style.cssText =
      'position:absolute;left:0;top:0;transform-origin:0 0;will-change:transform';
    return canvas;
  };
  const backdrops = BACKDROPS.map((name) => [name, { canvas: addCanvas(), pen: createPen(1, 1) }]);
  const canvas = addCanvas();
  const layers: Layers = {
    ...Object.fromEntries(backdrops),
    flight: { canvas, pen: required(canvas.getContext('2d')) },
  };
  for (const { pen } of Object.values(layers))
    pen.canvas.addEventListener('contextrestored', onRestore);
  return layers;
}

/** Wipes a layer, and makes it cover `size` and draw in CSS pixels, at `ratio` if it can. */
export function resize({ canvas, pen }: Layer, { width, height }: Size, ratio: number): void {
  const allowed = Math.min(ratio, Math.sqrt(MOST_PIXELS / (width * height)));
  pen.canvas.width = Math.ceil(width * allowed);
  pen.canvas.height = Math.ceil(height * allowed);
  pen.scale(pen.canvas.width / width, pen.canvas.height / height);
  canvas.style.width = `${width}px`;
  canvas.style.height = `${height}px`;
}

/** Shows what has been painted, and leaves the pen's canvas blank. */
export function present({ canvas, pen }: Backdrop): void {
  canvas.width = pen.canvas.width;
  canvas.height = pen.canvas.height;
  try {
    canvas
      .getContext('bitmaprenderer')
      ?.transferFromImageBitmap(pen.canvas.transferToImageBitmap());
  } catch {
    // A lost context gives no bitmap. All is painted afresh once it is restored.
  }
}

/** Moves a layer by the six numbers of a matrix, or with none hides it. */
export function move({ canvas }: Layer, matrix: number[] = [0, 0, 0, 0, 0, 0]): void {
  canvas.style.transform = `matrix(${matrix.join()})`;
}

export function flatten(layers: Layers, screen: Size): HTMLCanvasElement {
  const { width, height } = layers.flight.canvas;
  const flat = Object.assign(document.createElement('canvas'), { width, height });
  const pen = required(flat.getContext('2d'));
  for (const { canvas } of Object.values(layers)) {
    pen.setTransform(new DOMMatrix(`scale(${width / screen.width}) ${canvas.style.transform}`));
    pen.drawImage(canvas, 0, 0, canvas.offsetWidth, canvas.offsetHeight);
  }
  return flat;
}

/** Reports the host's size now, and again when it or the pixel ratio changes. */
export function watchScreen(host: HTMLElement, onChange: (size: Size) => void): void {
  let reported = '';
  const report = (): void => {
    const size = { width: host.clientWidth || 1, height: host.clientHeight || 1 };
    const now = [size.width, size.height, devicePixelRatio].join();
    if (now !== reported) onChange(size);
    reported = now;
  };
  const watchRatio = (): void => {
    report();
    matchMedia(`(resolution:${devicePixelRatio}dppx)`).addEventListener('change', watchRatio, {
      once: true,
    });
  };
  new ResizeObserver(report).observe(host);
  watchRatio();
}
