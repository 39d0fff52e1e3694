// The editor's operations on objects and the ground. Each is a pure function that returns a new,
// valid setup, or else the reason that it cannot be done.

import { MAX_GOALS } from '../replay/v2/format.ts';
import type { Goal } from '../sim/goals.ts';
import { clamp, wrap, lerp, roundTo, shortestWay } from '../sim/maths.ts';
import type { Point } from '../sim/pose.ts';
import { startsAtRest, type Setup, type Start } from '../sim/setup.ts';
import type { Shape } from '../sim/shapes.ts';
import { createTerrain, type TerrainRecipe } from '../sim/terrain.ts';
import { followGoals } from './failure-edits.ts';
import { nearestPad, type SiteObject } from './objects.ts';
import { addRock, isRockKind, moveRock, removeRock } from './rock-edits.ts';
import type { RockKind } from './rocks.ts';

export type Piece = 'pad' | 'boulders' | 'gate' | 'load' | RockKind;

export type Refusal = 'full' | 'needsSecondPad' | 'needsStop' | 'tooWeak';

interface Added {
  setup: Setup;
  object: SiteObject;
}

/** Of pads, and of boulder fields. A file may have more. */
const MAX_PIECES = 60;
const PAD_WIDTH = 22;
const BOULDERS_WIDTH = 24;
const GATE_SIZE = 16;
const LOAD_MASS = 0.15;
/** In metres. A start that is brought lower than this over a pad stands on it. */
const LOWEST_START = 6;
const HIGHEST = 1000;
/** Between two pads' edges. A pad reshapes the ground this far out, and would undermine a nearer one. */
const PAD_GAP = 13;
/** A load that is put this near to a pad goes on it. Further off, it gets a pad of its own. */
const LOAD_REACH = PAD_GAP + PAD_WIDTH / 2;

export function add(setup: Setup, piece: Piece, at: Point): Added | Refusal {
  const { pads, hazards, rocks = [] } = setup.terrain;
  const x = xOf(setup, at);
  if (isRockKind(piece)) {
    const added = addRock(setup, piece, at);
    if (added === 'full') return added;
    return { setup: added, object: { kind: 'rock', index: rocks.length } };
  }
  if (piece === 'pad') {
    const free = freePlace(setup.terrain, x, PAD_WIDTH);
    if (free === null || pads.length >= MAX_PIECES) return 'full';
    const pad = { x: free, width: PAD_WIDTH, slope: 0, multiplier: 1 };
    return { setup: withPads(setup, [...pads, pad]), object: { kind: 'pad', index: pads.length } };
  }
  if (piece === 'boulders') {
    if (hazards.length >= MAX_PIECES) return 'full';
    const added = [...hazards, fieldAt(x, BOULDERS_WIDTH)];
    return {
      setup: withTerrain(setup, { hazards: added }),
      object: { kind: piece, index: hazards.length },
    };
  }
  if (piece === 'gate') {
    // A hoop that is added to a sprint keeps its pace.
    const speed = setup.goals?.findLast((goal) => goal.kind === 'gate')?.speed;
    return addGoal(setup, {
      kind: 'gate',
      x,
      altitude: gateAltitude(setup, at, GATE_SIZE),
      size: GATE_SIZE,
      ...(speed && { speed }),
    });
  }
  const padded = nearestPad(setup, x, LOAD_REACH) < 0 ? add(setup, 'pad', at) : { setup };
  if (typeof padded === 'string') return padded;
  const pad = nearestPad(padded.setup, x);
  const loaded = addGoal(padded.setup, { kind: 'load', pad, mass: LOAD_MASS });
  if (typeof loaded === 'string') return loaded;
  const delivered = setDelivery(loaded.setup, loaded.object.index, true);
  return typeof delivered === 'string' ? delivered : { ...loaded, setup: delivered };
}

/** A new goal comes before the last stop, so the flight still ends where it did. */
export function addGoal(setup: Setup, goal: Goal): Added | Refusal {
  const isAtTarget = padOf(goal) === nearestPad(setup, setup.targetX);
  const { goals = [] } = isAtTarget ? setup : withLastStop(setup);
  if (goals.length >= MAX_GOALS) return 'full';
  const last = goals.at(-1);
  const isLastStop = (each: Goal): boolean =>
    (each.kind === 'land' || each.kind === 'unload') &&
    last !== undefined &&
    each.pad === padOf(last);
  const index = goals.findLastIndex((each) => !isLastStop(each)) + 1;
  return {
    setup: withGoals(setup, goals.toSpliced(index, 0, goal)),
    object: { kind: 'goal', index },
  };
}

