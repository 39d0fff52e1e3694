// The colour of level ground in sunlight in each region.

import type { Region } from '../../sim/regions.ts';
import type { Rgb } from '../canvas.ts';

export const TONES: Record<Region, Rgb> = {
  classic: [156, 152, 145],
  tranquility: [146, 149, 154],
  procellarum: [144, 134, 122],
  'fra-mauro': [165, 159, 144],
  hadley: [156, 156, 154],
  descartes: [186, 183, 176],
  'taurus-littrow': [134, 126, 123],
  pit: [146, 149, 154],
};

/** The brightness of the plain below the hills, relative to the terrain in front. */
export const PLAIN_LIGHT = 0.2;

export function shadeOf(region: Region, light: number): string {
  return `rgb(${TONES[region].map((part) => part * light).join()})`;
}
