// Years of full friends' tables, one for each daily: imported, and exported again.

import { randomBytes } from 'node:crypto';
import { statSync, writeFileSync } from 'node:fs';
import { dailySeed, MS_PER_DAY } from '../../src/modes/calendar.ts';
import { MAX_FRIENDS } from '../../src/progress/friends.ts';
import { encodeContainer } from '../../src/replay/link-container.ts';
import { writeLogbookFile } from '../../src/storage/logbook-file.ts';
import { expect, test } from '../support/game.ts';
import { button, download, LAPTOP, notices } from '../support/player.ts';

test.use({ ...LAPTOP, serviceWorkers: 'block' });

/** They make a link of 2,000 characters. */
const LINK_BYTES = 1488;

function tablesOf(days) {
  return Array.from({ length: days * MAX_FRIENDS }, (_, row) => ({
    ground: `daily/${dailySeed(Date.UTC(2027, 0) + MS_PER_DAY * Math.floor(row / MAX_FRIENDS))}/1`,
    link: encodeContainer(randomBytes(LINK_BYTES), 1),
    by: `Friend ${row % MAX_FRIENDS}`,
    time: 15 + (row % MAX_FRIENDS),
  }));
}

/** Runs in the page. A browser reports no task under 50 ms. */
function watchTasks() {
  let longest = 50;
  new PerformanceObserver((tasks) => {
    longest = Math.max(longest, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
  window.takeLongest = () => [longest, (longest = 50)][0];
}

async function timed(page, name, job) {
  await page.evaluate(() => window.takeLongest());
  const start = performance.now();
  const result = await job();
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const longest = await page.evaluate(() => window.takeLongest());
  console.log(`${name}: ${seconds} s, in tasks of up to ${longest} ms`);
  return result;
}

async function importFile(page, site, path) {
  await page.goto(`${site.url}#/logbook`);
  const [picker] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Import').click(),
  ]);
  await timed(page, `Import of ${Math.round(statSync(path).size / 1e6)} MB`, async () => {
    await picker.setFiles(path);
    await notices(page).getByText('Imported').waitFor({ timeout: 120_000 });
  });
}

for (const years of [3, 5]) {
  test(`${years} years of full tables`, async ({ page, site }) => {
    const friends = tablesOf(365 * years);
    const contents = { bestRun: null, flights: [], friends };
    const path = test.info().outputPath('logbook.json');
    writeFileSync(path, writeLogbookFile(contents, { run: null, flights: [] }));
    await page.addInitScript(watchTasks);
    await importFile(page, site, path);

    page.setDefaultTimeout(120_000);
    const exported = await timed(page, 'Export', () =>
      download(page, () => button(page, 'Export').click()),
    );
    expect(JSON.parse(exported.text).friends).toHaveLength(friends.length);
  });
}