export function move(setup: Setup, { kind, index }: SiteObject, at: Point): Setup {
  const x = xOf(setup, at);
  const { pads, hazards } = setup.terrain;
  const pad = pads[index];
  const field = hazards[index];
  const goal = setup.goals?.[index];
  if (kind === 'start') return moveStart(setup, at);
  if (kind === 'rock') return moveRock(setup, index, at);
  if (kind === 'target') return { ...setup, targetX: x };
  if (kind === 'boulders' && field) {
    return withTerrain(setup, { hazards: hazards.with(index, fieldAt(x, field.to - field.from)) });
  }
  if (kind === 'pad' && pad) {
    const free = freePlace({ ...setup.terrain, pads: pads.toSpliced(index, 1) }, x, pad.width);
    if (free === null) return setup;
    return {
      ...withTerrain(setup, { pads: pads.with(index, { ...pad, x: free }) }),
      start: startsOn(setup, index) ? { ...setup.start, x: free } : setup.start,
      targetX: nearestPad(setup, setup.targetX) === index ? free : setup.targetX,
    };
  }
  if (kind !== 'goal' || !goal || goal.kind === 'dock') return setup;
  return goal.kind === 'gate'
    ? changeGoal(setup, index, { ...goal, x, altitude: gateAltitude(setup, at, goal.size) })
    : moveGoal(setup, index, goal.pad, nearestPad(setup, x));
}

/** A load and its delivery never share a pad: one that is put on the other's changes places with it. */
function moveGoal(setup: Setup, index: number, from: number, to: number): Setup {
  const { goals = [] } = setup;
  const unloads = (place: number, load: number): boolean =>
    goals[place]?.kind === 'unload' && goals[place].load === load;
  const moved = goals.map((goal, place) => {
    if (!('pad' in goal)) return goal;
    if (place === index) return { ...goal, pad: to };
    const isPartner = unloads(place, index) || unloads(index, place);
    return isPartner && goal.pad === to ? { ...goal, pad: from } : goal;
  });
  return aimed({ ...setup, goals: moved });
}

export function remove(setup: Setup, { kind, index }: SiteObject): Setup | Refusal {
  const { terrain, goals = [], depots = [] } = setup;
  if (kind === 'rock') return removeRock(setup, index);
  if (kind === 'boulders')
    return withTerrain(setup, { hazards: terrain.hazards.toSpliced(index, 1) });
  if (kind === 'goal') {
    const isOnlyStop = goals.length === 1 && goals[0]?.kind === 'land';
    const left = withGoals(setup, goals.toSpliced(index, 1));
    return isOnlyStop && left.goals ? 'needsStop' : left;
  }
  if (kind !== 'pad') return setup;

  const start = startsOn(setup, index)
    ? { ...setup.start, altitude: 3 * LOWEST_START }
    : setup.start;
  const renumber = (pad: number): number => (pad > index ? pad - 1 : pad);
  const renumbered = goals.map((goal) =>
    'pad' in goal ? { ...goal, pad: renumber(goal.pad) } : goal,
  );
  const kept = renumbered.filter((_, place) => !goals[place] || padOf(goals[place]) !== index);
  const cleared = withPads(
    { ...setup, start, goals: renumbered },
    terrain.pads.toSpliced(index, 1),
  );
  return withGoals(withDepots(cleared, depots.filter((pad) => pad !== index).map(renumber)), kept);
}

export function resize(setup: Setup, { kind, index }: SiteObject, width: number): Setup {
  const { pads, hazards } = setup.terrain;
  const pad = pads[index];
  const field = hazards[index];
  if (kind === 'pad' && pad) {
    const fitted = { ...pad, width: Math.min(width, widestPad(setup, index)) };
    return withTerrain(setup, { pads: pads.with(index, fitted) });
  }
  if (kind !== 'boulders' || !field) return setup;
  return withTerrain(setup, {
    hazards: hazards.with(index, fieldAt((field.from + field.to) / 2, width)),
  });
}

/** How wide its neighbours let a pad be. One from a file may be too wide already, and may stay so. */
export function widestPad({ terrain }: Setup, index: number): number {
  const { x = 0, width = 0 } = terrain.pads[index] ?? {};
  const room = roomForPad({ ...terrain, pads: terrain.pads.toSpliced(index, 1) }, x);
  return Math.max(width, Math.floor(room));
}

