// Boulders, each with a sunlit face, a dark side and a long shadow.

import type { Point } from '../../sim/pose.ts';
import { randomAt } from '../../sim/random.ts';
import { trace, type Pen } from '../canvas.ts';

/** `at` is the middle of its base, and `seed` picks its shape. */
export function drawRock(pen: Pen, at: Point, size: number, seed: number): void {
  const vary = (index: number): number => 0.6 + 0.7 * randomAt(seed, index);
  const corner = (x: number, y: number): Point => ({ x: at.x + x * size, y: at.y - y * size });
  const foot = corner(-1, 0);
  const shoulder = corner(-0.8 * vary(0), 0.65 * vary(1));
  const top = corner(0.9 * vary(2) - 0.9, 1.1 * vary(3));
  const back = corner(0.8 * vary(4), 0.6 * vary(5));
  const heel = corner(1, 0);
  const toe = corner(vary(6) - 1, -0.2);
  const middle = corner(0.4 * vary(7) - 0.3, 0.5);
  const facet = (colour: string, ...corners: Point[]): void => {
    pen.fillStyle = colour;
    trace(pen, corners);
    pen.fill();
  };
  facet(
    '#000a',
    toe,
    corner(0, 0.15),
    corner(2.5, 0.05),
    corner(4.4 * vary(3), -0.3),
    corner(2, -0.4),
  );
  facet('#2b2a29', foot, shoulder, top, back, heel, toe);
  facet('#8d8980', foot, shoulder, top, middle, toe);
  facet('#d9d4c8', foot, shoulder, top, corner(-0.4, 0.45));
}
