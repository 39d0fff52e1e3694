// Flights out of the game and back in: files, links, the viewer and the command line.

import { execFileSync } from 'node:child_process';
import { play } from '../support/frames.ts';
import { briefing, expect } from '../support/game.ts';
import { plan, thumbs } from '../support/hands.ts';
import { awaitResult, button, DROP, flyOn, land, letFly, open, PHONE } from '../support/player.ts';
import {
  dropFile,
  pickFile,
  prompt,
  report,
  saveRecording,
  sharedLink,
  test,
} from '../support/player.ts';

test.use(PHONE);

const MARKUP = '<img src=x onerror=alert(1)>';

function verify(fileOrLink) {
  const command = ['dist-node/apollo11.js', 'verify', fileOrLink, '--json'];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8' }));
}

test('a restless touch flight makes a short link, and verifies with one hash', async ({
  page,
  site,
}) => {
  await open(page, site, 'classic?seed=1');
  const [hands, world] = [await thumbs(page), await briefing(page)];
  // Both thumbs move ten times a second, and neither ever settles.
  const waver = (time, pace) => Math.sin(pace * time) + Math.sin(2.7 * pace * time) / 2;
  let now = await play(page, 0);
  while (now.status === 'flying') {
    // It dawdles at first, to be aloft for the half minute that the link must hold.
    const { tilt, lift } = now.time < 7 ? { tilt: -4 * now.vx, lift: 0.5 } : plan(world, now);
    const wavering = {
      tilt: tilt + 3 * waver(now.time, 5),
      lift: lift + 0.08 * waver(now.time, 7),
    };
    await hands.apply(wavering, now);
    now = await play(page, 0.1);
  }
  await hands.release();
  await awaitResult(page);

  const address = await sharedLink(page);
  report(
    `A touch flight of ${now.time.toFixed(1)} s makes a link of ${address.length} characters.`,
  );
  expect(now.time).toBeGreaterThan(30);
  expect(address.length).toBeLessThanOrEqual(2000);

  const { path, text } = await saveRecording(page);
  const { hash } = JSON.parse(text).result;
  const expected = { verified: true, hash, final: now, custom: false, assisted: false };
  expect(hash).toMatch(/^[\da-f]{8,}$/);
  expect(verify(path)).toMatchObject(expected);
  expect(verify(address)).toMatchObject(expected);
});

test('a picked or dropped file plays, pauses, scrubs and speeds up', async ({ page, site }) => {
  await open(page, site, 'classic?set=gravity=1');
  const last = await letFly(page);
  await expect(page.locator('.tag')).toHaveText(['Custom']);
  const { text } = await saveRecording(page);

  await page.goto(`${site.url}#/flights`);
  await pickFile(page, 'Open a recording', text);
  await expect(page.locator('.outcome')).toContainText('Custom');
  const { time } = await play(page, 1);
  expect(time).toBeGreaterThan(0.8);
  await button(page, 'Pause').tap();
  expect((await play(page, 1)).time).toBeCloseTo(time);

  await page.getByRole('slider').fill('500');
  expect((await play(page, 1)).time).toBeCloseTo(last.time / 2);
  await button(page, 'Speed 1×').tap();
  await button(page, 'Play').tap();
  expect((await play(page, 1.1)).time).toBeCloseTo(last.time / 2 + 2);
  expect(await play(page, 17)).toMatchObject({ status: 'crashed', tick: last.tick });
  await button(page, 'Play').tap();
  expect((await play(page, 0)).time).toBe(0);

  await button(page, 'Pause').press('End');
  expect((await play(page, 0)).tick).toBe(last.tick);
  await button(page, 'Play').press('Home');
  expect((await play(page, 0)).time).toBe(0);

  await page.goto(site.url);
  await page.locator('.title').waitFor();
  await dropFile(page, text);
  await expect(page.locator('.outcome')).toContainText('Custom');
});

test('a bad file, link or address gets its message, as plain text', async ({ page, site }) => {
  await open(page, site, DROP);
  await letFly(page);
  const address = await sharedLink(page);
  const { text } = await saveRecording(page);
  const changed = (fields) => JSON.stringify({ ...JSON.parse(text), ...fields });
  await page.goto(site.url);
  await page.locator('.title').waitFor();
  async function expectRefusal(words) {
    await expect(page.getByRole('alert')).toContainText(words);
    await expect(page.locator('#screen img')).toHaveCount(0);
    await button(page, 'Menu').tap();
    await page.locator('.title').waitFor();
  }

  for (const [contents, words] of [
    ['', 'nothing in it'],
    [text.slice(0, 500), 'cut short'],
    [MARKUP, 'not the kind'],
    [changed({ version: 99 }), 'newer version'],
    ['['.repeat(5000), 'nested'],
    [changed({ setup: { ...JSON.parse(text).setup, [MARKUP]: 1 } }), MARKUP],
  ]) {
    await dropFile(page, contents);
    await expectRefusal(words);
  }

  for (const [bad, words] of [
    [`${site.url}#/replay/`, 'nothing in it'],
    [address.slice(0, -20), 'cut short'],
    [address.replace('/replay/', '/race/').slice(0, -20), 'cut short'],
    [address.replace('/v1-', '/v9-'), 'newer version'],
    [`${site.url}#/replay/${MARKUP}`, 'not the kind'],
    [`${site.url}#/${MARKUP}`, 'no page'],
    [`${site.url}#/fly/${MARKUP}`, 'no mission'],
    [`${site.url}#/fly/classic?seed=${MARKUP}`, MARKUP],
    [`${site.url}#/fly/classic?ghost=${MARKUP}`, MARKUP],
    [`${site.url}#/fly/classic?set=${MARKUP}`, MARKUP],
    [`${site.url}#/fly/classic?set=gravity=-1`, 'gravity'],
    [`${site.url}#/resume`, 'no flight to resume'],
  ]) {
    await page.goto(bad);
    await expectRefusal(words);
  }

  await page.goto(`${address}.`);
  await expect(page.locator('.outcome')).toContainText('Custom');
});

test('the autopilot takes over and hands back, and the flight is assisted', async ({
  page,
  site,
}) => {
  await open(page, site, 'school-both');
  const hands = await thumbs(page);
  // A stick that is held through the handover neither takes over nor masks the lever.
  await hands.stick(0.2);
  await hands.lever(0.5);
  await play(page, 0.3);
  await hands.liftLever();
  await page.keyboard.press('KeyH');
  const handedOver = await flyOn(page, { until: (now) => now.altitude < 12, every: 1 });
  expect(handedOver.fuel).toBeLessThan(100);
  await expect(prompt(page)).toContainText('Autopilot');

  await hands.lever(1);
  expect((await play(page, 1)).throttle).toBe(1);
  await expect(button(page, 'Auto')).toHaveAttribute('aria-pressed', 'false');
  await land(page, hands);
  await expect(page.locator('.tag')).toHaveText(['Assisted']);
  expect(verify(await sharedLink(page))).toMatchObject({ assisted: true, status: 'landed' });
});
