// 20,000 seeded random actions. An error, a stuck control or a dead end fails it.

import { PORTRAIT, test } from '../support/game.ts';
import { unleashMonkey } from '../support/monkey.ts';

test.use({ ...PORTRAIT, deviceScaleFactor: 0.25 });

test('20,000 random taps, keys, resizes and route changes', async ({ page, site }) => {
  console.log(
    'Screens at the checks:',
    await unleashMonkey(page, site, { seed: 11, actions: 20_000 }),
  );
});
