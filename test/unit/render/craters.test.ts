import { expect, test } from 'vitest';
import { craterOf, applyStamp } from '../../../src/render/scenery/craters.ts';

test('a crater dents a row to both its ends, so that a panorama has no seam', () => {
  const row = new Float32Array(9);
  applyStamp(row, { ...craterOf(0.9), column: 4, radius: 10, depth: 1 }, 0);
  expect(row[0]).toBeLessThan(0);
  expect(row[8]).toBe(row[0]);
});
