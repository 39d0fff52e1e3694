// Pictures that are made pixel by pixel.

import { required, type Rgb } from '../canvas.ts';

export type Plot = (x: number, y: number, colour: Rgb, light: number, opacity: number) => void;

/** It keeps its pixels off the GPU, where they could be lost. */
export function createSheet(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return required(
    new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true }),
  );
}

/** Replaces all that a sheet holds. */
export function paintPixels(
  sheet: OffscreenCanvasRenderingContext2D,
  paint: (plot: Plot) => void,
): OffscreenCanvas {
  const image = sheet.createImageData(sheet.canvas.width, sheet.canvas.height);
  const { data, width } = image;
  paint((x, y, colour, light, opacity) => {
    const at = 4 * (y * width + x);
    data[at] = colour[0] * light;
    data[at + 1] = colour[1] * light;
    data[at + 2] = colour[2] * light;
    data[at + 3] = 255 * opacity;
  });
  sheet.putImageData(image, 0, 0);
  return sheet.canvas;
}

export const SHADES_TO_A_LIGHT = 128;

/** A whole pixel for each shade of a colour, from black to twice as bright. */
export function paletteOf(colour: Rgb): Uint32Array {
  const bytes = new Uint8ClampedArray(4 * 2 * SHADES_TO_A_LIGHT);
  for (let at = 0; at < bytes.length; at += 4) {
    const light = at / 4 / SHADES_TO_A_LIGHT;
    bytes.set([...colour.map((part) => exposed(part, light)), 255], at);
  }
  return new Uint32Array(bytes.buffer);
}

/** Pale ground in full sun is eased toward white, so that it keeps its craters. */
function exposed(part: number, light: number): number {
  const over = Math.max(0, light - 1);
  return Math.min(part * light, part + (255 - part) * over * (1.7 - 0.7 * over));
}
