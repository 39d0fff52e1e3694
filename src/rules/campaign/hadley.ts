// Apollo 15, Hadley–Apennine: a strip of plain between a mountain and a deep rille.

import type { ApolloSite } from './sortie.ts';

export const HADLEY: ApolloSite = {
  apollo: 15,
  site: 'hadley',
  seed: 15,
  shapes: [
    { kind: 'noise', segments: 50, amplitude: 0.8 },
    { kind: 'hill', x: 250, width: 230, height: 95 },
    { kind: 'hill', x: 305, width: 50, height: 9 },
    { kind: 'level', x: 470, width: 14, blend: 38, height: 45 },
    { kind: 'level', x: 487, width: 14, blend: 6, height: 66 },
    { kind: 'noise', segments: 200, amplitude: 0.3 },
  ],
  sorties: [
    // A steep, fast descent from over the mountain.
    { targetX: 385, padSpans: 2.5, start: { x: 315, altitude: 55, vx: 4, vy: -7 }, par: 0 },
    // A heavy lander, with little thrust to spare.
    {
      targetX: 405,
      padSpans: 2.5,
      start: { x: 470, altitude: 100, vx: -3 },
      params: { enginePower: 1.85 },
      par: 0,
    },
    // A ledge on the rille's far wall.
    { targetX: 488, padSpans: 1.5, start: { x: 410, altitude: 30, vx: 4 }, par: 0 },
  ],
};
