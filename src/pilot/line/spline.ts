// A clamped cubic spline: the way through some values at given times that needs the least acceleration.

import { lerp } from '../../sim/maths.ts';

export interface Knot {
  time: number;
  value: number;
}

/** The value at a fraction of the way from one knot to the next. It starts at `speed` and ends at rest. */
export function splineThrough(
  knots: Knot[],
  speed: number,
): (piece: number, fraction: number) => number {
  const pieces = knots.slice(1).map((to, index) => {
    const from = knots[index] ?? to;
    return { from: from.value, to: to.value, seconds: to.time - from.time };
  });

  // Matching accelerations ties each knot's speed to its neighbours'. The Thomas algorithm solves
  // that: a sweep forward writes each speed as `base + share × the next`, and a sweep back fills them in.
  const rows = [{ base: speed, share: 0 }];
  pieces.slice(1).forEach((after, index) => {
    const before = pieces[index] ?? after;
    const { base = 0, share = 0 } = rows[index] ?? {};
    const [a, b] = [1 / before.seconds, 1 / after.seconds];
    const pull = 3 * ((before.to - before.from) * a * a + (after.to - after.from) * b * b);
    const diagonal = 2 * (a + b) + a * share;
    rows.push({ base: (pull - a * base) / diagonal, share: -b / diagonal });
  });
  const speeds = rows.reduceRight(
    (later, { base, share }) => [base + share * (later[0] ?? 0), ...later],
    [0],
  );

  return (piece, fraction) => {
    const { from = 0, to = 0, seconds = 0 } = pieces[piece] ?? {};
    const [leaving = 0, arriving = 0] = speeds.slice(piece);
    // Hermite interpolation: a straight line, bent to match the speed at both ends.
    const bend = lerp(leaving * seconds - (to - from), to - from - arriving * seconds, fraction);
    return lerp(from, to, fraction) + fraction * (1 - fraction) * bend;
  };
}
