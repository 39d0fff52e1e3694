// Patches, paints and the finale, as a player comes by them. Their rules are in the unit tests.

import { readFileSync } from 'node:fs';
import { CAMPAIGN_MISSIONS } from '../../src/progress/records.ts';
import { newId } from '../../src/storage/schemas.ts';
import { expect } from '../support/game.ts';
import { awaitFlight, button, LAPTOP, link, notices, pickFile } from '../support/player.ts';
import { screen, test } from '../support/player.ts';

test.use(LAPTOP);

/** Imports the first release's logbook, with a landing added for each of these missions. */
async function importLandings(page, site, missions) {
  const file = JSON.parse(readFileSync('test/fixtures/v1/logbook.json', 'utf8'));
  const landing = file.flights.find(({ mission }) => mission === 'apollo11-1');
  for (const [index, { id }] of missions.entries()) {
    const at = landing.at + 1 + index;
    file.flights.push({ ...landing, mission: id, at, id: newId(at), recording: undefined });
  }
  await page.goto(`${site.url}#/logbook`);
  await pickFile(page, 'Import', JSON.stringify(file));
  await expect(notices(page)).toContainText('Imported');
}

test('an old logbook brings its patch and its paint, and shows what to fly next', async ({
  page,
  site,
}) => {
  await importLandings(page, site, CAMPAIGN_MISSIONS.slice(0, 8));
  await expect(link(page, /^Tranquility/)).toHaveAccessibleName('Tranquility Yours, in gold');
  await button(page, 'Rocket red').click();
  await page.reload();
  await expect(button(page, 'Rocket red')).toHaveAttribute('aria-pressed', 'true');
  await expect(link(page, 'Night violet')).toHaveAttribute('href', '#/patch/hadley');

  await link(page, 'Storms 2/5 missions').click();
  await expect(screen(page, 'patch')).toContainText('Finish 5 missions here.');
  await link(page, 'Fly').click();
  await awaitFlight(page, CAMPAIGN_MISSIONS[8].id);
});

test('the finale can be skipped and seen again, and is still with reduced motion', async ({
  page,
  site,
}) => {
  const moving = () =>
    screen(page, 'finale').evaluate((all) => all.getAnimations({ subtree: true }).length);
  await importLandings(page, site, CAMPAIGN_MISSIONS);
  await link(page, 'Your journey').click();
  await button(page, 'Skip').click();
  expect(await moving()).toBe(0);
  await expect(screen(page, 'finale')).toContainText('Welcome home.');
  await button(page, 'Watch again').click();
  expect(await moving()).toBeGreaterThan(0);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.reload();
  await expect(page.locator('.flags g')).toHaveCount(CAMPAIGN_MISSIONS.length);
  expect(await moving()).toBe(0);
});
