// Apollo 11, Mare Tranquillitatis: a level plain, and West crater with its boulders.

import type { ApolloSite } from '../site.ts';

export const TRANQUILITY = {
  site: 'tranquility',
  seed: 11,
  shapes: [
    { kind: 'noise', segments: 40, amplitude: 0.4 },
    { kind: 'crater', x: 370, width: 44, depth: 6 },
    { kind: 'crater', x: 490, width: 14, depth: 2 },
    { kind: 'noise', segments: 400, amplitude: 0.08 },
  ],
  landings: [
    // A wide pad, near at hand.
    {
      id: 'apollo11-1',
      targetX: 300,
      padSpans: 3.5,
      start: { x: 260, altitude: 45, vx: 2 },
      par: 31,
    },
    // No pad, and boulders below: fly on to clear ground.
    {
      id: 'apollo11-2',
      targetX: 435,
      hazards: [{ from: 325, to: 415 }],
      start: { x: 370, altitude: 55, vx: 3 },
      par: 35,
    },
    // Little fuel.
    {
      id: 'apollo11-3',
      targetX: 455,
      padSpans: 3,
      start: { x: 405, altitude: 34, vx: 3, vy: -1, fuel: 30 },
      par: 27,
    },
  ],
  errands: [
    // Up, across and down, with wide pads.
    {
      id: 'apollo11-4',
      craft: 'lander',
      pads: [
        [322, 24],
        [425, 34],
      ],
      hazards: [{ from: 340, to: 402 }],
      goals: [{ kind: 'land', pad: 1 }],
      par: 30,
    },
    // The heavy load is on the way to the light one, so it is better fetched on the way back.
    {
      id: 'apollo11-5',
      cargo: ['seismometer', 'reflector'],
      craft: 'lander',
      shapes: [{ kind: 'crater', x: 554, width: 36, depth: 6 }],
      pads: [
        [516, 22],
        [554, 18],
        [584, 20],
      ],
      goals: [
        { kind: 'load', pad: 1, mass: 0.25 },
        { kind: 'load', pad: 2, mass: 0.05 },
        { kind: 'unload', pad: 0, load: 0 },
        { kind: 'unload', pad: 0, load: 1 },
      ],
      anyOrder: true,
      params: { fuelRate: 0.7 },
      par: 44,
    },
  ],
} as const satisfies ApolloSite;
