// A very long link or a very large logbook shows how far it has got, and the page still answers.

import { applyOverrides } from '../../src/experiments/overrides.ts';
import { findMission } from '../../src/modes/modes.ts';
import { encodeLink } from '../../src/replay/link.ts';
import { newId } from '../../src/storage/schemas.ts';
import { expect, test } from '../support/game.ts';
import { button, dropFile, LAPTOP, link, notices, screen } from '../support/player.ts';

test.use({ ...LAPTOP, reducedMotion: 'reduce', serviceWorkers: 'block' });

test('a link of 100,000 s can be watched loading, and left', async ({ page, site }) => {
  const adrift = { gravity: 0, 'start.altitude': 1000 };
  const setup = applyOverrides(findMission('classic').setup(1), adrift);
  const commands = [{ throttle: 0, turn: 0, until: 6_000_000 }];
  await page.goto(`${site.url}#/replay/${encodeLink({ setup, commands, assisted: false })}`);
  await page.waitForFunction(() => document.querySelector('progress')?.value > 0);
  await link(page, 'Menu').click();
  await expect(screen(page, 'title')).toBeVisible();
});

test('40,000 flights are imported while the menus work', async ({ page, site }) => {
  const flights = Array.from({ length: 40_000 }, (_, index) => {
    const at = Date.UTC(2026, 0, 1) + 1000 * index;
    const ending = { status: 'crashed', reason: 'sink', score: 0, stars: [false, false, false] };
    const facts = { seconds: 8, fuelUsed: 0, assisted: false, custom: false };
    return { id: newId(at), mission: 'classic', seed: 1, leg: 1, at, ...ending, ...facts };
  });
  await page.goto(site.url);
  await screen(page, 'title').waitFor();
  const file = { format: 'apollo11-logbook', version: 1, bestRun: null, flights };
  await dropFile(page, JSON.stringify(file));

  await expect(notices(page)).toContainText(/Working… \d+%/);
  await link(page, 'Settings').click();
  await button(page, 'Back').waitFor();
  await expect(notices(page)).toContainText('Working…');
  await expect(notices(page)).toContainText('Flights added: 40,000.', { timeout: 150_000 });
});
