// Makes the README's pictures and the manifest's screenshots by playing the built game.
// Run it with `npm run pictures`.

import sharp from 'sharp';
import { play } from '../test/support/frames.ts';
import { briefing, expect, LANDSCAPE, PORTRAIT, sceneryPainted } from '../test/support/game.ts';
import { thumbs } from '../test/support/hands.ts';
import { flyOn, open, test } from '../test/support/player.ts';

const FLIGHT = 'apollo15-1';
const FRAME_MS = 100;
const GAP = 24;

const save = (picture, path) => sharp(picture).webp({ quality: 82 }).toFile(path);
const clamp = (value, most) => Math.min(most, Math.max(-most, value));

/** Falls fast and brakes late, which earns the stars and is worth watching. */
function briskly({ targetX }, now) {
  const wantedVx = clamp((targetX - now.x) * 0.22, 7);
  const wantedVy = -Math.min(0.7 + now.altitude * 0.3, Math.sqrt(0.5 + now.altitude * 0.55));
  return {
    tilt: clamp((wantedVx - now.vx) * 14, now.altitude < 2 ? 4 : 25),
    lift: Math.min(1, Math.max(0.05, 0.6 + (wantedVy - now.vy) * 0.7)),
  };
}

/** Moves the game and the page's own animations on together, however long a screenshot takes. */
async function advance(page, ms) {
  await play(page, ms / 1000);
  await page.evaluate((step) => {
    // The tests' browser blocks the offline install, and the game says so.
    document.querySelector('#notices').replaceChildren();
    for (const animation of document.querySelector('main').getAnimations({ subtree: true })) {
      animation.pause();
      animation.currentTime += step;
    }
  }, ms);
}

async function still(page, afterMs = 0) {
  await advance(page, afterMs);
  await sceneryPainted(page);
  await advance(page, FRAME_MS);
  return page.screenshot();
}

/** Lands by touch, and calls `watch` at every frame. Gives a picture of the last metres. */
async function land(page, site, watch = async (_now) => {}) {
  await open(page, site, FLIGHT);
  await sceneryPainted(page);
  const [hands, world] = [await thumbs(page), await briefing(page)];
  let picture;
  async function act(now) {
    await hands.apply(briskly(world, now), now);
    if (now.altitude < 5) picture ??= await still(page);
    await watch(now);
  }
  expect((await flyOn(page, { act, every: FRAME_MS / 1000 })).status).toBe('landed');
  await hands.release();
  return picture;
}

test.describe('sideways', () => {
  test.use(LANDSCAPE);

  test('the landing, still and moving', async ({ page, site }) => {
    const frames = [];
    const film = async () => frames.push(await page.screenshot({ scale: 'css' }));
    const picture = await land(page, site, async (now) => now.altitude < 28 && (await film()));
    await save(picture, 'public/screenshots/wide.webp');

    await page.locator('.result').waitFor();
    for (let ms = 0; ms < 7000; ms += FRAME_MS) await advance(page, FRAME_MS).then(film);
    await sharp(frames, { join: { animated: true } })
      .webp({ quality: 65, delay: frames.map(() => FRAME_MS), loop: 0 })
      .toFile('docs/pictures/landing.webp');
  });
});

test.describe('a link’s preview', () => {
  test.use({ viewport: { width: 1200, height: 630 }, reducedMotion: 'reduce' });

  test('the title', async ({ page, site }) => {
    await page.goto(site.url);
    await page.locator('.title').waitFor();
    const picture = await still(page, 1000);
    await sharp(picture).jpeg({ quality: 80 }).toFile('public/screenshots/preview.jpg');
  });
});

test.describe('upright', () => {
  test.use(PORTRAIT);

  test('four screens', async ({ page, site }) => {
    async function visit(route, shows) {
      await page.goto(`${site.url}#/${route}`);
      await page.locator(shows).first().waitFor();
      return still(page, 8000);
    }

    const title = await visit('', '.title');
    const landing = await land(page, site);
    await save(landing, 'public/screenshots/narrow.webp');
    await page.locator('.result').waitFor();
    await advance(page, 4000);
    const screens = [title, landing, await still(page, 4000), await visit('missions', '.moon')];

    const row = await sharp(screens, { join: { across: 4, shim: GAP, background: '#30323a' } })
      .png()
      .toBuffer();
    await save(await sharp(row).resize({ width: 1600 }).toBuffer(), 'docs/pictures/phone.webp');
  });
});
