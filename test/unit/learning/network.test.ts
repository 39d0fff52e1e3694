import { expect, test } from 'vitest';
import { decide, networkOf, WEIGHT_COUNT } from '../../../src/learning/network.ts';

test('a neuron adds its bias to its weighted inputs, and a hidden one squashes the sum', () => {
  const hidden = [
    [1, 2, 0],
    [0, 1, -1],
  ];
  // The hidden sums are 3 and -1, which become 0.75 and -0.5.
  expect(decide({ hidden, output: [[1, 4, 2]] }, [1, 2])).toEqual([3]);
});

test('each weight has one place in the network', () => {
  const weights = Array.from({ length: WEIGHT_COUNT }, (_, index) => index);
  const { hidden, output } = networkOf(weights);
  expect([...hidden, ...output].flat()).toEqual(weights);
});
