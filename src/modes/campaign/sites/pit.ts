// The pit in the Sea of Tranquility: about 94 m across and 105 m deep, with overhanging walls. Radar
// shows a cave that leads off its floor for tens of metres. The rest of this one is invented.

import { roughRock } from '../../../sites/rocks.ts';
import { gate, type ApolloSite } from '../site.ts';

const TUBE = { size: 15, speed: 17 };

// prettier-ignore
const ROCKS = [
  roughRock([[244, 194], [300, 196], [302, 178], [297, 152], [282, 132], [262, 122], [244, 118]], 1),
  roughRock([
    [394, 196], [1180, 196], [1180, 108], [1130, 124], [1070, 118], [1010, 100], [940, 88], [880, 104],
    [810, 140], [760, 150], [715, 128], [660, 108], [600, 104], [560, 99], [515, 97], [470, 112],
    [430, 128], [404, 146], [392, 176],
  ], 2),
];

export const PIT = {
  site: 'pit',
  seed: 7,
  width: 1400,
  shapes: [
    // The height map is the floor. The surface is this shelf at each end, and the top of the roof between.
    { kind: 'level', x: 10, width: 480, blend: 8, height: 195 },
    { kind: 'hill', x: 350, width: 110, height: 5 },
    { kind: 'hill', x: 560, width: 280, height: -22 },
    { kind: 'hill', x: 775, width: 190, height: 16 },
    { kind: 'hill', x: 940, width: 240, height: -30 },
    { kind: 'noise', segments: 70, amplitude: 1.3 },
    { kind: 'noise', segments: 500, amplitude: 0.25 },
  ],
  rocks: ROCKS,
  landings: [
    // A long fall between two walls.
    {
      id: 'pit-1',
      targetX: 352,
      padSpans: 2.2,
      start: { x: 292, altitude: 128, vx: 4 },
      params: { enginePower: 2.5, fuelRate: 1.5 },
      par: 34,
    },
  ],
  errands: [
    // Out over the lip, down, and back to a pad that lies under the one it left.
    {
      id: 'pit-2',
      craft: 'hopper',
      pads: [
        [230, 14],
        [278, 15],
      ],
      goals: [{ kind: 'land', pad: 1 }],
      par: 48,
    },
    // In through the lowest part of the roof, and out again, by the lamp alone.
    {
      id: 'pit-3',
      craft: 'hopper',
      cargo: ['astronaut'],
      handicap: 'deep-shadow',
      pads: [
        [385, 16],
        [575, 16],
      ],
      goals: [
        { kind: 'load', pad: 1, mass: 0.25 },
        { kind: 'unload', pad: 0, load: 0 },
      ],
      deadline: 110,
      params: { fuelRate: 1.3 },
      par: 75,
    },
    // The whole tube, over its hump and through its throat.
    {
      id: 'pit-4',
      craft: 'hopper',
      pads: [
        [352, 14],
        [1105, 22],
      ],
      goals: [
        { ...gate(460, 14), ...TUBE },
        { ...gate(570, 13), ...TUBE },
        { ...gate(675, 15), ...TUBE },
        { ...gate(775, 12), ...TUBE },
        { ...gate(860, 15), ...TUBE },
        { ...gate(950, 14), ...TUBE },
        { kind: 'land', pad: 1 },
      ],
      params: { fuelRate: 1.2 },
      par: 65,
    },
    // The engine weakens on the way out, with the whole shaft still to climb.
    {
      id: 'pit-5',
      craft: 'hopper',
      cargo: ['cores'],
      pads: [
        [660, 14],
        [225, 18],
      ],
      goals: [
        { kind: 'load', pad: 0, mass: 0.2 },
        { kind: 'unload', pad: 1, load: 0 },
      ],
      failures: [{ parameter: 'enginePower', value: 2.6, time: 16 }],
      params: { fuelRate: 1.2 },
      par: 82,
    },
  ],
} as const satisfies ApolloSite;
