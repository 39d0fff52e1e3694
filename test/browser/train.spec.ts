// Training in the game. Frames come on demand, so each swarm comes down when the test says.

import AxeBuilder from '@axe-core/playwright';
import { createEnvironment } from '../../src/engine.ts';
import { decodePilotLink } from '../../src/exercises/link.ts';
import { formatPilot } from '../../src/learning/pilot-file.ts';
import { runGeneration, startTraining } from '../../src/learning/trainer.ts';
import { SLOW } from '../support/code.ts';
import { play } from '../support/frames.ts';
import { expect } from '../support/game.ts';
import { awaitFlight, button, link, PHONE, screen, test } from '../support/player.ts';

test.use(PHONE);

const generationOn = async (page) =>
  Number(/^Generation (\d+)$/.exec(await page.locator('.generation').textContent())?.[1] ?? 0);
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
  await expect(page.getByRole('heading')).toHaveText(/^[1-9]\d*%\sland$/);
  const generations = await generationOn(page);

  await button(page, 'Race it').tap();
  await awaitFlight(page, 'classic');
  await expect(page.locator('main')).toContainText(/pilot/i);
  await page.goto(`${site.url}#/train`);
  await button(page, 'Code').tap();
  await screen(page, 'code').waitFor();

  // Pausing changed nothing: it is the pilot that one thread trains in one go.
  let training = startTraining(1);
  const environment = createEnvironment();
  while (training.generation < generations) ({ training } = runGeneration(environment, training));
  expect(decodePilotLink(page.url().split('#/pilot/')[1]).source).toBe(formatPilot(training.mean));
});

test('a new reward starts again', async ({ page, site }) => {
  await page.goto(`${site.url}#/train`);
  await button(page, 'Train').tap();
  await trainUntil(page, 1);
  await page.getByText('Edit the reward').tap();
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa'])
    .analyze();
  expect(violations).toEqual([]);
  await page.getByRole('slider', { name: 'A soft landing' }).press('End');
  await expect(button(page, 'Train')).toBeVisible();
  await expect(button(page, 'Race it')).toBeHidden();
});
