// Apollo 11, Mare Tranquillitatis: a level plain, and West crater with its boulders.

import type { ApolloSite } from '../landing.ts';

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
} as const satisfies ApolloSite;
