// The stack of canvases. Filling pixels is the main cost of a frame, so most canvases are painted
// seldom, and between times are only moved, which the browser's compositor does for nothing.

import { lerp } from '../sim/maths.ts';
import { createPen, type Pen } from './canvas.ts';
import type { Size } from './view.ts';

/** No canvas holds more pixels than this, whatever the screen. */
const MOST_PIXELS = 4e6;
/** From the back to the front. */
const NAMES = ['sky', 'far', 'near', 'plain', 'ground', 'veil', 'flight'] as const;

export type Layers = Record<(typeof NAMES)[number], Pen>;

export function createLayers(host: HTMLElement, onRestore: () => void): Layers {
  const stack = document.createElement('div');
  stack.style.cssText = 'position:absolute;inset:0;contain:strict;background:#020308';
  host.append(stack);
  const entries = NAMES.map((name) => {
    const pen = createPen(1, 1);
    pen.canvas.style.cssText =
      'position:absolute;left:0;top:0;transform-origin:0 0;will-change:transform';
    pen.canvas.addEventListener('contextrestored', onRestore);
    stack.append(pen.canvas);
    return [name, pen];
  });
  return Object.fromEntries(entries) as Layers;
}

/** Wipes a layer, and makes it cover `size` and draw in CSS pixels. */
export function resize(
  pen: Pen,
  { width, height }: Size,
  quality: number,
  mostRatio = Infinity,
): void {
  const best = Math.min(devicePixelRatio, mostRatio, Math.sqrt(MOST_PIXELS / (width * height)));
  const ratio = best * lerp(0.5, 1, quality);
  const { canvas } = pen;
  canvas.width = Math.ceil(width * ratio);
  canvas.height = Math.ceil(height * ratio);
  canvas.style.width = `${width}px`;
  canvas.style.height = `${height}px`;
  pen.scale(canvas.width / width, canvas.height / height);
}

/** Wipes every pixel, which tells the browser that it need not keep the old ones. */
export function wipe(pen: Pen): void {
  pen.save();
  pen.resetTransform();
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.restore();
}

/** Moves a layer by the six numbers of a matrix, or with none hides it. */
export function move({ canvas }: Pen, matrix: number[] = [0, 0, 0, 0, 0, 0]): void {
  canvas.style.transform = `matrix(${matrix.join()})`;
}

export function flatten(layers: Layers, screen: Size): HTMLCanvasElement {
  const { width, height } = layers.flight.canvas;
  const flat = createPen(width, height);
  for (const { canvas } of Object.values(layers)) {
    const { style } = canvas;
    flat.setTransform(
      new DOMMatrix(`scale(${width / screen.width},${height / screen.height}) ${style.transform}`),
    );
    flat.drawImage(
      canvas,
      0,
      0,
      parseFloat(style.width) || canvas.width,
      parseFloat(style.height) || canvas.height,
    );
  }
  return flat.canvas;
}

/** Reports the host's size now, and again when it or the pixel ratio changes. */
export function watchScreen(host: HTMLElement, onChange: (size: Size) => void): void {
  const report = (): void =>
    onChange({ width: host.clientWidth || 1, height: host.clientHeight || 1 });
  const watchRatio = (): void => {
    report();
    matchMedia(`(resolution:${devicePixelRatio}dppx)`).addEventListener('change', watchRatio, {
      once: true,
    });
  };
  new ResizeObserver(report).observe(host);
  watchRatio();
}
