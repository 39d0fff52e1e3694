// Addresses as chat apps and typists leave them.

import { beforeEach, expect, test } from 'vitest';
import { parseAddress } from '../../../src/navigation/addresses.ts';
import { cleanProfile } from '../storage/logbooks.ts';
import { begin, openTab } from '../storage/tabs.ts';

beforeEach(cleanProfile);

test.each([
  ['#/fly/daily.', 'fly', 'daily', ''],
  ['#/fly/daily%E3%80%82', 'fly', 'daily', ''],
  ['#/fly/classic?seed=7.', 'fly', 'classic', 'seed=7'],
  ['#/fly/classic?seed=7&amp;leg=2).', 'fly', 'classic', 'seed=7&leg=2'],
  ['#%2Ffly%2Fclassic%3Fseed%3D7', 'fly', 'classic', 'seed=7'],
  // A link's code is case-sensitive, so it is the plan that lowers a mission's name.
  ['#/FLY/CLASSIC/', 'fly', 'CLASSIC', ''],
  ['#_=_', '', '', ''],
])('%s is taken apart without its litter', (given, ...parts) => {
  const { name, rest, query } = parseAddress(given);
  expect([name, rest, String(query)]).toEqual(parts);
});

test.each([
  ['#/fly/daily.', { mission: 'daily', seed: 20260720 }],
  ['#/fly/CLASSIC', { mission: 'classic', seed: 1 }],
  ['#/fly/classic?seed=7.', { mission: 'classic', seed: 7 }],
  ['#/fly/classic?set=gravity=1.5.', { params: { gravity: 1.5 } }],
])('%s opens its flight', async (address, setup) => {
  expect((await begin(openTab(), address)).plan.setup).toMatchObject(setup);
});
