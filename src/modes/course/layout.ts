// Builds a course from its racing line. The line comes first, as a row of landmarks with a smooth
// swoop between each two, and the ground, the rock and the hoops are then shaped around it.

import type { Gate } from '../../sim/goals.ts';
import { ease, lerp, roundTo, sin } from '../../sim/maths.ts';
import { createRandom } from '../../sim/random.ts';
import type { Rock } from '../../sim/rock.ts';
import { createTerrain, type TerrainRecipe } from '../../sim/terrain.ts';
import { readyMadeRock, roughRock, type Outline } from '../../sites/rocks.ts';
import { LANDMARKS, type Landmark, type LandmarkName } from './landmarks.ts';

/** A landmark, the metres along and up to it from the one before, and the width of any pad there. */
export type Stage = readonly [
  landmark: LandmarkName,
  run: number,
  rise: number,
  pad?: number | undefined,
];

export interface Route {
  stages: readonly Stage[];
  /** Metres from the line up to the lowest rock. */
  headroom: number;
  /** Each landmark that has no pad gets one, and so does the middle of a long swoop. */
  hoops?: { size: number; speed: number };
  isLeftward?: boolean;
}

export interface Layout {
  terrain: TerrainRecipe;
  gates: Gate[];
  /** Where the line begins. */
  start: { x: number; altitude: number };
}

interface Place extends Landmark {
  x: number;
  y: number;
  pad?: number | undefined;
}

/** Metres: of ground before the first landmark and after the last, and between drawn heights. */
const MARGIN = 160;
const SPACING = 5;
const LEAST_WIDTH = 800;
const BASE = 200;
const LONG_SWOOP = 150;
/** Metres that a roof reaches past its outermost landmarks, and to the wall where a cave ends. */
const EAVES = 48;
const END_WALL = 62;

export function layOut(route: Route, seed: number): Layout {
  const places = placesOf(route.stages);
  const width = Math.max(LEAST_WIDTH, 50 * Math.ceil(((places.at(-1)?.x ?? 0) + MARGIN) / 50));
  const lineAt = curveThrough(
    places.map(({ x, y }) => [x, y]),
    ease,
  );
  const facing = (x: number): number => (route.isLeftward ? width - x : x);
  const groundAt = groundUnder(places, lineAt, width, seed);
  const rocks = rocksOver(places, lineAt, route.headroom, seed);

  const terrain: TerrainRecipe = {
    seed,
    width,
    base: BASE,
    shapes: [
      {
        kind: 'drawn',
        heights: Array.from({ length: width / SPACING }, (_, index) =>
          roundTo(groundAt(facing(index * SPACING)) - BASE, 1),
        ),
      },
      { kind: 'noise', segments: width / 2, amplitude: 0.15 },
    ],
    pads: places.flatMap(({ x, pad }) =>
      pad ? { x: facing(x), width: pad, slope: 0, multiplier: 1 } : [],
    ),
    hazards: places.flatMap(({ x, boulders = [] }) => {
      const ends = boulders.map((along) => facing(x + along));
      return ends.length > 0 ? { from: Math.min(...ends), to: Math.max(...ends) } : [];
    }),
    ...(rocks.length > 0 && {
      rocks: rocks.map((rock) => rock.map(({ x, height }) => ({ x: facing(x), height }))),
    }),
  };

  const { heightAt } = createTerrain(terrain);
  const onLine = (x: number): Layout['start'] => ({
    x: facing(x),
    altitude: roundTo(lineAt(x) - heightAt(facing(x)), 2),
  });
  const { hoops } = route;
  const gates = hoops
    ? hoopPlaces(places).map((x): Gate => ({ kind: 'gate', ...onLine(x), ...hoops }))
    : [];
  return { terrain, gates, start: onLine(MARGIN) };
}

function placesOf(stages: readonly Stage[]): Place[] {
  let [x, y] = [MARGIN, BASE];
  return stages.map(([name, run, rise, pad]) => ({
    ...LANDMARKS[name],
    x: (x += run),
    y: (y += rise),
    pad,
  }));
}

function hoopPlaces(places: Place[]): number[] {
  return places.slice(1).flatMap(({ x, pad }, index) => {
    const from = places[index]?.x ?? x;
    return [...(x - from > LONG_SWOOP ? [Math.round((from + x) / 2)] : []), ...(pad ? [] : [x])];
  });
}

type Curve = (x: number) => number;

