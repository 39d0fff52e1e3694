// The ground is a height map: one height for every x, wrapping around the world. It is straight
// between sample points, called posts, about a metre apart, so contact can be exact. Posts are worked
// out when asked for, which lets the same code serve an 800 m field and the whole Moon.

import { ease, lerp, shortestWay, tan, wrap } from './maths.ts';
import { mix } from './random.ts';
import { solidsOf, type Rock, type Solid } from './rock.ts';
import { raiseCeiling, shaperOf, type Shape } from './shapes.ts';

export interface Pad {
  /** The centre. */
  x: number;
  height: number;
  width: number;
  /** Degrees, positive where it rises to the right. */
  slope: number;
  multiplier: number;
}

/** A boulder field, rightward from `from` to `to`. */
export interface Hazard {
  from: number;
  to: number;
}

export interface TerrainRecipe {
  seed: number;
  width: number;
  /** The height before any shape. */
  base: number;
  shapes: Shape[];
  /** Each takes the height of the ground at its centre. */
  pads: Omit<Pad, 'height'>[];
  hazards: Hazard[];
  rocks?: Rock[];
}

export interface Terrain {
  width: number;
  pads: Pad[];
  hazards: Hazard[];
  rocks: Solid[];
  /** No ground is higher. */
  ceiling: number;
  postSpacing: number;
  /** The height at x = post × postSpacing, for any whole number. */
  postHeight: (post: number) => number;
  /** The greatest height of the posts from one to another. */
  highestPost: (first: number, last: number) => number;
  heightAt: (x: number) => number;
}

/** A pad's plane runs on past its edges, so that the posts on both sides of an edge lie in it. */
const PAD_APRON = 1.5;
const PAD_BLEND = 10;
const CACHED_POSTS = 2048;

export function createTerrain(recipe: TerrainRecipe): Terrain {
  const { width, hazards } = recipe;
  const postCount = Math.round(width);
  const postSpacing = width / postCount;
  const shapedHeight = shapeGround(recipe);
  const pads = recipe.pads.map((pad) => ({ ...pad, height: shapedHeight(pad.x) }));

  // A direct-mapped cache: each post has one slot, which it shares with posts far away.
  const cachedPosts = new Int32Array(CACHED_POSTS).fill(-1);
  const cachedHeights = new Float64Array(CACHED_POSTS);

  function postHeight(anyPost: number): number {
    const post = wrap(anyPost, postCount);
    const slot = post & (CACHED_POSTS - 1);
    if (cachedPosts[slot] !== post) {
      const x = post * postSpacing;
      cachedPosts[slot] = post;
      cachedHeights[slot] = pads.reduce(
        (height, pad) => layPad(pad, height, shortestWay(pad.x, x, width)),
        shapedHeight(x),
      );
    }
    return cachedHeights[slot] ?? 0;
  }

  // One step after another asks about the same stretch of ground, so the last answer is kept.
  const stretch = { first: 0, last: -1, highest: -Infinity };

  function highestPost(first: number, last: number): number {
    if (first === stretch.first && last === stretch.last) return stretch.highest;
    let highest = -Infinity;
    for (let post = first; post <= last; post++) highest = Math.max(highest, postHeight(post));
    Object.assign(stretch, { first, last, highest });
    return highest;
  }

  function heightAt(x: number): number {
    const position = x / postSpacing;
    const post = Math.floor(position);
    return lerp(postHeight(post), postHeight(post + 1), position - post);
  }

  const ceiling = Math.max(recipe.shapes.reduce(raiseCeiling, recipe.base), ...pads.map(padTop));
  const rocks = solidsOf(recipe.rocks, width);
  return { width, pads, hazards, rocks, ceiling, postSpacing, postHeight, highestPost, heightAt };
}

/** The pad that holds the whole stretch from `left` to `right`, if any. */
export function padUnder(terrain: Terrain, left: number, right: number): Pad | undefined {
  return terrain.pads.find((pad) =>
    [left, right].every((x) => Math.abs(shortestWay(pad.x, x, terrain.width)) <= pad.width / 2),
  );
}

/** Whether any boulder field comes within `reach` of x. */
export function nearHazard(
  world: { width: number; hazards: Hazard[] },
  x: number,
  reach: number,
): boolean {
  return world.hazards.some(({ from, to }) => {
    const fromCentre = shortestWay((from + to) / 2, x, world.width);
    return Math.abs(fromCentre) < (to - from) / 2 + reach;
  });
}

/** The height at any x, before the pads are laid. */
function shapeGround({ shapes, width, seed, base }: TerrainRecipe): (x: number) => number {
  const shapers = shapes.map((shape, index) => shaperOf(shape, width, mix(seed, index)));
  return (anyX) => {
    const x = wrap(anyX, width);
    let height = base;
    for (const shaper of shapers) height = shaper(height, x);
    return height;
  };
}

function layPad(pad: Pad, ground: number, offset: number): number {
  const beyondApron = Math.abs(offset) - pad.width / 2 - PAD_APRON;
  if (beyondApron >= PAD_BLEND) return ground;
  return lerp(pad.height + offset * tan(pad.slope), ground, ease(beyondApron / PAD_BLEND));
}

function padTop(pad: Pad): number {
  return pad.height + (pad.width / 2 + PAD_APRON + PAD_BLEND) * Math.abs(tan(pad.slope));
}
