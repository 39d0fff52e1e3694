// What the picture makes of a terrain's rock, in metres with y up. Any outline gets something behind
// it to stand on: an arch has legs, and a roof has a back wall and a cave. A gap beside a roof is a
// skylight, through which the sun shines.

import { clamp, ease, lerp } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import { randomAt } from '../../sim/random.ts';
import type { Solid } from '../../sim/rock.ts';
import type { Terrain } from '../../sim/terrain.ts';
import { edgesOf, isInRock, type Edges } from './edges.ts';
import { crossingsAt } from './geometry.ts';

interface Span {
  left: number;
  right: number;
}

/** Sunlight lies between two rays, below a height. Each ray is named by `rayThrough`. */
export interface Shaft extends Span {
  top: number;
}

export interface Formation extends Edges {
  /** Back walls and legs, which cannot be hit. They run on underground. */
  walls: Point[][];
  /** The exposed edges that face the sky. */
  tops: Point[][];
  caves: Span[];
  shafts: Shaft[];
  /** The height of the land, over its caves and their skylights. */
  skylineAt: (x: number) => number;
}

/** Metres. Rock that is this wide, or is set in the ground, is a roof. */
const ROOF_WIDTH = 100;
/** A skylight is no wider than this, and its far lip is no further below its near one. */
const SKYLIGHT = { width: 150, step: 12 };
/** A lip is the highest point within this many metres of an edge. */
const LIP = 10;
/** Daylight reaches this many metres into a cave's mouth. */
const DAYLIGHT = 45;
/** The metres that sunlight moves to the right for each that it falls. The true sun is too low to reach a floor. */
export const SUN_RUN = 0.3;
/** A wall spreads by this many metres for each that it falls, and is this ragged. */
const BATTER = 0.3;
const RAGGED = 2.4;

const formations = new WeakMap<Terrain, Formation>();

export function formationOf(terrain: Terrain): Formation {
  const formation = formations.get(terrain) ?? createFormation(terrain);
  formations.set(terrain, formation);
  return formation;
}

export function hasCaves(terrain: Terrain): boolean {
  return formationOf(terrain).caves.length > 0;
}

function rayThrough({ x, y }: Point): number {
  return x + SUN_RUN * y;
}

/** From 0 under an open sky to 1 well inside a cave. */
export function coverAt({ caves }: Formation, x: number): number {
  const inside = caves.map(({ left, right }) => Math.min(x - left, right - x));
  return ease(Math.max(0, ...inside) / DAYLIGHT);
}

function createFormation(terrain: Terrain): Formation {
  const { rocks, heightAt } = terrain;
  const edges = rocks.map((rock) => edgesOf(terrain, rock));
  const exposed = edges.flatMap((each) => each.exposed);
  // A boulder or a spire stands by itself.
  const raised = rocks.filter((rock) => hasUnderside(terrain, rock));
  const roofs = raised.filter(
    (rock) => rock.right - rock.left >= ROOF_WIDTH || edges[rocks.indexOf(rock)]?.buried.length,
  );
  const landAt = (x: number): number => Math.max(heightAt(x), topAt(roofs, x));
  const skylights = roofs
    .flatMap((roof) => [-1, 1].flatMap((side) => skylightBeside(roof, side, landAt) ?? []))
    // Between two roofs, each finds the same one.
    .filter((each, index, all) => all.findIndex((other) => overlap(each, other)) === index);
  const skylineAt = (x: number): number => Math.max(landAt(x), topAt(skylights, x));

  // A cave that ends against the ground has no mouth there, and is dark to its end.
  const endOf = (x: number, side: number): number => {
    const isClosed = heightAt(x + side * LIP) > skylineAt(x - side) - SKYLIGHT.step;
    return isClosed ? x + side * DAYLIGHT : x;
  };
  const spans = [...roofs, ...skylights].map(({ left, right }) => ({
    left: endOf(left, -1),
    right: endOf(right, 1),
  }));
  return {
    exposed,
    buried: edges.flatMap((each) => each.buried),
    covered: edges.flatMap((each) => each.covered),
    walls: [
      ...raised.map((rock) => wallUnder(terrain, rock, !roofs.includes(rock))),
      ...skylights.map((skylight) => wallUnder(terrain, skylight, false)),
    ],
    tops: exposed.flatMap((line) => topsOf(terrain, line)),
    caves: merged(spans),
    shafts: skylights.flatMap((skylight) => shaftThrough(skylight, exposed)),
    skylineAt: byTheMetre(skylineAt),
  };
}

const MAX_CACHED = 8192;

/** Memoises a height, since each frame asks for hundreds. */
function byTheMetre(heightAt: (x: number) => number): (x: number) => number {
  const known = new Map<number, number>();
  return (x) => {
    if (known.size > MAX_CACHED) known.clear();
    const metre = Math.round(x);
    const height = known.get(metre) ?? heightAt(metre);
    known.set(metre, height);
    return height;
  };
}

function hasUnderside({ heightAt }: Terrain, { outline }: Solid): boolean {
  return outline.some((corner, index) => {
    const x = (corner.x + (outline.at(index - 1) ?? corner).x) / 2;
    const crossings = crossingsAt(outline, x);
    return crossings.filter((height) => height > heightAt(x)).length > 1;
  });
}

