// Two errands at each Apollo site. Pads and goals are named by their places in their lists.

import type { Gate } from '../../sim/goals.ts';
import type { Site } from '../../sim/sites.ts';
import type { Outing } from './errand.ts';

const gate = (x: number, altitude: number, size = 14): Gate => ({
  kind: 'gate',
  x,
  altitude,
  size,
});

export const ERRANDS = {
  tranquility: [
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
    // Two loads on one side of home. Both at once is one trip, but leaves little thrust.
    {
      id: 'apollo11-5',
      craft: 'lander',
      pads: [
        [520, 24],
        [561, 20],
        [593, 20],
      ],
      goals: [
        { kind: 'load', pad: 1, mass: 0.2 },
        { kind: 'load', pad: 2, mass: 0.2 },
        { kind: 'unload', pad: 0, load: 0 },
        { kind: 'unload', pad: 0, load: 1 },
      ],
      anyOrder: true,
      params: { fuelRate: 0.7 },
      par: 47,
    },
  ],
  procellarum: [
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
      craft: 'lander',
      pads: [
        [347, 18],
        [410, 18],
      ],
      goals: [
        { kind: 'load', pad: 1, mass: 0.12 },
        { kind: 'unload', pad: 0, load: 0 },
      ],
      deadline: 80,
      params: { fuelRate: 1 },
      par: 43,
    },
  ],
  'fra-mauro': [
    // One long hop over three ridges.
    {
      id: 'apollo14-4',
      craft: 'hopper',
      pads: [
        [212, 12],
        [470, 14],
      ],
      goals: [{ kind: 'land', pad: 1 }],
      params: { fuelRate: 1.7 },
      par: 47,
    },
    // Light on the way up, and very heavy on the way down.
    {
      id: 'apollo14-5',
      craft: 'lander',
      pads: [
        [468, 18],
        [529, 16],
      ],
      goals: [
        { kind: 'load', pad: 1, mass: 0.42 },
        { kind: 'unload', pad: 0, load: 0 },
      ],
      params: { fuelRate: 1 },
      par: 54,
    },
  ],
  hadley: [
    // Downhill all the way, so the speed is easy to get and hard to lose.
    {
      id: 'apollo15-4',
      craft: 'hopper',
      pads: [
        [255, 12],
        [540, 14],
      ],
      goals: [
        gate(300, 14, 18),
        gate(365, 16, 18),
        gate(420, 9),
        gate(505, 14),
        { kind: 'land', pad: 1 },
      ],
      params: { fuelRate: 1.4 },
      par: 64,
    },
    // A deep, narrow canyon.
    {
      id: 'apollo15-5',
      craft: 'hopper',
      pads: [
        [412, 13],
        [468, 12],
      ],
      goals: [
        { kind: 'load', pad: 1, mass: 0.25 },
        { kind: 'unload', pad: 0, load: 0 },
      ],
      deadline: 84,
      params: { fuelRate: 1.3 },
      par: 50,
    },
  ],
  descartes: [
    // Three levels. Climbing costs fuel, and falling is free.
    {
      id: 'apollo16-4',
      craft: 'hopper',
      pads: [
        [432, 12],
        [380, 13],
        [500, 12],
        [545, 11],
      ],
      goals: [
        { kind: 'land', pad: 1 },
        { kind: 'land', pad: 2 },
        { kind: 'land', pad: 3 },
      ],
      anyOrder: true,
      depots: [1],
      fuel: 50,
      par: 82,
    },
    // Out low and back high, with a turn to make at speed.
    {
      id: 'apollo16-5',
      craft: 'hopper',
      pads: [[130, 13]],
      goals: [
        gate(165, 7, 10),
        gate(205, 7, 10),
        gate(245, 9, 12),
        gate(190, 26, 14),
        { kind: 'land', pad: 0 },
      ],
      params: { fuelRate: 1.2 },
      par: 54,
    },
  ],
  'taurus-littrow': [
    // A load on each side of home.
    {
      id: 'apollo17-4',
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
} as const satisfies Partial<Record<Site, (Outing & { id: string; par: number })[]>>;
