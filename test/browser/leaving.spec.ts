// Leaving a flight, by choice or not, and coming back to it.

import { board, expectToFly, fall, firstFrame, hold, play, test } from '../support/frames.ts';
import { expect, LANDSCAPE, telemetry } from '../support/game.ts';
import { thumbs } from '../support/hands.ts';
import { expectSound, strokesInAMoment, watchOutput } from '../support/output.ts';
import { expectInLogbook, pauseMenu, resume, setHidden } from '../support/phone.ts';

test.use({ ...LANDSCAPE, deviceScaleFactor: 0.25, serviceWorkers: 'block' });

/** Each holds full thrust and a turn to the right, and never lets go. */
const GRIPS = {
  async keys(page) {
    await page.keyboard.down('ArrowUp');
    await page.keyboard.down('ArrowRight');
  },
  async 'the stick and the lever'(page) {
    const hands = await thumbs(page);
    await hands.stick(1);
    await hands.lever(1);
  },
  async 'the mouse'(page) {
    await page.mouse.move(300, 250);
    await page.mouse.down();
    await page.mouse.move(500, 250);
  },
};

const loseFocus = (page) => page.evaluate(() => dispatchEvent(new Event('blur')));

async function switchApps(page) {
  await setHidden(page, true);
  await setHidden(page, false);
}

for (const [exit, leave, controls] of [
  ['losing the focus', loseFocus, 'keys'],
  ['losing the focus', loseFocus, 'the mouse'],
  ['an app switch', switchApps, 'the stick and the lever'],
] as const) {
  test(`${exit} pauses the flight and releases ${controls}`, async ({ page, site }) => {
    await board(page, site);
    await GRIPS[controls](page);
    const held = await play(page, 0.1);
    expect(held.throttle).toBeGreaterThan(0);
    expect(held.angle).toBeGreaterThan(0);

    await leave(page);
    expect(await play(page, 1)).toEqual(held);
    await resume(page);
    const released = await play(page, 2);
    expect(released.tick).toBeGreaterThan(held.tick);
    expect(released.throttle).toBe(0);
    expect(released.angle).toBeLessThanOrEqual(held.angle);
  });
}

test('Back pauses a flight each time, and leaves a paused one', async ({ page, site }) => {
  await page.goto(site.url);
  await page.getByRole('link', { name: /^Classic/ }).tap();
  await firstFrame(page);
  const back = () => page.evaluate(() => history.back());

  await expectToFly(page);
  await back();
  await resume(page);
  await expectToFly(page);
  await back();
  await expect(pauseMenu(page)).toBeVisible();
  await back();
  await expect(page.getByRole('heading', { name: 'Apollo 11' })).toBeVisible();
});

test('one press of Back leaves a finished flight', async ({ page, site }) => {
  await page.goto(site.url);
  await page.getByRole('link', { name: /^Classic/ }).tap();
  await firstFrame(page);
  await fall(page);
  await page.evaluate(() => history.back());
  await expect(page.getByRole('heading', { name: 'Apollo 11' })).toBeVisible();
});

test('a paused or hidden game draws nothing and plays no sound', async ({ page, site }) => {
  await page.addInitScript(watchOutput);
  await board(page, site);
  await expectToFly(page);

  for (const stop of [() => page.keyboard.press('KeyP'), () => setHidden(page, true)]) {
    await expectSound(page, 'running');
    expect(await strokesInAMoment(page)).toBeGreaterThan(0);
    await stop();
    await expectSound(page, 'suspended');
    expect(await strokesInAMoment(page)).toBe(0);
    await setHidden(page, false);
    await resume(page);
  }
  await expectSound(page, 'running');

  await page.goto(`${site.url}#/`);
  await expect(page.getByRole('heading', { name: 'Apollo 11' })).toBeVisible();
  await expectSound(page, 'running');
  expect(await strokesInAMoment(page)).toBeGreaterThan(0);
  await setHidden(page, true);
  await expectSound(page, 'suspended');
  expect(await strokesInAMoment(page), 'behind the title').toBe(0);
});

