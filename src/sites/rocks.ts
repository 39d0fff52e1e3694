// Makes the outlines of rock: any shape with rough edges, and three ready-made ones. Missions and
// courses are built with these, so what they give for a seed is released and must not change.

import { lerp, magnitude, roundTo } from '../sim/maths.ts';
import { createRandom } from '../sim/random.ts';
import type { Rock } from '../sim/rock.ts';

export type Outline = readonly (readonly [x: number, height: number])[];

/** Metres between corners, and how far each may be moved. Every corner makes a link longer. */
const EDGE = 11;
const ROUGHNESS = 1.6;

/** Breaks each long edge into short ones, and jitters the new corners. */
export function roughRock(outline: Outline, seed: number): Rock {
  const random = createRandom(seed);
  return outline.flatMap(([x, height], index) => {
    const [nextX = x, nextHeight = height] = outline[(index + 1) % outline.length] ?? [];
    const pieces = Math.max(1, Math.round(magnitude(nextX - x, nextHeight - height) / EDGE));
    return Array.from({ length: pieces }, (_, piece) => {
      const jitter = (): number => (piece === 0 ? 0 : random.between(-ROUGHNESS, ROUGHNESS));
      return {
        x: roundTo(lerp(x, nextX, piece / pieces) + jitter(), 1),
        height: roundTo(lerp(height, nextHeight, piece / pieces) + jitter(), 1),
      };
    });
  });
}

/** Each in a square from 0 to 1. An overhang's thick end is meant to be set in a slope. */
// prettier-ignore
const READY_MADE = {
  arch: [[0, 0], [0.16, 0.24], [0.5, 0.36], [0.82, 0.26], [1, 0], [0.94, 0.62], [0.7, 0.9], [0.55, 0.84], [0.4, 1], [0.1, 0.7]],
  overhang: [[0, 0.62], [0.3, 0.46], [0.72, 0.34], [1, 0], [1, 0.86], [0.7, 1], [0.5, 0.86], [0.3, 0.96], [0.06, 0.84]],
  roof: [[0, 0.3], [0.08, 0.04], [0.5, 0.1], [0.92, 0], [1, 0.34], [0.9, 0.86], [0.72, 1], [0.5, 0.82], [0.3, 0.98], [0.08, 0.8]],
} satisfies Record<string, Outline>;

export type RockKind = keyof typeof READY_MADE;

/** With `left` greater than `right`, the rock is mirrored. */
export interface Box {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

export function readyMadeRock(kind: RockKind, { left, right, bottom, top }: Box): Rock {
  const outline: Outline = READY_MADE[kind];
  return roughRock(
    outline.map(([across, up]) => [lerp(left, right, across), lerp(bottom, top, up)]),
    Math.round(left + top),
  );
}
