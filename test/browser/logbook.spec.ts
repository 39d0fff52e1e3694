// What is kept, and what happens when the browser will not keep it.

import { expect } from '../support/game.ts';
import { fingers } from '../support/hands.ts';
import { awaitResult, button, download, DROP, flyOn, land, LAPTOP } from '../support/player.ts';
import {
  letFly,
  link,
  logbookFigures,
  openLogbook,
  notices,
  open,
  pickFile,
  test,
} from '../support/player.ts';

test.use(LAPTOP);

const exported = async (page) => (await download(page, () => button(page, 'Export').click())).text;

test('two tabs that save at once both keep their flights', async ({ page, context, site }) => {
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) await open(tab, site, DROP);
  for (let round = 0; round < 2; round++) {
    for (const tab of tabs) await tab.keyboard.press('ArrowUp');
    await Promise.all(tabs.map((tab) => flyOn(tab, { every: 2 }).then(() => awaitResult(tab))));
    for (const tab of tabs) await tab.keyboard.press('KeyR');
  }
  for (const tab of tabs) await openLogbook(tab, site);
  await page.reload();
  expect(await logbookFigures(page, site)).toMatchObject({ Flights: '4' });
});

test('an export brings a logbook back, and a bad import changes nothing', async ({
  page,
  site,
}) => {
  await open(page, site, 'school-throttle');
  await land(page, fingers(page));
  const figures = await logbookFigures(page, site);
  const file = await exported(page);

  const cdp = await page.context().newCDPSession(page);
  await page.goto('about:blank');
  await cdp.send('Storage.clearDataForOrigin', {
    origin: new URL(site.url).origin,
    storageTypes: 'all',
  });
  expect(await logbookFigures(page, site)).toMatchObject({ Flights: '0' });
  for (const added of [1, 0]) {
    await pickFile(page, 'Import', file);
    await expect(notices(page)).toContainText(`Flights added: ${added}.`);
  }
  expect(await logbookFigures(page, site)).toEqual(figures);

  const [flight] = JSON.parse(file).flights;
  const another = { ...flight, id: flight.id.replace(/-.*/, '-00000000') };
  const withFlights = (...flights) => JSON.stringify({ ...JSON.parse(file), flights });
  for (const [bad, words] of [
    [file.slice(0, -30), 'cut short'],
    ['{"format":"other"}', 'not the kind'],
    [withFlights(another, { ...flight, score: 'many' }), 'damaged'],
  ]) {
    await pickFile(page, 'Import', bad);
    await expect(notices(page)).toContainText(new RegExp(`${words}.*logbook is unchanged`));
  }
  expect(await exported(page)).toBe(file);

  await link(page, 'Flights').click();
  await button(page, 'Watch').click();
  await expect(page.locator('.outcome')).toContainText('Landed');

  const markup = '<img src=x onerror=alert(1)>';
  await openLogbook(page, site);
  await pickFile(page, 'Import', withFlights({ ...another, mission: markup }));
  await expect(notices(page)).toContainText('Flights added: 1.');
  await link(page, 'Flights').click();
  await expect(page.locator('.log')).toContainText(markup);
  await expect(page.locator('#screen img')).toHaveCount(0);
});

/** Each runs in the page, before the game. */
const FAILURES = {
  blocked: () => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  },
  full: () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  },
};

for (const [name, failure] of Object.entries(FAILURES)) {
  test(`with storage ${name}, the game plays, says so and exports`, async ({ page, site }) => {
    await page.addInitScript(failure);
    await open(page, site, DROP);
    await letFly(page);
    await expect(notices(page)).toContainText(new RegExp(`Storage is.* ${name}.*Export`));
    expect(await logbookFigures(page, site)).toMatchObject({ Flights: '1' });
    expect(JSON.parse(await exported(page)).flights).toHaveLength(1);

    await page.goto(`${site.url}#/settings`);
    await page.getByText('Screen', { exact: true }).click();
    await page.getByLabel('Units').selectOption('feet');
    await expect(notices(page)).toContainText('that was not saved');
    await open(page, site, DROP);
    await expect(page.locator('.readouts')).toContainText('ft');
  });
}

/** Runs in the page. Replaces every row of the logbook if given something, and gives them all. */
async function logbookRows(rubbish) {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await done(indexedDB.open('apollo11-logbook'));
  const rows = database.transaction('rows', 'readwrite').objectStore('rows');
  if (rubbish) for (const key of await done(rows.getAllKeys())) rows.put(rubbish, key);
  return JSON.stringify(await done(rows.getAll()));
}

test('with storage corrupt, the game plays, says so and keeps what was there', async ({
  page,
  site,
}) => {
  await open(page, site, DROP);
  await letFly(page);
  await openLogbook(page, site);
  await page.evaluate(logbookRows, 'scrambled rows');
  await page.evaluate(() => {
    for (const name of ['settings', 'run', 'flight'])
      localStorage[`apollo11.${name}`] = '{scrambled';
  });

  await page.goto(site.url);
  await open(page, site, DROP);
  await letFly(page);
  await expect(notices(page)).toContainText('kept aside');
  expect(await logbookFigures(page, site)).toMatchObject({ Flights: '1' });
  expect(await page.evaluate(logbookRows, null)).toContain('scrambled rows');
  const kept = await page.evaluate(() => Object.values(localStorage));
  expect(kept.filter((value) => value === '{scrambled')).toHaveLength(3);
});

test('settings that cannot be read are kept aside, and the game says so', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => localStorage.setItem('apollo11.settings', '{"version":'));
  await open(page, site, DROP);
  await letFly(page);
  await expect(notices(page)).toContainText('Saved settings, a run or a flight could not be read');
  expect(await page.evaluate(() => Object.values(localStorage))).toContain('{"version":');
});
