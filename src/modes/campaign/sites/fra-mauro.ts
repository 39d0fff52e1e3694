// Apollo 14, Fra Mauro: rolling ridges, the highest of them crowned by Cone crater.

import type { ApolloSite } from '../site.ts';

export const FRA_MAURO = {
  site: 'fra-mauro',
  seed: 14,
  shapes: [
    { kind: 'noise', segments: 45, amplitude: 1.2 },
    { kind: 'hill', x: 170, width: 90, height: 14 },
    { kind: 'hill', x: 255, width: 80, height: 18 },
    { kind: 'hill', x: 345, width: 84, height: 30 },
    { kind: 'hill', x: 435, width: 70, height: 16 },
    { kind: 'hill', x: 550, width: 170, height: 36 },
    { kind: 'crater', x: 560, width: 40, depth: 12 },
    { kind: 'hill', x: 675, width: 80, height: 15 },
    { kind: 'noise', segments: 400, amplitude: 0.15 },
  ],
  landings: [
    // A ridge to clear, from a start that is little higher.
    {
      id: 'apollo14-1',
      targetX: 394,
      padSpans: 2.5,
      start: { x: 315, altitude: 31, vx: 2 },
      par: 40,
    },
    // A weak thruster, on the side that is needed to stop.
    {
      id: 'apollo14-2',
      targetX: 297,
      padSpans: 2.5,
      start: { x: 227, altitude: 50, vx: 4 },
      params: { leftTurnShare: 0.38 },
      par: 37,
    },
    // A pad on high ground, with a drop on both sides.
    {
      id: 'apollo14-3',
      targetX: 529,
      padSpans: 1.7,
      start: { x: 475, altitude: 84, vx: 3 },
      par: 34,
    },
  ],
  errands: [
    // A golf shot: fuel for one good lob, or a stop for more in the second valley.
    {
      id: 'apollo14-4',
      craft: 'hopper',
      pads: [
        [212, 12],
        [394, 14],
        [470, 14],
      ],
      goals: [{ kind: 'land', pad: 2 }],
      depots: [1],
      fuel: 64,
      params: { fuelRate: 1.7 },
      par: 44,
    },
    // A light hop across Cone crater, and then all the way down the hill, very heavy.
    {
      id: 'apollo14-5',
      cargo: ['rock'],
      craft: 'lander',
      pads: [
        [590, 14],
        [529, 16],
        [394, 20],
      ],
      goals: [
        { kind: 'load', pad: 1, mass: 0.42 },
        { kind: 'unload', pad: 2, load: 0 },
      ],
      params: { fuelRate: 1 },
      par: 62,
    },
  ],
} as const satisfies ApolloSite;
