// A height field, and its lighting: hill shading and cast shadows from a low sun. All scenery uses it.

/** Heights in columns' widths. Row 0 is the furthest. */
export interface HeightField {
  columns: number;
  rows: number;
  /** How many columns' widths one row is deep. Above 1, the ground is seen at a slant. */
  rowDepth: number;
  heights: Float32Array;
}

/** The tangent of the sun's height, which is 20°. It shines from the left. */
const SUN_SLOPE = 0.364;
/** Ambient light, which sunlit ground nearby reflects into a shadow. */
const FILL = 0.08;

export function createHeightField(columns: number, rows: number, rowDepth: number): HeightField {
  return { columns, rows, rowDepth, heights: new Float32Array(columns * rows) };
}

export function rowOf({ heights, columns }: HeightField, row: number): Float32Array {
  return heights.subarray(row * columns, (row + 1) * columns);
}

/** `heightAt` takes and gives parts of the field's width. */
export function fillHeights(
  field: HeightField,
  heightAt: (x: number, y: number) => number,
): HeightField {
  const { columns, rowDepth, heights } = field;
  for (let at = 0; at < heights.length; at++) {
    const y = (Math.floor(at / columns) * rowDepth) / columns;
    heights[at] = columns * heightAt((at % columns) / columns, y);
  }
  return field;
}

/** The height of the shadow just right of these heights. `part` scales them for the lighting. */
export function shadowPast(heights: Float32Array, part = 1): number {
  let top = -Infinity;
  for (let at = 0; at < heights.length; at++)
    top = Math.max(top - SUN_SLOPE / part, heights[at] ?? 0);
  return top;
}

/** Fills `light` with how bright each point of a row is: from 0 to under 2, where level ground is 1. */
export function lightRow(
  field: HeightField,
  row: number,
  shadowTop: number,
  light: Float32Array,
): void {
  const { columns, rowDepth, heights } = field;
  const first = row * columns;
  const behind = row > 0 ? first - columns : first;
  let before = 2 * (heights[first] ?? 0) - (heights[first + 1] ?? 0);
  for (let column = 0; column < columns; column++) {
    const height = heights[first + column] ?? 0;
    const facing = ((heights[behind + column] ?? 0) - height) * (0.25 / rowDepth);
    const sunward = (height - before + facing) * (1 / SUN_SLOPE);
    // Tone mapping compresses the brightest slopes, and keeps some detail in the darkest.
    const change = sunward / (1 + 0.5 * Math.abs(sunward) + 0.35 * sunward);
    shadowTop -= SUN_SLOPE;
    if (height > shadowTop) shadowTop = height;
    const sunshine = 1 - 0.3 * (shadowTop - height);
    const direct = sunshine > 0 && change > -1.25 ? (1 + 0.8 * change) * sunshine : 0;
    light[column] = FILL * (change > -2 ? 1.6 + 0.5 * change : 0.6) + 0.89 * direct;
    before = height;
  }
}

/** The same for every row of a field whose columns wrap. */
export function sunlight(field: HeightField): Float32Array {
  const light = { ...field, heights: new Float32Array(field.heights.length) };
  for (let row = 0; row < field.rows; row++)
    lightRow(field, row, shadowPast(rowOf(field, row)), rowOf(light, row));
  return light.heights;
}
