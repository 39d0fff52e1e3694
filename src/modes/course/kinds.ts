// The seven kinds of course, from Monday to Sunday. Each picks its landmarks and its task by chance,
// and asks no pilot. Every course is released, so the order of the draws must never change.

import type { Failure } from '../../sim/failures.ts';
import type { Cargo, Goal } from '../../sim/goals.ts';
import type { CRAFT_PARAMS } from '../campaign/site.ts';
import type { Dice } from './dice.ts';
import type { LandmarkName } from './landmarks.ts';
import type { Route, Stage } from './layout.ts';

export interface Design extends Route {
  craft: keyof typeof CRAFT_PARAMS;
  /** Those that are met on pads. Hoops come where they lie among them. */
  stops: Extract<Goal, { pad: number }>[];
  cargo?: Cargo[];
  /** Its `goal` is an index among the stops. */
  failure?: Failure;
  /** For a plain landing, which starts in the air: metres above the line, and the speed along it. */
  arrival?: { above: number; speed: number };
  /** The tank and any deadline, as multiples of what a careful flight needs. */
  fuel: number;
  time?: number;
  /** Early in the week the legs are sturdier, and take this multiple of the usual sink, drift and tilt. */
  gear?: number;
}

const CRESTS = ['peak', 'needles', 'mesa', 'keyhole', 'cone'] as const;
const DIPS = ['arch', 'crater', 'tunnel', 'rille', 'bridge', 'boulders'] as const;
const OPEN_CRESTS = ['mesa', 'peak', 'cone', 'needles'] as const;
const ROCKY = ['keyhole', 'arch', 'tunnel', 'bridge'] as const;
const CAVES = ['hall', 'squeeze', 'chasm', 'teeth'] as const;
const STARTS = ['plain', 'brink', 'spire'] as const;

type List = readonly [LandmarkName, ...LandmarkName[]];

/** The metres that a swoop needs for its bends to take no more than about 1.4 m/s². */
function runFor(rise: number, speed: number): number {
  return Math.round(Math.PI * speed * Math.sqrt(Math.abs(rise) / 2.8));
}

/** Climbs and dives in turn, for about so many metres. On the whole it may go uphill or down. */
function swoops(dice: Dice, metres: number, speed: number, heights: [number, number]): Stage[] {
  const stages: Stage[] = [];
  const trend = dice.deal([0, -0.6, 0.5, -0.3]);
  for (let side: number = dice.pick([1, -1]), left = metres; left > 60; side = -side) {
    const rise = Math.round((side + trend) * dice.roll(...heights));
    const run = Math.max(110, runFor(rise, speed));
    stages.push([dice.deal(side > 0 ? CRESTS : DIPS), run, rise]);
    left -= run;
  }
  return stages;
}

/** Down a shaft, and along under a roof. */
function cave(dice: Dice, rooms: number): Stage[] {
  const first = dice.pick([1, -1]);
  const skylight = dice.roll(1, rooms + 1);
  return Array.from({ length: rooms }, (_, room): Stage => {
    if (room === 0) return [dice.deal(CAVES), dice.roll(135, 150), -dice.roll(62, 80)];
    const rise = (room % 2 === 0 ? first : -first) * dice.roll(8, 22);
    return [room === skylight ? 'skylight' : dice.deal(CAVES), dice.roll(85, 115), rise];
  });
}

/** An engine must fail before the craft is too fast to be saved, so it has its own moment. */
function mishap(dice: Dice, time: number, engine: Failure): Failure {
  return dice.deal<[Failure, Failure, Failure]>([
    engine,
    { parameter: 'leftTurnShare', value: 0.35, time },
    { parameter: 'fuelLeak', value: 0.5, time },
  ]);
}

/** A landmark and the pad after it, which is `climb` metres higher. At least one of them has rock. */
function wayTo(dice: Dice, pad: LandmarkName, width: number, climb: number): Stage[] {
  const landmark = dice.pick(pad === 'shelter' || pad === 'chamber' ? OPEN_CRESTS : ROCKY);
  const side = DIPS.some((dip) => dip === landmark) ? -1 : 1;
  const rise = Math.round(climb / 2) + side * dice.roll(8, 22);
  return [
    [landmark, dice.roll(90, 110), rise],
    [pad, dice.roll(85, 100), climb - rise, width],
  ];
}

/** The load is on the second pad. */
function fetchAndCarry(mass: number, pad: number): Design['stops'] {
  return [
    { kind: 'load', pad: 1, mass },
    { kind: 'unload', pad, load: 0 },
  ];
}

function easySprint(dice: Dice): Design {
  const speed = dice.roll(13, 15);
  return {
    craft: 'hopper',
    stages: [
      [dice.pick(STARTS), 0, 0, 16],
      ...swoops(dice, 380, speed, [14, 30]),
      [dice.deal(['plain', 'bowl', 'brink']), 125, dice.roll(-10, 10), 28],
    ],
    headroom: 19,
    hoops: { size: 20, speed },
    stops: [{ kind: 'land', pad: 1 }],
    fuel: 2,
    gear: 1.6,
  };
}

