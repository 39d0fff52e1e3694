// The daily challenge. Six sites and seven problems each take their turn, so no day repeats the
// day before in either. The seed varies the ground, the place to land and the approach.

import { shareOfTankLeft } from '../scoring/score.ts';
import { roundTo, wrap } from '../sim/maths.ts';
import type { Params } from '../sim/params.ts';
import { createRandom } from '../sim/random.ts';
import type { Setup } from '../sim/setup.ts';
import { dailySeed, dayOfSeed } from './calendar.ts';
import { FIELD_WIDTH, setUpLanding, TIME_LIMIT, type ApolloSite } from './campaign/site.ts';
import { DESCARTES } from './campaign/sites/descartes.ts';
import { FRA_MAURO } from './campaign/sites/fra-mauro.ts';
import { HADLEY } from './campaign/sites/hadley.ts';
import { PROCELLARUM } from './campaign/sites/procellarum.ts';
import { TAURUS_LITTROW } from './campaign/sites/taurus-littrow.ts';
import { TRANQUILITY } from './campaign/sites/tranquility.ts';
import type { Mode, Mission } from './mode.ts';

// Every day's flight is released, so the daily keeps to these sites, and to the first three landings
// at each, however the campaign grows.
const SITES: [ApolloSite, ...ApolloSite[]] = [
  TRANQUILITY,
  PROCELLARUM,
  FRA_MAURO,
  HADLEY,
  DESCARTES,
  TAURUS_LITTROW,
];
const LANDINGS_A_SITE = 3;

interface Problem {
  name: 'narrow-pad' | 'fast' | 'falling' | 'leak' | 'weak-thruster' | 'momentum' | 'heavy';
  padSpans?: number;
  /** Metres to add to the start's distance and altitude, and metres a second to its speeds. */
  further?: number;
  higher?: number;
  faster?: number;
  sink?: number;
  params?: Partial<Params>;
}

const PROBLEMS: [Problem, ...Problem[]] = [
  { name: 'narrow-pad', padSpans: 1.4 },
  { name: 'fast', further: 45, faster: 5 },
  { name: 'falling', higher: 50, sink: 6 },
  { name: 'leak', params: { fuelLeak: 0.9 } },
  { name: 'weak-thruster', params: { leftTurnShare: 0.3 } },
  { name: 'momentum', params: { turnInertia: 1, turnRate: 60 } },
  { name: 'heavy', params: { enginePower: 1.9 } },
];

export const DAILY: Mission<'daily'> = {
  id: 'daily',
  site: 'tranquility',
  siteOf: (seed) => turnOf(SITES, seed).site,
  timeLimit: TIME_LIMIT,
  setup,
};

export const daily: Mode<'daily', 'daily'> = {
  id: 'daily',
  missions: [DAILY],
  chases: 'time',
  fuelScore: shareOfTankLeft,
  groundFollowsSeed: true,
  bestsIn: 'calendar',
  seedAt: dailySeed,
  dayOf: dayOfSeed,
};

/** What makes this day's flight hard, for its briefing. */
export function dailyProblem(seed: number): Problem['name'] {
  return turnOf(PROBLEMS, seed).name;
}

function setup(seed: number): Setup {
  const random = createRandom(seed);
  const pick = (low: number, high: number): number => roundTo(random.between(low, high), 1);
  const site = turnOf(SITES, seed);
  const problem = turnOf(PROBLEMS, seed);
  const { padSpans = 2.2, further = 0, higher = 0, faster = 0, sink = 0, params } = problem;

  // The campaign's targets are the places where a pad fits this ground.
  const places = site.landings.slice(0, LANDINGS_A_SITE).map((landing) => landing.targetX);
  const place = places[Math.floor(random.between(0, places.length))] ?? 0;
  const mirrored = random.sign() < 0;
  const targetX = mirrored ? FIELD_WIDTH - place : place;
  const heading = random.sign();
  const start = {
    x: targetX - heading * (pick(50, 80) + further),
    altitude: pick(55, 70) + higher,
    vx: heading * (pick(2, 4) + faster),
    vy: 0 - sink,
  };
  const field = { seed, shapes: mirrored ? mirror(site) : site.shapes };
  return setUpLanding('daily', seed, field, { targetX, padSpans, start, params });
}

/** A seed that is no date stands in for the day's number. */
function turnOf<Item>(items: [Item, ...Item[]], seed: number): Item {
  return items[wrap(dayOfSeed(seed) ?? seed, items.length)] ?? items[0];
}

function mirror({ shapes }: ApolloSite): ApolloSite['shapes'] {
  return shapes.map((shape) => ('x' in shape ? { ...shape, x: FIELD_WIDTH - shape.x } : shape));
}
