// Errands on the production build: by touch from the prompts alone, and by keys.

import { play } from '../support/frames.ts';
import { briefing, expect, telemetry } from '../support/game.ts';
import { fingers } from '../support/hands.ts';
import { followPrompts, lessonByTouch } from '../support/newcomer.ts';
import {
  awaitResult,
  button,
  flyOn,
  LAPTOP,
  open,
  PHONE,
  prompt,
  screen,
  test,
} from '../support/player.ts';
import { pressUnderMore } from '../support/result.ts';

const clamp = (value, most) => Math.min(most, Math.max(-most, value));

test.describe('by touch', () => {
  test.use(PHONE);

  // The prompts of a cargo mission are followed in test/unit/play/coaching.test.ts.
  test('the prompts alone finish a hop', async ({ page, site }) => {
    await open(page, site, 'apollo11-4');
    const { habits, release } = await lessonByTouch(page);
    const last = await followPrompts(page, habits, {
      every: 0.2,
      until: (now) => now.time > 240,
    });
    await release();
    expect(last).toMatchObject({ status: 'landed', reason: null });
    await expect(await awaitResult(page)).toContainText('Finished');
  });
});

test.describe('by keys', () => {
  test.use(LAPTOP);

  test('a tour is finished, with a refill on the way', async ({ page, site }) => {
    await open(page, site, 'apollo12-4');
    const { pads, goals } = await briefing(page);
    const hands = fingers(page);
    const cruise = Math.max(...pads.map(({ height }) => height)) + 10;
    const prompts = new Set();
    async function act(now) {
      if (now.resting) {
        const says = await prompt(page).textContent();
        prompts.add(says);
        await hands.apply({ tilt: 0, lift: Number(says.includes('to lift off')) }, now);
        return;
      }
      const pad = pads[goals[[2, 1, 0].find((goal) => !now.done[goal]) ?? 0].pad];
      const way = pad.x - now.x;
      const isOver = Math.abs(way) < 3 && Math.abs(now.vx) < 1;
      const vy = isOver
        ? -Math.min(5, 0.9 + now.altitude / 5)
        : clamp((cruise - now.height) / 2, 4);
      const vx = now.height > cruise - 8 || Math.abs(way) < 8 ? clamp(way / 4, 8) : 0;
      const tilt = clamp(16 * (vx - now.vx), now.altitude < 3 ? 4 : 35);
      await hands.apply({ tilt, lift: Number(now.vy < vy) }, now);
    }
    const last = await flyOn(page, { act, every: 0.1 });
    await hands.release();
    expect(last).toMatchObject({ status: 'landed', done: [true, true, true] });
    expect([...prompts]).toContain('Refuelling…');
  });

  test('an errand left on a pad resumes there, laden, and its replay knows the goals', async ({
    page,
    site,
  }) => {
    await open(page, site, 'apollo14-5');
    await page.keyboard.press('KeyH');
    await flyOn(page, { every: 1, until: (now) => now.done[0] });
    await page.keyboard.press('KeyP');
    const left = await telemetry(page);
    await page.reload();
    await screen(page, 'pause').waitFor();
    expect(await telemetry(page)).toEqual(left);
    await button(page, 'Resume').click();
    expect(await flyOn(page, { every: 2 })).toMatchObject({ status: 'landed' });

    await awaitResult(page);
    await pressUnderMore(page, 'Watch');
    await screen(page, 'viewer').waitFor();
    for (const [position, done] of [
      ['200', [false, false]],
      ['700', [true, false]],
    ]) {
      await page.getByRole('slider').fill(position);
      expect((await play(page, 0.1)).done).toEqual(done);
    }
  });
});
