// An Input with one made-up device, whose reading the test sets.

import { createInput } from '../../../src/input/input.ts';

export function madeUpHands() {
  const hands = { input: createInput(), reading: {} };
  hands.input.add({ read: () => hands.reading, release() {} });
  return hands;
}
