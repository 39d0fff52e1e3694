// A site's SVG thumbnail: its ground in outline, with its rock, start, pads and gates.

import './thumbnail.css';
import { lerp } from '../sim/maths.ts';
import type { Point } from '../sim/pose.ts';
import type { Setup } from '../sim/setup.ts';
import type { Telemetry } from '../sim/telemetry.ts';
import { createTerrain } from '../sim/terrain.ts';
import { objectsOn, unwrapper } from '../sites/objects.ts';
import { extent } from '../ui/chart.ts';
import { svg } from '../ui/dom.ts';

const WIDTH = 320;
const GROUND_POINTS = 110;
/** Metres to show beyond the outermost objects. */
const MARGIN = 24;

/** `stretch` is the most that heights may be exaggerated by. */
const TRUE_TO_SCALE = { height: 160, stretch: 1 };

export function thumbnail(setup: Setup, path: Telemetry[] = [], frame = TRUE_TO_SCALE): SVGElement {
  const terrain = createTerrain(setup.terrain);
  const along = unwrapper(setup);
  const groundAt = (x: number): Point => ({ x, y: terrain.heightAt(x) });
  const groundBetween = (from: number, to: number, count: number): Point[] =>
    Array.from({ length: count + 1 }, (_, index) => groundAt(lerp(from, to, index / count)));

  const objects = objectsOn(setup).map((object) => ({
    ...object,
    x: along(object.at.x),
    y: object.at.y,
  }));
  const flown = path.map(({ x, height }) => ({ x: along(x), y: height }));
  // A cave's roof may be far wider and thicker than the way under it.
  const framed = objects.filter(({ kind }) => kind !== 'rock');
  const across = extent(framed.map(({ x }) => x));
  const up = extent([...objects, ...groundBetween(across.from, across.to, 40)].map(({ y }) => y));
  const tallest = frame.height / (up.to - up.from + 2 * MARGIN);
  const scale = Math.min(WIDTH / (across.to - across.from + 2 * MARGIN), tallest);
  const upScale = Math.min(scale * frame.stretch, tallest);
  const middle = { x: (across.from + across.to) / 2, y: (up.from + up.to) / 2 };
  const trace = (points: Point[]): string =>
    points
      .map(
        ({ x, y }, index) =>
          `${index > 0 ? 'L' : 'M'}${(WIDTH / 2 + (x - middle.x) * scale).toFixed(1)} ${(frame.height / 2 - (y - middle.y) * upScale).toFixed(1)}`,
      )
      .join('');
  const line = (style: string, d: string): SVGElement => svg('path', { class: style, d });

  const rim = trace(
    groundBetween(middle.x - WIDTH / 2 / scale, middle.x + WIDTH / 2 / scale, GROUND_POINTS),
  );
  const shapes = objects.flatMap(({ kind, index, x, y }) => {
    const pad = terrain.pads[index];
    const field = terrain.hazards[index];
    const goal = setup.goals?.[index];
    const patch = (width: number): string => trace(groundBetween(x - width / 2, x + width / 2, 6));
    if (kind === 'pad' && pad) return line(kind, patch(pad.width));
    if (kind === 'boulders' && field) return line(kind, patch(field.to - field.from));
    if (kind === 'start') return line(kind, `${trace([{ x, y }])}m-6 0 3-9h6l3 9z`);
    if (kind !== 'goal' || goal?.kind !== 'gate') return [];
    return line('gate', trace([-1, 1].map((side) => ({ x, y: y + (side * goal.size) / 2 }))));
  });
  return svg(
    'svg',
    {
      class: 'sketch',
      viewBox: `0 0 ${WIDTH} ${frame.height}`,
      preserveAspectRatio: 'xMidYMid slice',
      'aria-hidden': 'true',
    },
    ...terrain.rocks.map(({ outline }) => line('rock', `${trace(outline)}z`)),
    line('soil', `${rim}V${frame.height}H0z`),
    line('rim', rim),
    line('flown', trace(flown)),
    ...shapes,
  );
}
