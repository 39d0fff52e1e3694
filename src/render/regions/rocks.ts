// Boulders, each with a sunlit face, a dark side and a long shadow.

import type { Point } from '../../sim/pose.ts';
import { randomAt } from '../../sim/random.ts';
import type { Pen } from '../canvas.ts';

export interface Rock {
  /** The middle of its base. */
  at: Point;
  size: number;
  seed: number;
}

type Corner = [x: number, y: number];

/** The shadow, the dark side, the lit side and the highlight. */
const COLOURS = ['#000a', '#232221', '#817d75', '#d3cec2'];

function facetsOf(seed: number): Corner[][] {
  const vary = (index: number): number => 0.6 + 0.7 * randomAt(seed, index);
  const foot: Corner = [-1, 0];
  const shoulder: Corner = [-0.9 * vary(0), 0.7 * vary(1)];
  const top: Corner = [0.9 * vary(2) - 1, 1.15 * vary(3)];
  const back: Corner = [0.7 * vary(4), 0.9 * vary(3) * vary(5)];
  const toe: Corner = [vary(6) - 1, -0.2];
  return [
    [toe, [0, 0.05], [2.2, -0.05], [3.6 * vary(3), -0.35], [1.8, -0.45]],
    [foot, shoulder, top, back, [1, 0], toe],
    [foot, shoulder, top, [0.4 * vary(7) - 0.1, 0.55], toe],
    [foot, shoulder, top, [-0.45, 0.45]],
  ];
}

/** One path for each colour is far quicker than four for each rock. */
export function drawRocks(pen: Pen, rocks: Rock[]): void {
  const shapes = rocks.map((rock) => ({ ...rock, facets: facetsOf(rock.seed) }));
  COLOURS.forEach((colour, facet) => {
    pen.beginPath();
    for (const { at, size, facets } of shapes) {
      facets[facet]?.forEach(([x, y], corner) =>
        pen[corner ? 'lineTo' : 'moveTo'](at.x + x * size, at.y - y * size),
      );
    }
    pen.fillStyle = colour;
    pen.fill();
  });
}