/** Interpolates between points that are in order of x, and is level beyond them. */
function curveThrough(points: Outline, weight = (fraction: number): number => fraction): Curve {
  return (x) => {
    const next = points.findIndex(([each]) => each > x);
    const [fromX = 0, fromY = 0] = points.at(next < 0 ? -1 : Math.max(0, next - 1)) ?? [];
    const [toX = x, toY = fromY] = points[next] ?? [];
    return next <= 0 ? fromY : lerp(fromY, toY, weight((x - fromX) / (toX - fromX)));
  };
}

function groundUnder(places: Place[], lineAt: Curve, width: number, seed: number): Curve {
  const random = createRandom(seed, 1);
  const points = places.flatMap(({ x, ground }, index) => {
    const [before = -Infinity, after = Infinity] = [places[index - 1]?.x, places[index + 1]?.x];
    // Where landmarks are close together, each gives up its outskirts.
    const own = ground.filter(([along]) => 2 * along > before - x && 2 * along < after - x);
    const between =
      x - before > LONG_SWOOP && index > 0 ? [[(before - x) / 2, random.between(15, 34)]] : [];
    return [...between, ...own].map(
      ([along = 0, depth = 0]) => [x + along, lineAt(x + along) - depth] as const,
    );
  });

  // A cave that the course begins or ends in is closed by a wall, up to the surface.
  const wall = (place: Place | undefined, side: number): Outline =>
    place?.vault === undefined ? [] : [[place.x + side * END_WALL, surfaceOver(places, [place])]];
  const all = [...wall(places[0], -1), ...points, ...wall(places.at(-1), 1)];
  // The world wraps round, so the two ends meet half way between their heights.
  const seam = ((all[0]?.[1] ?? 0) + (all.at(-1)?.[1] ?? 0)) / 2;
  const smooth = curveThrough([[0, seam], ...all, [width, seam]]);
  // Off the course the land rolls, and dies away toward the course and the seam.
  const [first = 0, last = 0] = [all[0]?.[0], all.at(-1)?.[0]];
  const phase = random.between(0, 360);
  const rolling = (x: number): number =>
    ease(Math.min(Math.max(first - x, x - last), x, width - x) / 50) *
    (9 * sin(2.6 * x + phase) + 4 * sin(7 * x));
  return (x) => smooth(x) + rolling(x) + random.between(-0.7, 0.7);
}

/** The height of the top of a roof: about that of the highest open ground, if that is well above it. */
function surfaceOver(places: Place[], roofed: Place[]): number {
  const open = places.filter(({ vault, pad }) => vault === undefined && pad);
  const lowest = Math.max(...roofed.map(({ y, vault = 0 }) => y + vault + 38));
  return Math.max(lowest, ...open.map(({ y }) => (y - 13 < lowest + 60 ? y - 13 : 0)));
}

function rocksOver(places: Place[], lineAt: Curve, headroom: number, seed: number): Rock[] {
  const pieces = places.flatMap(({ x, rock }) => {
    if (!rock) return [];
    const [kind, from, to, thickness] = rock;
    const bottom = Math.max(lineAt(x + from), lineAt(x), lineAt(x + to)) + headroom - 3;
    return [
      readyMadeRock(kind, { left: x + from, right: x + to, bottom, top: bottom + thickness }),
    ];
  });

  const caves: Place[][] = [];
  places.forEach((place, index) => {
    if (place.vault === undefined) return;
    if (places[index - 1]?.vault === undefined) caves.push([]);
    caves.at(-1)?.push(place);
  });
  const roofs = caves.map((cave) => {
    const edge = (place: Place | undefined, end: Place | undefined, side: number): number =>
      (place?.x ?? 0) + side * (place === end ? END_WALL + 8 : EAVES);
    const [left, right] = [edge(cave[0], places[0], -1), edge(cave.at(-1), places.at(-1), 1)];
    const vaultAt = curveThrough(
      cave.map(({ x, vault = 0 }) => [x, vault]),
      ease,
    );
    const undersideAt: Curve = (x) => lineAt(x) + headroom + vaultAt(x);
    return roughRock(roofOutline(left, right, undersideAt, surfaceOver(places, cave)), seed + left);
  });
  return [...pieces, ...roofs];
}

function roofOutline(left: number, right: number, undersideAt: Curve, surface: number): Outline {
  const count = Math.round((right - left) / 22);
  const across = Array.from({ length: count + 1 }, (_, index) => index / count);
  const top = across.toReversed().map((part) => {
    const x = lerp(left + 5, right - 5, part);
    return [x, Math.max(surface + 6 * sin(180 * part), undersideAt(x) + 10)] as const;
  });
  return [
    ...across.map((part) => lerp(left, right, part)).map((x) => [x, undersideAt(x)] as const),
    ...top,
  ];
}
