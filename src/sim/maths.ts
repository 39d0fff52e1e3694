// Maths that gives the same bits in every JavaScript engine. Only + - * / %, sqrt and rounding
// are exact everywhere, so the trigonometry is built from those. Angles are in degrees.

export const RADIANS_PER_DEGREE = Math.PI / 180;

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

export function moveToward(value: number, target: number, most: number): number {
  return clamp(target, value - most, value + most);
}

export function roundTo(value: number, stepsPerUnit: number): number {
  // Adding zero turns -0 into 0, which JSON could not tell apart.
  return Math.round(value * stepsPerUnit) / stepsPerUnit + 0;
}

export function magnitude(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** Brings a value into [0, period). */
export function wrap(value: number, period: number): number {
  if (value >= 0 && value < period) return value;
  const wrapped = (value % period) + (value < 0 ? period : 0);
  return wrapped === period ? 0 : wrapped;
}

/** The signed shortest way from one place to another on a loop. */
export function shortestWay(from: number, to: number, period: number): number {
  const way = to - from;
  return way - period * Math.round(way / period);
}

/** Taylor series in nested form. Within ±45°, eight terms reach the last bit. */
function series(radians: number, lastFactor: number): number {
  const square = radians * radians;
  let sum = 1;
  for (let n = lastFactor; n > 1; n -= 2) sum = 1 - (sum * square) / (n * (n - 1));
  return sum;
}

/** The sine of an angle plus whole quarter turns. In degrees, taking those out is exact. */
function shiftedSine(degrees: number, shift: number): number {
  const quarters = Math.round(degrees / 90);
  const radians = (degrees - quarters * 90) * RADIANS_PER_DEGREE;
  const quadrant = (quarters + shift) & 3;
  const value = quadrant % 2 === 0 ? radians * series(radians, 17) : series(radians, 16);
  return quadrant < 2 ? value : -value;
}

// A step asks about the same attitude several times over, so each caches its last answer.
const lastSine = { degrees: NaN, value: NaN };
const lastCosine = { degrees: NaN, value: NaN };

function cached(last: typeof lastSine, degrees: number, shift: number): number {
  if (degrees !== last.degrees) {
    last.degrees = degrees;
    last.value = shiftedSine(degrees, shift);
  }
  return last.value;
}

export function sin(degrees: number): number {
  return cached(lastSine, degrees, 0);
}

export function cos(degrees: number): number {
  return cached(lastCosine, degrees, 1);
}

export function tan(degrees: number): number {
  return sin(degrees) / cos(degrees);
}

/** For ratios within ±1. Halving the angle twice lets a short series converge. */
function atan(ratio: number): number {
  const half = ratio / (1 + magnitude(1, ratio));
  const quarter = half / (1 + magnitude(1, half));
  let sum = 0;
  for (let n = 23; n > 0; n -= 2) sum = 1 / n - quarter * quarter * sum;
  return (4 * quarter * sum) / RADIANS_PER_DEGREE;
}

export function atan2(y: number, x: number): number {
  if (Math.abs(y) > Math.abs(x)) return Math.sign(y) * 90 - atan(x / y);
  if (x === 0) return 0;
  return atan(y / x) + (x > 0 ? 0 : y < 0 ? -180 : 180);
}

/** Cosine interpolation's weight: 0 up to 0, 1 from 1, and level at both ends. */
export function ease(fraction: number): number {
  if (fraction <= 0) return 0;
  return fraction >= 1 ? 1 : (1 - cos(fraction * 180)) / 2;
}
