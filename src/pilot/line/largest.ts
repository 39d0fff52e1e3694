// Bisection, for limits that are easier to test than to solve for.

const BISECTIONS = 8;

/** The largest number up to `most` that passes a test, which all smaller ones pass too. */
export function largest(most: number, passes: (value: number) => boolean): number {
  if (passes(most)) return most;
  let value = 0;
  for (let halving = 0, step = most / 2; halving < BISECTIONS; halving++, step /= 2) {
    if (passes(value + step)) value += step;
  }
  return value;
}
