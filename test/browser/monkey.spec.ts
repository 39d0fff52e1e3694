// A short run of the monkey. The benchmark has the long one.

import { expect, PORTRAIT, test } from '../support/game.ts';
import { unleashMonkey } from '../support/monkey.ts';

test.use({ ...PORTRAIT, deviceScaleFactor: 0.25 });

test(
  '500 random actions find no error, stuck control or dead end',
  { tag: '@long' },
  async ({ page, site }) => {
    const seen = await unleashMonkey(page, site, { seed: 1, actions: 500 });
    expect(Object.keys(seen)).not.toEqual([]);
  },
);
