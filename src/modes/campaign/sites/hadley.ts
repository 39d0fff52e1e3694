// Apollo 15, Hadley–Apennine: a strip of plain between a mountain and a deep rille.

import { gate, type ApolloSite } from '../site.ts';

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
  errands: [
    // Downhill all the way, so the speed is easy to get and hard to lose. The pad is on the brink.
    {
      id: 'apollo15-4',
      craft: 'hopper',
      pads: [
        [255, 12],
        [418, 16],
      ],
      goals: [gate(300, 14, 18), gate(340, 16, 18), gate(378, 12, 16), { kind: 'land', pad: 1 }],
      params: { fuelRate: 1.4 },
      par: 54,
    },
    // Into a deep, narrow canyon, and out over the ledge on its far wall.
    {
      id: 'apollo15-5',
      cargo: ['astronaut'],
      craft: 'hopper',
      pads: [
        [412, 13],
        [468, 12],
        [528, 14],
      ],
      goals: [
        { kind: 'load', pad: 1, mass: 0.25 },
        { kind: 'unload', pad: 2, load: 0 },
      ],
      deadline: 84,
      params: { fuelRate: 1.3 },
      par: 51,
    },
  ],
} as const satisfies ApolloSite;
