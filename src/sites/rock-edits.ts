// The editor's operations on rock. A piece is only its outline, so one from a mission or a file is
// moved and sized just as a ready-made one is.

import { isInRock } from '../sim/contact.ts';
import { createFlight } from '../sim/flight.ts';
import type { Goal } from '../sim/goals.ts';
import { clamp, lerp, wrap } from '../sim/maths.ts';
import type { Point } from '../sim/pose.ts';
import { distanceToRock, solidsOf, type Rock } from '../sim/rock.ts';
import type { Setup } from '../sim/setup.ts';
import { boxOf, middleOfRock } from './objects.ts';
import { readyMadeRock, type RockKind } from './rocks.ts';

/** In metres, as each is first placed. */
const SIZES: Record<RockKind, { width: number; height: number }> = {
  arch: { width: 50, height: 22 },
  overhang: { width: 70, height: 36 },
  roof: { width: 120, height: 30 },
};

export const ROCK_KINDS = Object.keys(SIZES) as RockKind[];

/** As many as a file may hold. */
const MAX_ROCKS = 20;
/** Metres that a rock's middle may be above or below the site's base. */
const FURTHEST = 1000;

export function isRockKind(name: string): name is RockKind {
  return Object.hasOwn(SIZES, name);
}

export function addRock(setup: Setup, kind: RockKind, at: Point): Setup | 'full' {
  const { rocks = [] } = setup.terrain;
  if (rocks.length >= MAX_ROCKS) return 'full';
  const { width, height } = SIZES[kind];
  // Its roughness follows its place, so no two are quite alike.
  const [left, bottom] = [wrap(Math.round(at.x), setup.terrain.width), Math.round(at.y)];
  const rock = readyMadeRock(kind, { left, right: left + width, bottom, top: bottom + height });
  return withRocks(setup, [...rocks, centred(setup, rock, at)]);
}

export function moveRock(setup: Setup, index: number, at: Point): Setup {
  return changeRock(setup, index, (rock) => centred(setup, rock, at));
}

export function removeRock(setup: Setup, index: number): Setup {
  return withRocks(setup, setup.terrain.rocks?.toSpliced(index, 1) ?? []);
}

export function flipRock(setup: Setup, index: number): Setup {
  return changeRock(setup, index, (rock) => {
    const { left, right } = boxOf(rock);
    return rock.map(({ x, height }) => ({ x: clamp(left + right - x, left, right), height }));
  });
}

/**
 * Stretches a rock along one axis, about its middle. Corners are whole metres, so `shape` is the rock
 * from before the slider was touched: shrinking it and growing it again then loses no detail.
 */
export function stretchRock(
  setup: Setup,
  index: number,
  { shape, axis, size }: { shape: Rock; axis: 'x' | 'height'; size: number },
): Setup {
  const { left, right, bottom, top } = boxOf(shape);
  const [from, to] = axis === 'x' ? [left, right] : [bottom, top];
  const first = Math.round((from + to - size) / 2);
  const stretched = (value: number): number =>
    Math.round(lerp(first, first + size, (value - from) / (to - from || 1))) + 0;
  return changeRock(setup, index, (rock) =>
    rock.map((corner, place) => ({ ...corner, [axis]: stretched((shape[place] ?? corner)[axis]) })),
  );
}

/** The index of the last-placed rock that holds a point, or -1. */
export function rockAt({ terrain: { rocks = [], width } }: Setup, { x, y }: Point): number {
  return rocks.findLastIndex(
    (rock) => distanceToRock(solidsOf([rock], width), { x: wrap(x, width), y }, 1) === 0,
  );
}

/** What rock has buried, if anything: the craft at its start, a craft on a pad, or a hoop's middle. */
export function buriedIn(setup: Setup): 'start' | 'pad' | 'gate' | null {
  const flight = createFlight(setup);
  const { pads, heightAt } = flight.terrain;
  const isBuried = (goal: Goal): boolean =>
    goal.kind === 'gate' && rockAt(setup, { x: goal.x, y: heightAt(goal.x) + goal.altitude }) >= 0;
  if (isInRock(flight, flight.telemetry)) return 'start';
  if (pads.some(({ x, height }) => isInRock(flight, { x, height, angle: 0 }))) return 'pad';
  return setup.goals?.some(isBuried) ? 'gate' : null;
}

function centred({ terrain: { width, base } }: Setup, rock: Rock, at: Point): Rock {
  const middle = middleOfRock(rock);
  const across = Math.round(wrap(at.x, width) - middle.x);
  const up = Math.round(clamp(at.y, base - FURTHEST, base + FURTHEST) - middle.y);
  return rock.map(({ x, height }) => ({ x: x + across, height: height + up }));
}

function changeRock(setup: Setup, index: number, change: (rock: Rock) => Rock): Setup {
  const { rocks = [] } = setup.terrain;
  return withRocks(
    setup,
    rocks.map((rock, place) => (place === index ? change(rock) : rock)),
  );
}

/** With none, the field goes too, so that the site has the id and the version that it had before. */
function withRocks({ terrain: { rocks: _old, ...terrain }, ...setup }: Setup, all: Rock[]): Setup {
  const rocks = all.map((rock) => within(rock, terrain.width));
  return { ...setup, terrain: rocks.length > 0 ? { ...terrain, rocks } : terrain };
}

/** Rock may not cross the edge of the world, so it stops there. */
function within(rock: Rock, width: number): Rock {
  const { left, right } = boxOf(rock);
  const shift = Math.max(-left, Math.min(0, width - right));
  return rock.map(({ x, height }) => ({ x: clamp(x + shift, 0, width), height }));
}
