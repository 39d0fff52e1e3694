// Which edges can be hit. Where rock runs underground or into other rock, and where the ground runs
// into rock, there is no edge to draw.

import { clamp, lerp } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import { distanceToRock, type Solid } from '../../sim/rock.ts';
import type { Terrain } from '../../sim/terrain.ts';

export interface Edges {
  /** Of rock, in the open and underground. */
  exposed: Point[][];
  buried: Point[][];
  /** The stretches of the ground's rim that lie inside rock. */
  covered: Point[][];
}

/** Metres. Two rocks that are this close are one. */
const JOINED = 0.05;
/** The tests that each rock's outline may take, at most one to a metre. */
const SAMPLES = 1200;
const BISECTIONS = 8;

export function edgesOf(terrain: Terrain, rock: Solid): Edges {
  const { outline, left, right } = rock;
  const others = terrain.rocks.filter((each) => each !== rock);
  const isAbove = ({ x, y }: Point): boolean => y > terrain.heightAt(x);
  const isOpen = (at: Point): boolean => isAbove(at) && !isInRock(others, at);
  const loop = [...outline, ...outline.slice(0, 1)];
  const posts = clamp(Math.ceil(right - left) + 2, 2, SAMPLES);
  const rim = Array.from({ length: posts + 1 }, (_, post) => {
    const x = lerp(left - 1, right + 1, post / posts);
    return { x, y: terrain.heightAt(x) };
  });
  return {
    exposed: partsOf(loop, isOpen),
    buried: partsOf(loop, (at) => !isAbove(at)),
    covered: partsOf(rim, (at) => isInRock([rock], at)),
  };
}

export function isInRock(rocks: Solid[], at: Point): boolean {
  return distanceToRock(rocks, at, 2 * JOINED) < JOINED;
}

/** The parts of a polyline that pass a test. Their ends are found by bisection. */
function partsOf(line: Point[], passes: (at: Point) => boolean): Point[][] {
  const parts: Point[][] = [];
  let part: Point[] | null = null;
  line.forEach((to, index) => {
    const from = line[index - 1] ?? to;
    const at = (way: number): Point => ({ x: lerp(from.x, to.x, way), y: lerp(from.y, to.y, way) });
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const steps = Math.ceil(clamp(length, 1, Math.max(1, SAMPLES / line.length)));
    for (let step = 1; step <= steps; step++) {
      const isIn = passes(at(step / steps));
      if (isIn === (part !== null)) continue;
      let [before, after] = [(step - 1) / steps, step / steps];
      for (let cut = 0; cut < BISECTIONS; cut++) {
        const middle = (before + after) / 2;
        if (passes(at(middle)) === isIn) after = middle;
        else before = middle;
      }
      part?.push(at(after));
      part = isIn ? [at(after)] : null;
      if (part) parts.push(part);
    }
    part?.push(to);
  });
  return parts;
}

/** What is left of the ground's rim outside the covered stretches. All run from left to right. */
export function uncovered(rim: Point[], covered: Point[][]): Point[][] {
  return covered.reduce(
    (lines, stretch) => {
      const [first, last] = [stretch[0], stretch.at(-1)];
      if (!first || !last) return lines;
      return lines.flatMap((line) => {
        const before = line.filter(({ x }) => x < first.x);
        const after = line.filter(({ x }) => x > last.x);
        if (before.length === line.length || after.length === line.length) return [line];
        return [
          [...before, first],
          [last, ...after],
        ].filter((each) => each.length > 1);
      });
    },
    [rim],
  );
}
