// Made-up ground seen from above, and the low sun on it. All scenery is lit this way.

/** Heights in columns' widths. Row 0 is the furthest. */
export interface Relief {
  columns: number;
  rows: number;
  /** How many columns' widths one row is deep. Above 1, the ground is seen at a slant. */
  rowDepth: number;
  heights: Float32Array;
}

/** The tangent of the sun's height, which is 20°. It shines from the left. */
const SUN_SLOPE = 0.364;
/** What the sunlit ground nearby throws into a shadow. */
const FILL = 0.08;

export function createRelief(columns: number, rows: number, rowDepth: number): Relief {
  return { columns, rows, rowDepth, heights: new Float32Array(columns * rows) };
}

export function rowOf({ heights, columns }: Relief, row: number): Float32Array {
  return heights.subarray(row * columns, (row + 1) * columns);
}

/** `heightAt` takes and gives parts of the relief's width. */
export function shapeRelief(relief: Relief, heightAt: (x: number, y: number) => number): Relief {
  const { columns, rowDepth, heights } = relief;
  for (let at = 0; at < heights.length; at++) {
    const y = (Math.floor(at / columns) * rowDepth) / columns;
    heights[at] = columns * heightAt((at % columns) / columns, y);
  }
  return relief;
}

/** How high the shadow of these heights stands, just to their right. */
export function shadowPast(heights: Float32Array): number {
  let top = -Infinity;
  for (const height of heights) top = Math.max(top - SUN_SLOPE, height);
  return top;
}

/**
 * How bright each point is, where level ground is 1. `shadowInto` gives the shadow that falls into a
 * row from its left. Left out, the columns wrap.
 */
export function sunlight(
  relief: Relief,
  shadowInto = (row: number): number => shadowPast(rowOf(relief, row)),
): Float32Array {
  const { columns, rows, rowDepth, heights } = relief;
  const light = new Float32Array(heights.length);
  for (let row = 0; row < rows; row++) {
    let shadowTop = shadowInto(row);
    const behind = row > 0 ? columns : 0;
    const first = row * columns;
    let before = 2 * (heights[first] ?? 0) - (heights[first + 1] ?? 0);
    for (let at = first; at < first + columns; at++) {
      const height = heights[at] ?? 0;
      const sunward =
        (height - before + (0.25 * ((heights[at - behind] ?? 0) - height)) / rowDepth) / SUN_SLOPE;
      // As film does, it holds back the brightest slopes, and keeps some detail in the darkest.
      const lit = 1 + (0.8 * sunward) / (sunward > 0 ? 1 + 0.85 * sunward : 1 - 0.15 * sunward);
      shadowTop = Math.max(shadowTop - SUN_SLOPE, height);
      const sunshine = Math.max(0, 1 - 0.3 * (shadowTop - height));
      light[at] = FILL * Math.max(0.6, 1.6 + 0.5 * sunward) + 0.89 * Math.max(0, lit) * sunshine;
      before = height;
    }
  }
  return light;
}
