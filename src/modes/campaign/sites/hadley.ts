// Apollo 15, Hadley–Apennine: a strip of plain between a mountain and a deep rille.

import type { ApolloSite } from '../landing.ts';

export const HADLEY = {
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
  landings: [
    // A steep descent from over the mountain, with a long engine bell that needs a gentle landing.
    {
      id: 'apollo15-1',
      targetX: 385,
      padSpans: 2,
      start: { x: 315, altitude: 55, vx: 4, vy: -6 },
      params: { maxSink: 1.65 },
      par: 44,
    },
    // A heavy lander, with little thrust to spare.
    {
      id: 'apollo15-2',
      targetX: 405,
      padSpans: 2.5,
      start: { x: 455, altitude: 100, vx: -3 },
      params: { enginePower: 1.88 },
      par: 45,
    },
    // A ledge on the rille's far wall.
    {
      id: 'apollo15-3',
      targetX: 488,
      padSpans: 1.35,
      start: { x: 400, altitude: 28, vx: 8.7 },
      par: 35,
    },
  ],
} as const satisfies ApolloSite;
