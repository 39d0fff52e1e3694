// Apollo 12, Oceanus Procellarum: a tight cluster of craters, with Surveyor's the largest.

import type { ApolloSite } from '../site.ts';

export const PROCELLARUM = {
  site: 'procellarum',
  seed: 12,
  shapes: [
    { kind: 'noise', segments: 50, amplitude: 0.7 },
    { kind: 'crater', x: 262, width: 34, depth: 8 },
    { kind: 'crater', x: 306, width: 40, depth: 11 },
    { kind: 'crater', x: 410, width: 84, depth: 22 },
    { kind: 'crater', x: 478, width: 36, depth: 10 },
    { kind: 'crater', x: 544, width: 44, depth: 12 },
    { kind: 'crater', x: 590, width: 28, depth: 7 },
    { kind: 'noise', segments: 400, amplitude: 0.12 },
  ],
  landings: [
    // A narrow pad between two craters.
    {
      id: 'apollo12-1',
      targetX: 347,
      padSpans: 1.6,
      start: { x: 287, altitude: 55, vx: 3 },
      par: 36,
    },
    // A crater floor.
    {
      id: 'apollo12-2',
      targetX: 410,
      padSpans: 1.5,
      start: { x: 490, altitude: 40, vx: -4 },
      par: 39,
    },
    // No instruments.
    {
      id: 'apollo12-3',
      targetX: 510,
      padSpans: 1.45,
      start: { x: 440, altitude: 55, vx: 4 },
      handicap: 'dead-instruments',
      par: 35,
    },
  ],
  errands: [
    // Three stops on half a tank. The nearest is not the best to begin with.
    {
      id: 'apollo12-4',
      craft: 'hopper',
      pads: [
        [452, 10],
        [508, 13],
        [352, 14],
        [410, 16],
      ],
      goals: [
        { kind: 'land', pad: 1 },
        { kind: 'land', pad: 2 },
        { kind: 'land', pad: 3 },
      ],
      anyOrder: true,
      depots: [3],
      fuel: 45,
      par: 88,
    },
    // Down to a crater's floor, and out with more weight.
    {
      id: 'apollo12-5',
      cargo: ['camera'],
      craft: 'lander',
      pads: [
        [347, 18],
        [410, 18],
      ],
      goals: [
        { kind: 'load', pad: 1, mass: 0.12 },
        { kind: 'unload', pad: 0, load: 0 },
      ],
      deadline: 76,
      params: { fuelRate: 1 },
      par: 43,
    },
  ],
} as const satisfies ApolloSite;
