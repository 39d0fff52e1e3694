// Apollo 16, Descartes: rough highlands, which climb in terraces up Stone Mountain.

import { gate, type ApolloSite } from '../site.ts';

export const DESCARTES = {
  site: 'descartes',
  seed: 16,
  shapes: [
    { kind: 'level', x: 520, width: 360, blend: 22, height: 106 },
    { kind: 'level', x: 540, width: 260, blend: 20, height: 123 },
    { kind: 'level', x: 560, width: 150, blend: 20, height: 141 },
    { kind: 'noise', segments: 70, amplitude: 2.8 },
    { kind: 'noise', segments: 170, amplitude: 1 },
    { kind: 'crater', x: 275, width: 26, depth: 7 },
    { kind: 'level', x: 440, width: 20, blend: 6, height: 123 },
    { kind: 'noise', segments: 400, amplitude: 0.1 },
  ],
  landings: [
    // A fuel leak.
    {
      id: 'apollo16-1',
      targetX: 510,
      padSpans: 2.2,
      start: { x: 434, altitude: 70, vx: 4 },
      params: { fuelLeak: 1.8 },
      par: 86,
    },
    // No pad, and little level ground.
    { id: 'apollo16-2', targetX: 440, start: { x: 360, altitude: 67.5, vx: 5 }, par: 36 },
    // Turning with momentum.
    {
      id: 'apollo16-3',
      targetX: 368,
      padSpans: 3.5,
      start: { x: 398, altitude: 45, vx: -3 },
      params: { turnInertia: 0.8, turnRate: 60 },
      par: 29,
    },
  ],
  errands: [
    // Four levels. Fuel first is safe. The summit first only just works, and ends in a long dive.
    {
      id: 'apollo16-4',
      craft: 'hopper',
      shapes: [{ kind: 'level', x: 538, width: 14, blend: 14, height: 160 }],
      pads: [
        [432, 12],
        [380, 13],
        [500, 12],
        [538, 11],
      ],
      goals: [
        { kind: 'land', pad: 1 },
        { kind: 'land', pad: 2 },
        { kind: 'land', pad: 3 },
      ],
      anyOrder: true,
      depots: [1],
      fuel: 70,
      par: 80,
    },
    // Into a hollow, over a knoll, and back high, with a turn to make at speed.
    {
      id: 'apollo16-5',
      craft: 'hopper',
      shapes: [
        { kind: 'crater', x: 172, width: 48, depth: 9 },
        { kind: 'hill', x: 228, width: 56, height: 13 },
      ],
      pads: [[130, 13]],
      goals: [gate(172, 9, 12), gate(228, 8, 12), gate(184, 36, 14), { kind: 'land', pad: 0 }],
      params: { fuelRate: 1.2 },
      par: 61,
    },
  ],
} as const satisfies ApolloSite;