export function changeGoal(setup: Setup, index: number, goal: Goal): Setup {
  return aimed({ ...setup, goals: setup.goals?.with(index, goal) });
}

/** Null where it is already at that end, or where a load would be put down before it was fetched. */
export function reorder(setup: Setup, index: number, way: -1 | 1): Setup | null {
  const goals = setup.goals ?? [];
  const earlier = Math.min(index, index + way);
  const first = goals[earlier];
  const second = goals[earlier + 1];
  if (!first || !second || (second.kind === 'unload' && second.load === earlier)) return null;
  return withGoals(setup, goals.toSpliced(earlier, 2, second, first));
}

/** A load is delivered to the last stop, or if it lies there already, to the pad nearest the start. */
export function setDelivery(setup: Setup, load: number, isWanted: boolean): Setup | Refusal {
  const goals = setup.goals ?? [];
  const isDelivery = (goal: Goal): boolean => goal.kind === 'unload' && goal.load === load;
  if (!isWanted) return withGoals(setup, withoutDeliveries(goals, isDelivery));
  const others = goals.filter((goal) => !isDelivery(goal));
  const source = goals[load] && padOf(goals[load]);
  const pad = [
    nearestPad(setup, setup.targetX),
    nearestPad(setup, setup.start.x),
    ...setup.terrain.pads.keys(),
  ].find((each) => each !== source);
  if (pad === undefined) return 'needsSecondPad';
  // Putting a load down is a landing already.
  const last = others.at(-1);
  const before = last?.kind === 'land' && last.pad === pad ? others.slice(0, -1) : others;
  if (before.length >= MAX_GOALS) return 'full';
  return withGoals(setup, [...before, { kind: 'unload', pad, load }]);
}

/** With no goals, the first landing ends a flight. Making the target a goal allows other stops. */
function withLastStop(setup: Setup): Setup {
  const pad = nearestPad(setup, setup.targetX);
  return setup.goals || pad < 0 ? setup : { ...setup, goals: [{ kind: 'land', pad }] };
}

export function withDepots({ depots: _old, ...setup }: Setup, depots: number[]): Setup {
  return depots.length > 0 ? withLastStop({ ...setup, depots }) : setup;
}

/** `wanted` may drop, add and reorder goals. An unloading is renumbered or dropped with its load. */
function withGoals({ goals: before = [], ...setup }: Setup, wanted: Goal[]): Setup {
  const loadOf = (goal: Goal): Goal | undefined =>
    goal.kind === 'unload' ? before[goal.load] : goal;
  const kept = withoutDeliveries(wanted, (goal) => !wanted.some((each) => each === loadOf(goal)));
  const goals = kept.map((goal) =>
    goal.kind === 'unload'
      ? { ...goal, load: kept.findIndex((each) => each === loadOf(goal)) }
      : goal,
  );
  const followed = followGoals(setup, before, kept);
  return withSomethingToDo(goals.length > 0 ? aimed({ ...followed, goals }) : followed);
}

/** If the flight ended with one of those that go, it still ends on that pad. */
function withoutDeliveries(goals: Goal[], isGoing: (goal: Goal) => boolean): Goal[] {
  const kept = goals.filter((goal) => !isGoing(goal));
  const [pad, padNow] = [goals.at(-1), kept.at(-1)].map((last) => last && padOf(last));
  return pad === undefined || pad === padNow ? kept : [...kept, { kind: 'land', pad }];
}

/** The engine lets only a flight with goals start on the ground, or stop for fuel. */
function withSomethingToDo(setup: Setup): Setup {
  if (setup.goals) return setup;
  if (setup.start.altitude > 0) return setup.depots ? withLastStop(setup) : setup;
  const home = nearestPad(setup, setup.start.x);
  const target = nearestPad(setup, setup.targetX);
  if (target < 0) return { ...setup, start: { ...setup.start, altitude: LOWEST_START } };
  const pad = [target, ...setup.terrain.pads.keys()].find((each) => each !== home) ?? home;
  return aimed({ ...setup, goals: [{ kind: 'land', pad }] });
}

/** The target is the pad of the last goal that has one. */
function aimed(setup: Setup): Setup {
  const last = setup.goals?.map(padOf).findLast((pad) => pad !== undefined);
  const pad = setup.terrain.pads[last ?? nearestPad(setup, setup.targetX)];
  return pad ? { ...setup, targetX: pad.x } : setup;
}

