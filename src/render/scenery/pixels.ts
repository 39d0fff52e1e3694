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
