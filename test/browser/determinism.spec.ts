// The same presses make the same flight, whatever the display, and Node agrees.

import { readFile } from 'node:fs/promises';
import { parseRecording } from '../../src/replay/parse-file.ts';
import { resimulate } from '../../src/replay/resimulate.ts';
import { hashFlight } from '../../src/sim/hash.ts';
import { board, fall, hold, play, test } from '../support/frames.ts';
import { expect } from '../support/game.ts';
import { flightCanvas } from '../support/phone.ts';
import { openMore } from '../support/result.ts';

/** Keys, and sixths of a second: a whole number of frames at every rate below. */
const PRESSES = [
  [['ArrowUp'], 3],
  [['ArrowUp', 'ArrowRight'], 1],
  [['ArrowUp'], 2],
  [['ArrowLeft'], 2],
  [['ArrowUp', 'ArrowDown'], 1],
];
const WIDE = { width: 844, height: 390 };
const TALL = { width: 390, height: 844 };

async function flyThePresses(page, site, { hertz, size, turnedTo = size }) {
  await page.goto('about:blank');
  await page.setViewportSize(size);
  await board(page, site);
  for (const [index, [keys, sixths]] of PRESSES.entries()) {
    await hold(page, keys, sixths / 6, hertz);
    if (index === 1) await page.setViewportSize(turnedTo);
  }
  expect((await play(page, 0)).tick, `steps in 1.5 s at ${hertz} Hz`).toBe(90);
  await expect.poll(() => flightCanvas(page)).toMatchObject(turnedTo);
  await fall(page);

  await openMore(page);
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save file' }).press('Enter');
  return parseRecording(await readFile(await (await download).path()));
}

test.use({ deviceScaleFactor: 0.25, serviceWorkers: 'block' });

test('one hash at 30, 60 and 144 Hz, at any size, turned, and in Node', async ({ page, site }) => {
  const first = await flyThePresses(page, site, { hertz: 60, size: WIDE });
  expect(first.commands.some(({ turn }) => turn > 0)).toBe(true);
  expect(hashFlight(resimulate(first).flight)).toBe(first.result.hash);

  for (const display of [
    { hertz: 30, size: { width: 1440, height: 900 } },
    { hertz: 144, size: { width: 320, height: 568 } },
    { hertz: 120, size: TALL, turnedTo: WIDE },
  ]) {
    const { commands, result } = await flyThePresses(page, site, display);
    expect(commands, JSON.stringify(display)).toEqual(first.commands);
    expect(result.hash, JSON.stringify(display)).toBe(first.result.hash);
  }
});