function cargoRun(dice: Dice): Design {
  // The metres up to the load, and from there to where it is wanted. Left out, that is back home.
  const [fetch, carry] = dice.deal([[-50], [0, 60], [55], [20, -70], [-35, 10]]);
  const pad = dice.deal(['shelter', 'spire', 'bowl', 'brink']);
  const stages: Stage[] = [[dice.pick(STARTS), 0, 0, 20], ...wayTo(dice, pad, 22, fetch)];
  if (carry !== undefined) {
    stages.push([dice.pick(carry > 0 ? OPEN_CRESTS : DIPS), dice.roll(90, 105), 0.7 * carry]);
    stages.push([dice.pick(['spire', 'plain', 'bowl']), dice.roll(85, 100), 0.3 * carry, 22]);
  }
  return {
    craft: 'hopper',
    stages,
    headroom: 30,
    stops: fetchAndCarry(dice.roll(20, 32) / 100, carry === undefined ? 0 : 2),
    cargo: [dice.deal(['rock', 'cores', 'seismometer', 'soil', 'reflector', 'camera'])],
    fuel: 1.7,
    gear: 1.6,
  };
}

function troubledLanding(dice: Dice): Design {
  // A steep fall, a long glide, a low fast run, or down a shaft and under a roof.
  const { run, drop, speed, ends } = dice.deal([
    { run: 70, drop: 55, speed: 2, ends: ['canyon', 'bowl'] },
    { run: 135, drop: 30, speed: 8, ends: ['spire', 'brink'] },
    { run: 150, drop: 4, speed: 13, ends: ['shelter', 'bowl'] },
    { run: 100, drop: 42, speed: 5, ends: ['chamber'] },
  ] as const);
  const stage = (landmarks: List, pad?: number): Stage => [
    dice.pick(landmarks),
    run + dice.roll(0, 25),
    -drop - dice.roll(-8, 8),
    pad,
  ];
  return {
    craft: 'lander',
    stages: [
      [dice.pick(['crater', 'rille', 'boulders']), 0, 0],
      stage(OPEN_CRESTS),
      stage(ends, 18),
    ],
    headroom: 19,
    stops: [],
    arrival: { above: dice.roll(10, 25), speed },
    failure: mishap(dice, dice.roll(7, 14), { parameter: 'enginePower', value: 2.15, time: 2 }),
    fuel: 1.45,
    gear: 1.2,
  };
}

function rescue(dice: Dice): Design {
  const place = dice.deal(['canyon', 'chamber', 'spire', 'shelter']);
  const isInCave = place === 'chamber';
  const climb = place === 'spire' ? dice.roll(40, 60) : dice.roll(-30, 10);
  const isRoundTrip = isInCave || dice.pick([true, false, false]);
  const stages: Stage[] = isInCave
    ? [['brink', 0, 0, 16], ...cave(dice, 1), [place, dice.roll(60, 75), dice.roll(-6, 6), 14]]
    : [[dice.pick(STARTS), 0, 0, 16], ...wayTo(dice, place, 14, climb)];
  if (!isRoundTrip)
    stages.push([dice.pick(STARTS), dice.roll(120, 160), dice.roll(20, 40) - climb, 16]);
  return {
    craft: 'hopper',
    stages,
    headroom: 18,
    stops: fetchAndCarry(0.25, isRoundTrip ? 0 : 2),
    cargo: ['astronaut'],
    fuel: 1.55,
    time: 1.4,
    gear: 1.3,
  };
}

function caveRun(dice: Dice): Design {
  const inward: Stage[] = [['brink', 0, 0, 16], ...cave(dice, dice.roll(3, 5))];
  const depth = inward.reduce((sum, [, , rise]) => sum - rise, 0);
  const comesOut = dice.deal([false, true]);
  return {
    craft: 'hopper',
    stages: [
      ...inward,
      comesOut ? ['plain', 145, depth, 16] : ['chamber', 100, dice.roll(-14, 10), 16],
    ],
    headroom: 13,
    hoops: { size: 15, speed: dice.roll(13, 15) },
    stops: [{ kind: 'land', pad: 1 }],
    fuel: 1.45,
  };
}

function hardSprint(dice: Dice): Design {
  const speed = dice.roll(18, 20);
  return {
    craft: 'hopper',
    stages: [
      [dice.pick(STARTS), 0, 0, 14],
      ...swoops(dice, 620, speed, [16, 48]),
      [dice.deal(['spire', 'shelter', 'brink', 'canyon']), 130, dice.roll(-12, 12), 15],
    ],
    headroom: 12,
    hoops: { size: 11, speed },
    stops: [{ kind: 'land', pad: 1 }],
    fuel: 1.35,
  };
}

function marathon(dice: Dice): Design {
  return {
    craft: 'hopper',
    stages: [
      [dice.pick(STARTS), 0, 0, 14],
      ...swoops(dice, 180, 16, [14, 26]),
      [dice.deal(['brink', 'spire', 'plain']), 110, dice.roll(0, 15), 14],
      ...cave(dice, 2),
      ['chamber', 95, dice.roll(-10, 10), 14],
    ],
    headroom: 11,
    hoops: { size: 12, speed: 17 },
    stops: fetchAndCarry(0.15, 2),
    cargo: [dice.pick(['seismometer', 'reflector', 'camera'])],
    failure: mishap(dice, dice.roll(35, 60), { parameter: 'enginePower', value: 2.8, goal: 0 }),
    fuel: 1.3,
  };
}

export const KINDS = {
  easySprint,
  cargoRun,
  troubledLanding,
  rescue,
  caveRun,
  hardSprint,
  marathon,
};

export type Kind = keyof typeof KINDS;