function moveStart(setup: Setup, at: Point): Setup {
  const altitude = altitudeOf(setup, at);
  const pad = setup.terrain.pads[nearestPad(setup, at.x, 0)];
  const place: Partial<Start> =
    pad && altitude < LOWEST_START
      ? { x: pad.x, altitude: 0, vx: 0, vy: 0, angle: 0, throttle: 0 }
      : { x: xOf(setup, at), altitude: clamp(altitude, LOWEST_START, HIGHEST) };
  return withSomethingToDo({ ...setup, start: { ...setup.start, ...place } });
}

/** The first pad makes a pad the only place to land, and with none, any fit ground will do. */
function withPads(setup: Setup, pads: TerrainRecipe['pads']): Setup {
  const hadNone = setup.terrain.pads.length === 0;
  const padsRequired = pads.length === 0 ? 0 : hadNone ? 1 : setup.params.padsRequired;
  const padded = { ...withTerrain(setup, { pads }), params: { ...setup.params, padsRequired } };
  return setup.goals && !hadNone ? padded : aimed(padded);
}

/** The nearest place to x where a pad of this width fits, if there is one. */
function freePlace(terrain: TerrainRecipe, x: number, width: number): number | null {
  for (let way = 0; way <= terrain.width / 2; way++) {
    const free = [x - way, x + way].find((each) => roomForPad(terrain, each) >= width);
    if (free !== undefined) return wrap(free, terrain.width);
  }
  return null;
}

/** The width of the widest pad that would fit at x. */
function roomForPad({ pads, width }: TerrainRecipe, x: number): number {
  const gaps = pads.map((pad) => Math.abs(shortestWay(pad.x, x, width)) - pad.width / 2);
  return 2 * (Math.min(...gaps) - PAD_GAP);
}

function withTerrain(setup: Setup, changes: Partial<TerrainRecipe>): Setup {
  return { ...setup, terrain: { ...setup.terrain, ...changes } };
}

function startsOn(setup: Setup, pad: number): boolean {
  return startsAtRest(setup) && nearestPad(setup, setup.start.x, 0) === pad;
}

function padOf(goal: Goal): number | undefined {
  return 'pad' in goal ? goal.pad : undefined;
}

function fieldAt(x: number, width: number): { from: number; to: number } {
  return { from: x - width / 2, to: x + width / 2 };
}

function gateAltitude(setup: Setup, at: Point, size: number): number {
  return clamp(altitudeOf(setup, at), Math.ceil(size / 2), HIGHEST);
}

/** Places are whole metres, which keeps a file readable and a link short. */
function xOf({ terrain }: Setup, { x }: Point): number {
  // Adding zero turns -0 into 0.
  return wrap(Math.round(x), terrain.width) + 0;
}

function altitudeOf(setup: Setup, at: Point): number {
  return Math.round(at.y - createTerrain(setup.terrain).heightAt(xOf(setup, at)));
}

/** Metres between drawn heights, and their steps to a metre. Finer ones would only lengthen a link. */
const SPACING = 5;
const STEPS = 2;
const MAX_OFFSET = 300;

/** Draws the ground along a line, as heights added to the site's shapes. The x may be unwrapped. */
export function drawGround(setup: Setup, from: Point, to: Point): Setup {
  const { terrain } = setup;
  const drawn = terrain.shapes.find((shape) => shape.kind === 'drawn');
  const heights = drawn
    ? [...drawn.heights]
    : Array<number>(Math.ceil(terrain.width / SPACING)).fill(0);
  // Noise is seeded by its place in the list, so no shape may change places.
  const shapesWith = (added: number[]): Shape[] =>
    drawn
      ? terrain.shapes.map((shape) => (shape === drawn ? { ...drawn, heights: added } : shape))
      : [...terrain.shapes, { kind: 'drawn', heights: added }];
  const bare = createTerrain({ ...terrain, shapes: shapesWith([0]), pads: [] });

  const spacing = terrain.width / heights.length;
  const last = Math.round(Math.max(from.x, to.x) / spacing);
  for (let index = Math.round(Math.min(from.x, to.x) / spacing); index <= last; index++) {
    const x = index * spacing;
    const along = from.x === to.x ? 1 : clamp((x - from.x) / (to.x - from.x), 0, 1);
    const offset = lerp(from.y, to.y, along) - bare.heightAt(x);
    heights[wrap(index, heights.length)] = roundTo(clamp(offset, -MAX_OFFSET, MAX_OFFSET), STEPS);
  }
  return withTerrain(setup, { shapes: shapesWith(heights) });
}
