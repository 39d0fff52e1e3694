// The three stacked canvases, kept at the size and sharpness of the screen.

import { lerp } from '../sim/maths.ts';
import { createPen, type Pen } from './canvas.ts';
import type { Size } from './view.ts';

/** No canvas holds more pixels than this, whatever the screen. */
const MOST_PIXELS = 4e6;
/** The land is soft and costly to fill, so it has fewer pixels than the lines drawn over it. */
const LAND_RATIO = 1.5;
const MOST_LAND_PIXELS = 2.1e6;

export interface Layers {
  sky: Pen;
  land: Pen;
  flight: Pen;
  /** Resizes the canvases, which wipes them, if the screen or quality has changed. Says if so. */
  fit(quality: number): boolean;
  size: Size;
  flatten(): HTMLCanvasElement;
}

export function createLayers(
  host: HTMLElement,
  onResize: () => void,
  onRestore: () => void,
): Layers {
  const pens = [createPen(1, 1), createPen(1, 1), createPen(1, 1)] as const;
  const [sky, land, flight] = pens;
  for (const { canvas } of pens) {
    canvas.style.cssText = 'position:absolute;inset:0;width:100%;height:100%';
    canvas.addEventListener('contextrestored', () => {
      fitted = '';
      onRestore();
    });
    host.append(canvas);
  }

  // Reading the host's size forces a layout, so it is read only when it changes.
  const measure = (): Size => ({ width: host.clientWidth || 1, height: host.clientHeight || 1 });
  let measured = measure();
  let fitted = '';
  new ResizeObserver(() => {
    measured = measure();
    onResize();
  }).observe(host);
  watchPixelRatio(onResize);

  function fit(quality: number): boolean {
    const { width, height } = measured;
    const wanted = [width, height, devicePixelRatio, quality].join();
    if (wanted === fitted) return false;
    fitted = wanted;
    layers.size = measured;
    for (const pen of pens) {
      const [best, pixels] =
        pen === land ? [LAND_RATIO, MOST_LAND_PIXELS] : [Infinity, MOST_PIXELS];
      const ratio =
        Math.min(devicePixelRatio, best, Math.sqrt(pixels / (width * height))) *
        lerp(0.5, 1, quality);
      pen.canvas.width = Math.ceil(width * ratio);
      pen.canvas.height = Math.ceil(height * ratio);
      pen.scale(pen.canvas.width / width, pen.canvas.height / height);
    }
    return true;
  }

  function flatten(): HTMLCanvasElement {
    const { width, height } = flight.canvas;
    const flat = createPen(width, height);
    for (const { canvas } of pens) flat.drawImage(canvas, 0, 0, width, height);
    return flat.canvas;
  }

  const layers = { sky, land, flight, fit, size: measured, flatten };
  return layers;
}

function watchPixelRatio(onChange: () => void): void {
  const changed = (): void => {
    onChange();
    watchPixelRatio(onChange);
  };
  matchMedia(`(resolution:${devicePixelRatio}dppx)`).addEventListener('change', changed, {
    once: true,
  });
}
