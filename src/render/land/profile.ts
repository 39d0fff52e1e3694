// The outline of the ground that can be hit, as finely as the screen can show it.

import type { Point } from '../../sim/pose.ts';
import type { Terrain } from '../../sim/terrain.ts';
import type { Moment } from '../moment.ts';
import { project, visibleSpan } from '../view.ts';

/** Pixels between corners, at the least. */
const FINEST = 3;
/** Pixels beyond each side of the screen. The light on the ground depends on slopes out there. */
const MARGIN = 120;
const MOST_REMEMBERED = 4096;

export interface Profile {
  rim: Point[];
  /** The ground's height at each corner of the rim. */
  heights: number[];
  /** The screen y of the rim's highest corner. */
  top: number;
}

/** From high up the posts in view lie far apart, where the terrain's own cache cannot hold them. */
const remembered = new WeakMap<Terrain, Map<number, number>>();

/** Corners keep to the same posts from frame to frame, so the outline never crawls. */
export function profileOf({ scene: { terrain }, view }: Moment): Profile {
  const known = remembered.get(terrain) ?? new Map<number, number>();
  remembered.set(terrain, known);
  if (known.size > MOST_REMEMBERED) known.clear();

  const { from, to } = visibleSpan(view, MARGIN);
  const posts = 2 ** Math.max(0, Math.ceil(Math.log2(FINEST / view.scale)));
  const stride = posts * terrain.postSpacing;
  const profile: Profile = { rim: [], heights: [], top: Infinity };
  for (let corner = Math.floor(from / stride); corner <= Math.ceil(to / stride); corner++) {
    const height = known.get(corner * posts) ?? terrain.postHeight(corner * posts);
    known.set(corner * posts, height);
    const point = project(view, corner * stride, height);
    profile.rim.push(point);
    profile.heights.push(height);
    profile.top = Math.min(profile.top, point.y);
  }
  return profile;
}
