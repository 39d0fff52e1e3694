// The tuning lab, on a phone.

import { briefing, expect } from '../support/game.ts';
import { awaitFlight, button, letFly, notices, PHONE, test } from '../support/player.ts';

test.use({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });

const slider = (page, name) => page.getByRole('slider', { name });

test.beforeEach(({ page, site }) => page.goto(`${site.url}#/lab`));

test('values are overlaid, copied, flown and reset', async ({ page }) => {
  await expect(page.getByText('It lands.', { exact: true })).toBeVisible();
  await slider(page, 'Gravity').fill('2.1');
  await slider(page, 'Fuel burn').fill('2');
  await expect(page.getByText(/It does not land. Splits at/)).toBeVisible();

  await button(page, 'Copy flags').tap();
  await expect(notices(page)).toContainText('Copied');
  const flags = await page.evaluate(() => navigator.clipboard.readText());
  expect(flags).toBe('--set gravity=2.1 --set fuelRate=2');

  await button(page, 'Fly').tap();
  await awaitFlight(page, 'classic');
  expect((await briefing(page)).params).toMatchObject({ gravity: 2.1, fuelRate: 2 });
  await letFly(page);
  await expect(page.locator('.tag')).toHaveText(['Custom']);

  await page.goBack();
  await page.getByRole('button', { name: 'Reset Gravity' }).tap();
  await expect(page.locator('code')).toHaveText('--set fuelRate=2');
  await button(page, 'Normal').tap();
  await expect(page.locator('code')).toBeHidden();
});

test(
  'every slider can go to both its ends, and the values still fly',
  { tag: '@long' },
  async ({ page }) => {
    await page.getByText('More', { exact: true }).tap();
    for (const key of ['Home', 'End']) {
      for (const each of await page.getByRole('slider').all()) await each.press(key);
      await button(page, 'Fly').tap();
      await awaitFlight(page, 'classic');
      expect((await letFly(page)).status).not.toBe('flying');
      await page.goBack();
      await slider(page, 'Gravity').waitFor();
    }
  },
);

test('it opens with five values, and keeps its chart in view as the rest scroll', async ({
  page,
}) => {
  await expect(page.getByRole('slider')).toHaveCount(5);
  await button(page, 'Mars').tap();
  await slider(page, 'Engine').fill('3');
  await expect(page.locator('.bench').getByRole('status')).toContainText(/too weak to hover/i);
  await expect(page).toHaveURL(/set=gravity=3.71&set=enginePower=3$/);

  await button(page, 'Leak').tap();
  await slider(page, 'Low gate').scrollIntoViewIfNeeded();
  await expect(page.locator('.chart > svg')).toBeInViewport({ ratio: 1 });
});

test('a survey runs in a worker, shows its progress and can be cancelled', async ({ page }) => {
  await slider(page, 'Engine').fill('1');
  await page.getByText('Landing test').tap();
  // The page presses Cancel at the first progress, as a press from here might come too late.
  const progress = page.locator('progress');
  await progress.evaluate((bar: HTMLProgressElement) => {
    const watcher = new MutationObserver(() => {
      if (bar.value === 0) return;
      watcher.disconnect();
      (bar.nextElementSibling as HTMLElement).click();
    });
    watcher.observe(bar, { attributeFilter: ['value'] });
  });
  const workerEnded = new Promise((ended) =>
    page.once('worker', (each) => each.once('close', ended)),
  );
  await button(page, 'Fly many sites').tap();
  await workerEnded;
  await expect(page.getByText(/^10 flights each/)).toBeVisible();
  await expect(progress).toHaveJSProperty('value', 10 / 300);

  await button(page, 'Fly many sites').tap();
  await expect(page.getByText('300 flights each')).toBeVisible({ timeout: 0 });
  const rates = (pilot) => page.getByRole('row', { name: pilot }).getByRole('cell');
  await expect(rates('Autopilot')).toHaveText([/^0%/, /^100%/]);
  await expect(rates('Beginner bot')).toHaveText([/^0%/, /^[6-8]\d%/]);
});

test('a survey whose worker cannot be loaded ends, and says so', async ({ page }) => {
  await page.route(/survey-worker/, (route) => route.abort());
  await page.getByText('Landing test').tap();
  await button(page, 'Fly many sites').tap();
  await expect(page.getByText('This browser cannot do that.')).toBeVisible();
  await expect(page.locator('progress')).toBeHidden();
  await expect(button(page, 'Fly many sites')).toBeVisible();
});