test('sound comes back after something else has taken the speaker', async ({ page, site }) => {
  await page.addInitScript(watchOutput);
  await board(page, site);
  await expectToFly(page);
  await expectSound(page, 'running');
  await page.evaluate(() => window.audio.suspend());
  await expectToFly(page);
  await expectSound(page, 'running');
});

async function beginLongFlight(page, site) {
  await board(page, site, 'eagle-low-gate');
  await hold(page, ['ArrowUp', 'ArrowRight'], 0.5);
  return play(page, 1);
}

async function expectToResume(page, left) {
  await expect(pauseMenu(page)).toBeVisible();
  expect(await play(page, 1)).toEqual(left);
  await resume(page);
  await expectToFly(page);
}

const resumeFromTitle = (page) => page.getByRole('button', { name: /^Resume Low gate/ }).tap();

test('a long flight survives its page being discarded', async ({ context, page, site }) => {
  const left = await beginLongFlight(page, site);
  await setHidden(page, true);
  // A discarded page gets no last word, so this one is not told that it is closing.
  await page.evaluate(() => (Storage.prototype.setItem = () => null));
  await page.close();

  const reopened = await context.newPage();
  await reopened.goto(site.url);
  await resumeFromTitle(reopened);
  await expectToResume(reopened, left);
});

test('a tab that is killed with no warning loses at most two seconds', async ({
  context,
  page,
  site,
}) => {
  await beginLongFlight(page, site);
  const { time } = await play(page, 6);
  await page.evaluate(() => (Storage.prototype.setItem = () => null));
  await page.close();

  const reopened = await context.newPage();
  await reopened.goto(`${site.url}#/resume`);
  await expect(pauseMenu(reopened)).toBeVisible();
  expect((await telemetry(reopened)).time).toBeGreaterThanOrEqual(time - 2.1);
});

test('a long flight survives a reload', async ({ page, site }) => {
  const left = await beginLongFlight(page, site);
  await page.reload();
  await expectToResume(page, left);
});

test('an unexpected error shows a way on and loses nothing', async ({ page, site, errors }) => {
  await board(page, site);
  await fall(page);
  await expectInLogbook(page, 1);
  await page.goto('about:blank');
  await beginLongFlight(page, site);
  await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const working = Object.getOwnPropertyDescriptor(prototype, 'fill');
    prototype.fill = () => {
      Object.defineProperty(prototype, 'fill', working);
      window.left = window.apollo11.telemetry();
      throw new Error('1202');
    };
  });
  await play(page, 0.5);
  await expect(page.getByRole('alert')).toContainText(/progress is safe.*1202/);
  expect(errors.splice(0)).toEqual([expect.stringContaining('1202')]);

  await page.getByRole('button', { name: 'Menu' }).tap();
  await resumeFromTitle(page);
  await expectToResume(page, await page.evaluate(() => window.left));
  await expectInLogbook(page, 1);
});

test('an unknown route, mission or seed says so, with a way to the title', async ({
  page,
  site,
}) => {
  for (const [route, message] of [
    ['nowhere', 'There is no page at “#/nowhere”.'],
    ['constructor', 'There is no page at “#/constructor”.'],
    ['fly/apollo13', 'There is no mission called “apollo13”.'],
    ['fly/%E0%A4%A', 'There is no mission called'],
    ['fly/classic?seed=-1', 'not “-1”'],
    ['fly/classic?seed=4294967296', 'not “4294967296”'],
    ['fly/daily?seed=<b>1</b>', 'not “<b>1</b>”'],
    ['resume', 'There is no flight to resume.'],
  ]) {
    await page.goto(`${site.url}#/${route}`);
    await expect(page.getByRole('alert')).toContainText(message);
    await page.getByRole('button', { name: 'Menu' }).tap();
    await expect(page.getByRole('heading', { name: 'Apollo 11' })).toBeVisible();
  }
});