function topAt(solids: Solid[], x: number): number {
  const near = solids.filter(({ left, right }) => x >= left && x <= right);
  return Math.max(...near.flatMap(({ outline }) => crossingsAt(outline, x)));
}

function overlap(a: Span, b: Span): boolean {
  return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 * LIP + 2 || a === b;
}

function merged(spans: Span[]): Span[] {
  const caves: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.left - b.left)) {
    const last = caves.at(-1);
    if (last && span.left <= last.right) last.right = Math.max(last.right, span.right);
    else caves.push({ ...span });
  }
  return caves;
}

/** Its outline is the far side's rim, from lip to lip. */
function skylightBeside(roof: Solid, side: number, landAt: (x: number) => number): Solid | null {
  const lipFrom = (start: number, way: number): Point =>
    Array.from({ length: LIP }, (_, metres) => start + way * (metres + 0.01))
      .map((x) => ({ x, y: landAt(x) }))
      .reduce((best, each) => (each.y > best.y + 1 ? each : best));
  const end = side < 0 ? roof.left : roof.right;
  const near = lipFrom(end, -side);
  for (let across = 1; across <= SKYLIGHT.width; across++) {
    if (landAt(end + side * across) < near.y - SKYLIGHT.step) continue;
    if (across === 1) return null;
    const far = lipFrom(end + side * across, side);
    const [from, to] = side < 0 ? [far, near] : [near, far];
    return { outline: ragged(from, to, 0, -RAGGED), left: from.x, right: to.x };
  }
  return null;
}

/** A line broken every few metres, with its inner corners moved by up to so much. */
function ragged(from: Point, to: Point, across: number, up: number): Point[] {
  const pieces = Math.ceil(clamp(Math.hypot(to.x - from.x, to.y - from.y) / 4, 1, 60));
  return Array.from({ length: pieces + 1 }, (_, piece) => {
    const chance = piece % pieces === 0 ? 0 : randomAt(Math.round(from.y + to.y), piece);
    return {
      x: lerp(from.x, to.x, piece / pieces) + across * chance,
      y: lerp(from.y, to.y, piece / pieces) + up * chance,
    };
  });
}

function wallUnder({ heightAt }: Terrain, rock: Solid, hasLegs: boolean): Point[] {
  const { outline, left, right } = rock;
  const crest = outline
    .flatMap(({ x }) => [x - 0.01, x + 0.01])
    .filter((x) => x > left && x < right)
    .sort((a, b) => a - b)
    .map((x) => ({ x, y: topAt([rock], x) - 0.2 }));
  const [first, last] = [crest[0], crest.at(-1)];
  if (!first || !last) return [];

  const lowestGround = (from: number, to: number): number =>
    Math.min(...Array.from({ length: 200 }, (_, step) => heightAt(lerp(from, to, step / 199))));
  const reach = BATTER * Math.max(0, Math.max(first.y, last.y) - lowestGround(left, right));
  const base = Math.min(first.y, last.y, lowestGround(left - reach, right + reach)) - LIP;
  const footOf = ({ x, y }: Point, side: number): Point => ({
    x: x + side * BATTER * (y - base),
    y: base,
  });
  return [
    ...ragged(footOf(first, -1), first, RAGGED, 0),
    ...crest,
    ...ragged(last, footOf(last, 1), -RAGGED, 0),
    ...(hasLegs ? archway(rock, base) : []),
  ];
}

/** The gap between two legs, from right to left. */
function archway({ outline, left, right }: Solid, base: number): Point[] {
  const [middle, half] = [(left + right) / 2, 0.32 * (right - left)];
  return Array.from({ length: 25 }, (_, step) => {
    const turn = (Math.PI * step) / 24;
    const x = middle + half * Math.cos(turn) * (1 - 0.12 * randomAt(3, step));
    const underside = Math.min(...crossingsAt(outline, x));
    const height = (underside - base) * Math.sin(turn) ** 0.55 * (0.97 - 0.06 * randomAt(4, step));
    return { x, y: base + Math.max(0, height || 0) };
  });
}

/** The rock on each side narrows it, however far down that juts out. */
function shaftThrough({ outline, left, right }: Solid, exposed: Point[][]): Shaft[] {
  const lips = outline.filter((_, index) => index % (outline.length - 1) === 0);
  const top = Math.max(...lips.map(({ y }) => y));
  const middle = (left + right) / 2;
  const near = [...lips, ...exposed.flat()].filter(({ x }) => Math.abs(x - middle) < right - left);
  const shaft = {
    left: Math.max(...near.filter(({ x }) => x < middle).map(rayThrough)),
    right: Math.min(...near.filter(({ x }) => x > middle).map(rayThrough)),
    top,
  };
  return shaft.left < shaft.right ? [shaft] : [];
}

/** Each edge that is level enough to tempt a pilot, from left to right. */
function topsOf({ rocks }: Terrain, line: Point[]): Point[][] {
  return line.flatMap((to, index) => {
    const from = line[index - 1] ?? to;
    const below = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - 0.3 };
    const isLevel = Math.abs(to.y - from.y) < 1.2 * Math.abs(to.x - from.x);
    return isLevel && isInRock(rocks, below) ? [from.x < to.x ? [from, to] : [to, from]] : [];
  });
}
