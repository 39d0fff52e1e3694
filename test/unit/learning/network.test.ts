import { expect, test } from 'vitest';
import { activate } from '../../../src/learning/network.ts';

test('a neuron adds its bias to its weighted inputs, and squashes the sum', () => {
  const layer = [
    [1, 2, 0],
    [0, 1, -1],
  ];
  expect(activate(layer, [1, 2])).toEqual([0.75, -0.5]);
});
