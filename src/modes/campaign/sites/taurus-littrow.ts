// Apollo 17, Taurus–Littrow: a narrow valley between two massifs.

import type { ApolloSite } from '../site.ts';

export const TAURUS_LITTROW = {
  site: 'taurus-littrow',
  seed: 17,
  shapes: [
    { kind: 'hill', x: 255, width: 230, height: 105 },
    { kind: 'hill', x: 545, width: 220, height: 120 },
    { kind: 'noise', segments: 60, amplitude: 1.6 },
    { kind: 'crater', x: 400, width: 16, depth: 3 },
    { kind: 'noise', segments: 300, amplitude: 0.25 },
  ],
  landings: [
    // A fast approach, toward the far wall.
    {
      id: 'apollo17-1',
      targetX: 425,
      padSpans: 2.2,
      start: { x: 300, altitude: 25, vx: 11.7, vy: -2 },
      par: 46,
    },
    // The valley floor in shadow, and boulders on both sides of the pad.
    {
      id: 'apollo17-2',
      targetX: 376,
      padSpans: 1.4,
      hazards: [
        { from: 345, to: 367 },
        { from: 385, to: 415 },
      ],
      start: { x: 465, altitude: 35, vx: -9.2 },
      handicap: 'deep-shadow',
      par: 36,
    },
    // Momentum, a leak and a narrow pad, all at once.
    {
      id: 'apollo17-3',
      targetX: 424,
      padSpans: 1.5,
      start: { x: 330, altitude: 55, vx: 6 },
      params: { turnInertia: 1, turnRate: 60, fuelLeak: 1 },
      par: 74,
    },
  ],
  errands: [
    // A load on each side of home.
    {
      id: 'apollo17-4',
      cargo: ['soil', 'cores'],
      handicap: 'deep-shadow',
      craft: 'hopper',
      pads: [
        [400, 13],
        [367, 11],
        [435, 11],
      ],
      goals: [
        { kind: 'load', pad: 1, mass: 0.25 },
        { kind: 'load', pad: 2, mass: 0.5 },
        { kind: 'unload', pad: 0, load: 0 },
        { kind: 'unload', pad: 0, load: 1 },
      ],
      anyOrder: true,
      params: { fuelRate: 1 },
      par: 59,
    },
    // A mountain in the way, and a long fall behind it.
    {
      id: 'apollo17-5',
      craft: 'lander',
      pads: [
        [378, 16],
        [135, 15],
      ],
      goals: [{ kind: 'land', pad: 1 }],
      params: { fuelRate: 1.1 },
      par: 51,
    },
  ],
} as const satisfies ApolloSite;
