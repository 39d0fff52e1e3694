// Two flight paths over the ground, as an SVG picture.

import type { Comparison } from '../replay/compare.ts';
import type { Track } from '../replay/recording.ts';
import { lerp, shortestWay } from '../sim/maths.ts';
import type { Point } from '../sim/pose.ts';
import { createTerrain } from '../sim/terrain.ts';
import { outcomeOf, titleOf } from './summary.ts';

const WIDTH = 900;
const HEIGHT = 560;
const PLOT = { left: 80, right: WIDTH - 20, top: 90, bottom: HEIGHT - 40 };
const GROUND_SAMPLES = 400;
/** Room around the paths: a part of their extent, and some metres for a path that has none. */
const MARGIN = { share: 0.05, metres: 10 };
const COLOURS = { sky: '#0b0e14', ground: '#3a3f4a', text: '#e6e9ef', a: '#6cc5ff', b: '#ffb454' };

type Extent = [low: number, high: number];

export function drawChart(a: Track, b: Track, { parting }: Comparison): string {
  const terrain = createTerrain(a.setup.terrain);
  const origin = a.setup.start.x;
  const pathA = pathOf(a, origin);
  const pathB = pathOf(b, origin);
  const [left, right] = extentOf([...pathA, ...pathB].map(({ x }) => x));
  const ground = Array.from({ length: GROUND_SAMPLES + 1 }, (_, index) => {
    const x = lerp(left, right, index / GROUND_SAMPLES);
    return { x, y: terrain.heightAt(origin + x) };
  });
  const [low, high] = extentOf([...pathA, ...pathB, ...ground].map(({ y }) => y));

  const project = ({ x, y }: Point): string =>
    [
      lerp(PLOT.left, PLOT.right, (x - left) / (right - left)).toFixed(1),
      lerp(PLOT.bottom, PLOT.top, (y - low) / (high - low)).toFixed(1),
    ].join();
  const trace = (points: Point[]): string => `M${points.map(project).join(' ')}`;
  const partsAt = parting && pathA[a.states.findLastIndex(({ time }) => time <= parting.time)];

  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="14" fill="${COLOURS.text}">
  <title>Two flights compared</title>
  <rect width="${WIDTH}" height="${HEIGHT}" fill="${COLOURS.sky}"/>
  <path d="${trace([{ x: left, y: low }, ...ground, { x: right, y: low }])}" fill="${COLOURS.ground}"/>
  <path d="${trace(pathA)}" fill="none" stroke="${COLOURS.a}" stroke-width="2"/>
  <path d="${trace(pathB)}" fill="none" stroke="${COLOURS.b}" stroke-width="2" stroke-dasharray="6 4"/>
  ${partsAt ? `<circle transform="translate(${project(partsAt)})" r="6" fill="none" stroke="${COLOURS.text}"/>` : ''}
  <text x="${PLOT.left}" y="28" fill="${COLOURS.a}">A, solid: ${titleOf(a)}: ${outcomeOf(a.result.final)}</text>
  <text x="${PLOT.left}" y="48" fill="${COLOURS.b}">B, dashed: ${titleOf(b)}: ${outcomeOf(b.result.final)}</text>
  <text x="${PLOT.left}" y="68">${parting ? `They part at the ring, after ${parting.time.toFixed(1)} s.` : 'They never part.'}</text>
  <text x="${PLOT.left}" y="${PLOT.bottom + 22}">${metres(left)}</text>
  <text x="${WIDTH / 2}" y="${PLOT.bottom + 22}" text-anchor="middle">distance from A's start</text>
  <g text-anchor="end">
    <text x="${PLOT.right}" y="${PLOT.bottom + 22}">${metres(right)}</text>
    <text x="${PLOT.left - 8}" y="${PLOT.top + 10}">${metres(high)}</text>
    <text x="${PLOT.left - 8}" y="${(PLOT.top + PLOT.bottom) / 2}">height</text>
    <text x="${PLOT.left - 8}" y="${PLOT.bottom}">${metres(low)}</text>
  </g>
</svg>
`;
}

/** Measured from `origin`, and running on where x wraps, so that the line has no jump. */
function pathOf({ states, setup }: Track, origin: number): Point[] {
  let x = 0;
  return states.map((state) => {
    x += shortestWay(origin + x, state.x, setup.terrain.width);
    return { x, y: state.height };
  });
}

function extentOf(values: number[]): Extent {
  const low = values.reduce((least, value) => Math.min(least, value));
  const high = values.reduce((most, value) => Math.max(most, value));
  const margin = MARGIN.share * (high - low) + MARGIN.metres;
  return [low - margin, high + margin];
}

function metres(value: number): string {
  return Math.abs(value) < 10_000 ? `${Math.round(value)} m` : `${Math.round(value / 1000)} km`;
}
