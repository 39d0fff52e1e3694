// The face of basalt: lava flows laid one on another, each cracked into columns as it cooled. It is
// a height field, lit as the ground is. It is painted in tiles, which serve until the zoom changes.

import { clamp } from '../../sim/maths.ts';
import { randomAt } from '../../sim/random.ts';
import type { Context, Rgb } from '../canvas.ts';
import type { View } from '../view.ts';
import { createHeightField, lightRow, rowOf } from './height-field.ts';
import { addBumps } from './noise.ts';
import { paletteOf, SHADES_TO_A_LIGHT } from './pixels.ts';

/** In pixels. Shadows reach into a tile from its left. */
const TILE = 128;
const MARGIN = 16;
/** In metres: a flow's mean thickness, and the width of its columns. */
const FLOW = 5.5;
const COLUMNS = { least: 1.4, most: 9 };
const CRACK = 0.4;

const CHANCES = Float32Array.from({ length: 4096 }, (_, at) => randomAt(7, at));
const chance = (a: number, b: number): number => CHANCES[(a * 97 + b * 13) & 4095] ?? 0;

/** Those of the last picture, by their scale, colour and place. */
const tiles = new Map<string, ImageData>();

/** Covers the view between two of its rows. */
export function paintBasalt(
  ctx: Context,
  view: View,
  tone: Rgb,
  [top, bottom]: [number, number],
): void {
  const { scale, anchor, screen } = view;
  // The view's corner, in pixels from x = 0 and down from height 0.
  const x = Math.round(view.x * scale - anchor.x);
  const y = Math.round(-view.height * scale - anchor.y);
  const kept = new Map(tiles);
  tiles.clear();
  for (let down = TILE * Math.floor((y + top) / TILE); down < y + bottom; down += TILE) {
    for (let left = TILE * Math.floor(x / TILE); left < x + screen.width; left += TILE) {
      const name = [scale, tone, left, down].join();
      const tile = kept.get(name) ?? paintTile(left, down, scale, tone);
      tiles.set(name, tile);
      ctx.putImageData(tile, left - x, down - y);
    }
  }
}

function paintTile(left: number, down: number, scale: number, tone: Rgb): ImageData {
  const columns = TILE + MARGIN;
  // Rows run upward, so that the ledges catch the light.
  const field = createHeightField(columns, TILE + 1, 0.4);
  const image = new ImageData(TILE, TILE);
  const pixels = new Uint32Array(image.data.buffer);
  const palette = paletteOf(tone);
  const line = (): Float32Array => new Float32Array(columns);
  const [lean, fold, wear, albedo, light] = [line(), line(), line(), line(), line()];
  const first = (left - MARGIN) / scale;
  // From far off, cracks would only be speckle.
  const relief = clamp(scale / 2, 0.2, 1);

  for (let row = 0; row <= TILE; row++) {
    const y = (row - down - TILE) / scale;
    /** Adds noise with cells so many metres across and high. */
    const add = (to: Float32Array, across: number, high: number, size: number): void =>
      addBumps(to, {
        x: first / across + (0.37 * y) / high,
        y: y / high + 3 * across,
        stride: 1 / (across * scale),
        size,
      });
    lean.fill(0);
    fold.fill(0);
    wear.fill(0.55);
    add(wear, 19, 6, 2.2);
    add(lean, 9, 6, 5);
    add(lean, 1.9, 1.3, 0.7);
    add(fold, 70, 45, 9);
    add(fold, 23, 6, 4.2);
    add(fold, 3.1, 2.9, 1.1);

    const heights = rowOf(field, row);
    for (let column = 0; column < columns; column++) {
      const up = (y + (fold[column] ?? 0)) / FLOW;
      let flow = Math.floor(up);
      if (up < flow + 0.75 * chance(flow, 0)) flow--;
      const floor = flow + 0.75 * chance(flow, 0);
      const roof = flow + 1 + 0.75 * chance(flow + 1, 0);

      const width = COLUMNS.least + (COLUMNS.most - COLUMNS.least) * chance(flow, 1) ** 2;
      const along = (first + column / scale + (lean[column] ?? 0)) / width;
      let block = Math.floor(along);
      if (along < block + 0.85 * chance(flow + 9, block)) block--;
      const start = block + 0.85 * chance(flow + 9, block);
      const end = block + 1 + 0.85 * chance(flow + 9, block + 1);

      // In places two flows have welded, and the bed between them is lost.
      const parted = clamp(wear[column] ?? 0, 0.1, 1);
      const toBed =
        1 - parted * Math.max(0, 1 - (Math.min(up - floor, 0.4 * (roof - up)) * FLOW) / CRACK);
      const toJoint = Math.min(1, (Math.min(along - start, end - along) * width) / CRACK);
      const open = chance(flow + 17, block) ** 4;
      const tilt = (chance(flow + 23, block) - 0.5) * (along - (start + end) / 2) * width;
      const face = 0.3 + parted * (0.5 * chance(flow, 2) + 0.4 * tilt) - 0.2 * open * (1 - toJoint);
      heights[column] = relief * scale * face * toBed * (2 - toBed);
      albedo[column] =
        (0.64 + 0.42 * chance(flow, 3) + 0.1 * chance(flow + 31, block)) *
        (1 - relief * (0.3 * (1 - toBed) + 0.3 * open * (1 - toJoint)));
    }
    for (let cell = 16; cell * scale > 2; cell /= 2)
      add(heights, cell, 0.7 * cell, 0.155 * cell * scale);
    if (row === 0) continue;

    lightRow(field, row, -Infinity, light);
    for (let column = MARGIN; column < columns; column++) {
      const shade = (0.2 + 0.8 * (light[column] ?? 0)) * (albedo[column] ?? 0);
      pixels[(TILE - row) * TILE + column - MARGIN] =
        palette[(Math.min(1.99, shade) * SHADES_TO_A_LIGHT) | 0] ?? 0;
    }
  }
  return image;
}
