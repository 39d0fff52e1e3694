import { expect, test } from 'vitest';
import { rowOf, sunlight } from '../../../src/render/scenery/height-field.ts';
import { createRegolith } from '../../../src/render/scenery/regolith.ts';

const patch = { left: 5000, columns: 400, rows: 200, scale: 10, seed: 7 };

test('two pictures that overlap agree about the ground that they share', () => {
  const [first, second] = [
    createRegolith(patch),
    createRegolith({ ...patch, left: 5100, rows: 150 }),
  ];
  for (const row of [5, 60, 140]) {
    const [a, b] = [rowOf(first, row).slice(100, 390), rowOf(second, row).slice(0, 290)];
    expect(Math.max(...a.map((height, at) => Math.abs(height - b[at])))).toBeLessThan(1e-3);
    expect(Math.max(...a) - Math.min(...a)).toBeGreaterThan(0.1);
  }
});

test.each([0.02, 0.2, 2, 20])('at %d pixels a metre, little of it is in black shadow', (scale) => {
  const light = sunlight(createRegolith({ ...patch, columns: 1200, scale }));
  const black = light.filter((level) => level < 0.2).length / light.length;
  expect(black).toBeGreaterThan(0);
  expect(black).toBeLessThan(0.05);
});
