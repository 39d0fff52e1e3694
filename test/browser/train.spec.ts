// Training in the game. Frames come on demand, so each swarm comes down when the test says.

import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { createEnvironment } from '../../src/engine.ts';
import { decodePilotLink } from '../../src/exercises/link.ts';
import { formatPilot } from '../../src/learning/pilot-file.ts';
import { runGeneration, startTraining } from '../../src/learning/trainer.ts';
import { SLOW } from '../support/code.ts';
import { play } from '../support/frames.ts';
import { expect } from '../support/game.ts';
import {
  awaitFlight,
  awaitResult,
  button,
  flyOn,
  link,
  PHONE,
  screen,
  test,
} from '../support/player.ts';

test.use(PHONE);

const generationOn = async (page) =>
  Number(
    /^Generation (\d+) of 50$/.exec(await page.locator('.generation').textContent())?.[1] ?? 0,
  );
const workersOn = (page) => page.workers().filter((each) => each.url().includes('score'));

async function trainUntil(page, generation) {
  await expect
    .poll(async () => (await play(page, 2, 10), generationOn(page)), { ...SLOW, intervals: [50] })
    .toBeGreaterThanOrEqual(generation);
}

test('a swarm learns, and its winner is raced and opened as code', async ({ page, site }) => {
  await page.goto(`${site.url}#/code`);
  await link(page, 'Train a pilot').tap();
  await expect(button(page, 'Race it')).toBeHidden();
  await button(page, 'Train').tap();
  await trainUntil(page, 5);
  await button(page, 'Pause').tap();
  await expect.poll(() => workersOn(page)).toEqual([]);
  await button(page, 'Resume').tap();
  await trainUntil(page, 20);
  await button(page, 'Pause').tap();
  await expect(page.getByRole('heading')).toHaveText(/^[1-9]\d* of 48 landed$/);
  const generations = await generationOn(page);

  await button(page, 'Race it').tap();
  await awaitFlight(page, 'classic');
  await expect(page.locator('main')).toContainText(/pilot/i);
  await page.keyboard.press('ArrowUp');
  await flyOn(page, { every: 2 });
  await awaitResult(page);
  await button(page, 'Back').tap();
  await screen(page, 'train').waitFor();
  await page.reload();
  await button(page, 'Code').tap();
  await screen(page, 'code').waitFor();

  // Pausing changed nothing: it is the pilot that one thread trains in one go.
  let training = startTraining(1);
  const environment = createEnvironment();
  while (training.generation < generations) ({ training } = runGeneration(environment, training));
  expect(decodePilotLink(page.url().split('#/pilot/')[1]).source).toBe(formatPilot(training.mean));
});

/** Opens a finished training, as version 1 saved it, and lets its last swarm come down. */
async function openFinished(page, site) {
  await page.goto(site.url);
  const saved = readFileSync('test/fixtures/training/v1.json', 'utf8');
  await page.evaluate((text) => (localStorage['apollo11.training'] = text), saved);
  await page.goto(`${site.url}#/train`);
  await button(page, 'New swarm').waitFor();
  await play(page, 9, 10);
  await expect(page.getByRole('heading')).toHaveText(/^[3-4]\d of 48 landed$/);
  await expect(page.locator('.pilot-outcome')).toContainText('Your pilot: 28.25 s');
}

test('a new reward keeps the pilot until Train is pressed, and then compares', async ({
  page,
  site,
}) => {
  await openFinished(page, site);
  await page.getByText('Edit the reward').tap();
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa'])
    .analyze();
  expect(violations).toEqual([]);
  await page.getByRole('slider', { name: 'A soft landing' }).press('End');
  await expect(button(page, 'Race it')).toBeVisible();

  await button(page, 'Train').tap();
  await expect(page.getByText('The one before: 28.25 s')).toBeVisible();
  await trainUntil(page, 5);
  const { value } = await page.evaluate(() => JSON.parse(localStorage['apollo11.training']));
  expect(value).toMatchObject({ training: { seed: 1 }, reward: { softness: 1 } });
});

test('a new swarm has a new seed, which the address names', async ({ page, site }) => {
  await openFinished(page, site);
  await button(page, 'New swarm').tap();
  await expect(button(page, 'Race it')).toBeHidden();
  await trainUntil(page, 5);
  await expect(page).toHaveURL(/#\/train\?seed=\d{2,}$/);
});
