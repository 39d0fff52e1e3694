// Helpers for painting pixel by pixel into `ImageData`.

import { required, type Rgb } from '../canvas.ts';

export type Plot = (x: number, y: number, colour: Rgb, light: number, opacity: number) => void;

/** A canvas in main memory, because pixels on the GPU can be lost with the context. */
export function createCpuContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return required(
    new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true }),
  );
}

/** Replaces everything on the canvas. */
export function paintPixels(
  ctx: OffscreenCanvasRenderingContext2D,
  paint: (plot: Plot) => void,
): OffscreenCanvas {
  const image = ctx.createImageData(ctx.canvas.width, ctx.canvas.height);
  const { data, width } = image;
  paint((x, y, colour, light, opacity) => {
    const at = 4 * (y * width + x);
    data[at] = colour[0] * light;
    data[at + 1] = colour[1] * light;
    data[at + 2] = colour[2] * light;
    data[at + 3] = 255 * opacity;
  });
  ctx.putImageData(image, 0, 0);
  return ctx.canvas;
}

export const SHADES_TO_A_LIGHT = 128;

/** A lookup table of packed RGBA pixels: the shades of a colour, from black to twice as bright. */
export function paletteOf(colour: Rgb): Uint32Array {
  const bytes = new Uint8ClampedArray(4 * 2 * SHADES_TO_A_LIGHT);
  for (let at = 0; at < bytes.length; at += 4) {
    const light = at / 4 / SHADES_TO_A_LIGHT;
    bytes.set([...colour.map((part) => exposed(part, light)), 255], at);
  }
  return new Uint32Array(bytes.buffer);
}

/** Tone mapping: highlights are eased toward white, so that pale ground keeps its craters. */
function exposed(part: number, light: number): number {
  const over = Math.max(0, light - 1);
  return Math.min(part * light, part + (255 - part) * over * (1.7 - 0.7 * over));
}
