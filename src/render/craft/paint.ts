// Paints for the craft. Each replaces the foil's colour or the cabin's, and keeps the art's light and shade.

import { lerp } from '../../sim/maths.ts';
import type { Paint } from './art.ts';

/** How far each of the art's colours is toward white, or toward black if negative. */
const SHADES = {
  // The lunar module's golds, and then the hopper's oranges.
  foil: {
    '#ffdf85': 0.5,
    '#f0bf52': 0.2,
    '#d9a238': 0,
    '#a06c1c': -0.3,
    '#7a5016': -0.48,
    '#ff8f5c': 0.25,
    '#f0683a': 0,
    '#8f3519': -0.45,
  },
  cabin: { '#f2f1ec': 0, '#cfd0d1': -0.14, '#b4b6ba': -0.25, '#686c75': -0.55, '#383b44': -0.75 },
};

/** Each colour is as it looks in sunlight, in six hex digits. What is left out stays as it is. */
export function createPaint(colours: { foil?: string; cabin?: string }): Paint {
  const painted = new Map<string, string>();
  for (const surface of ['foil', 'cabin'] as const) {
    const colour = colours[surface];
    if (!colour) continue;
    for (const [own, shade] of Object.entries(SHADES[surface]))
      painted.set(own, shaded(colour, shade));
  }
  return (own) => painted.get(own) ?? own;
}

function shaded(colour: string, shade: number): string {
  const channels = [1, 3, 5].map((at) =>
    Math.round(lerp(parseInt(colour.slice(at, at + 2), 16), shade > 0 ? 255 : 0, Math.abs(shade))),
  );
  return `rgb(${channels.join()})`;
}
