// Turns a course's design into a flight's setup. The campaign's sprints are made this way too.

import type { Goal } from '../../sim/goals.ts';
import { roundTo } from '../../sim/maths.ts';
import { DEFAULT_PARAMS, type Params } from '../../sim/params.ts';
import type { Setup } from '../../sim/setup.ts';
import { CRAFT_PARAMS, setUpErrand } from '../campaign/site.ts';
import type { Design } from './kinds.ts';
import { layOut, type Layout } from './layout.ts';

/** A careful flight: its speed without hoops, its share of a hoop's, and the seconds that a landing adds. */
const CAREFUL = { speed: 8, hoopShare: 0.72, landing: 12 };
/** The throttle that each craft averages. */
const THROTTLE = { hopper: 0.58, lander: 0.68 };
/** The share of a flight that a leak lasts for. */
const LEAKING_SHARE = 0.65;

export function setUpCourse(
  mission: string,
  seed: number,
  design: Design,
  groundSeed = seed,
): Setup {
  const { craft, stops, failure, time, arrival } = design;
  const layout = layOut(design, groundSeed);
  const { terrain, start } = layout;
  const seconds = carefulSeconds(design, layout);
  const leak = failure?.parameter === 'fuelLeak' ? failure.value * seconds * LEAKING_SHARE : 0;
  const fuelRate = roundTo((100 / design.fuel - leak) / (seconds * throttleOf(design)), 100);

  const goals = inOrder(design, layout);
  // A design counts only its stops, and the hoops now lie among them.
  const indexOf = (stop: number): number => goals.findIndex((goal) => goal === stops[stop]);
  const field = { seed: groundSeed, shapes: [] };
  const setup = setUpErrand(mission, seed, field, {
    craft,
    pads: terrain.pads.map(({ x, width }) => [x, width]),
    goals: goals.map((goal) => ('load' in goal ? { ...goal, load: indexOf(goal.load) } : goal)),
    params: { fuelRate, ...gearOf(design) },
    deadline: time && Math.round(time * seconds),
    failures: failure && [
      'goal' in failure ? { ...failure, goal: indexOf(failure.goal) } : failure,
    ],
  });
  if (!arrival) return { ...setup, terrain };

  const { goals: _none, ...landing } = setup;
  const vx = design.isLeftward ? -arrival.speed : arrival.speed;
  const altitude = start.altitude + arrival.above;
  return { ...landing, terrain, start: { ...setup.start, x: start.x, altitude, vx } };
}

/** The hoops and the stops, in the order that they are come to. */
function inOrder({ stops, isLeftward }: Design, { gates, terrain }: Layout): Goal[] {
  if (gates.length === 0) return stops;
  const along = (goal: Goal): number =>
    (isLeftward ? -1 : 1) *
    ('pad' in goal ? (terrain.pads[goal.pad]?.x ?? 0) : 'x' in goal ? goal.x : 0);
  return [...gates, ...stops].sort((a, b) => along(a) - along(b));
}

function carefulSeconds(
  { stops, hoops, stages }: Design,
  { terrain: { pads }, start }: Layout,
): number {
  const places = [
    start.x,
    ...(stops.length > 0 ? stops : [{ pad: 0 }]).map(({ pad }) => pads[pad]?.x ?? 0),
  ];
  const metres = places.reduce((sum, x, index) => sum + Math.abs(x - (places[index - 1] ?? x)), 0);
  const isRoundTrip = stops.at(-1)?.pad === 0;
  const climbs = stages.reduce(
    (sum, [, , rise]) => sum + Math.abs(rise) * (isRoundTrip ? 2 : 1),
    0,
  );
  const speed = hoops ? CAREFUL.hoopShare * hoops.speed : CAREFUL.speed;
  return (metres + climbs / 4) / speed + CAREFUL.landing * (places.length - 1);
}

/** A load, or a weakened engine, takes more throttle for about half of the flight. */
function throttleOf({ craft, stops, failure }: Design): number {
  const mass = stops.reduce((sum, stop) => sum + ('mass' in stop ? stop.mass : 0), 1);
  const weakness =
    failure?.parameter === 'enginePower' ? CRAFT_PARAMS[craft].enginePower / failure.value : 1;
  return (THROTTLE[craft] * (1 + mass * weakness)) / 2;
}

function gearOf({ gear = 1 }: Design): Partial<Params> {
  const limits = ['maxSink', 'maxDrift', 'maxLandingTilt'] as const;
  return Object.fromEntries(limits.map((name) => [name, roundTo(gear * DEFAULT_PARAMS[name], 10)]));
}
