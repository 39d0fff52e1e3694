// The sound module by itself in a blank page: rendered offline and measured, then live.

import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { expect, test, type Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import type * as Studio from './audio-studio.ts';

declare const studio: typeof Studio;
/** Every AudioContext that the page has made. */
declare const contexts: AudioContext[];
/** The peak of what the live context is playing. */
declare function liveLevel(): number;
declare const sound: ReturnType<typeof Studio.createSound>;

/** Under the last bit of 16-bit audio. */
const SILENCE = 2 ** -16;
let script = '';

test.beforeAll(async () => {
  const entry = fileURLToPath(new URL('audio-studio.ts', import.meta.url));
  const [bundle] = (await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, lib: { entry, name: 'studio', formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  script = bundle!.output[0].code;
});

test.beforeEach(({ page }) => page.addScriptTag({ content: script }));

const record = (page: Page, take: Studio.Take) => page.evaluate((one) => studio.record(one), take);
const everyEffect = (page: Page) =>
  page.evaluate(() => Object.keys(studio.EFFECTS) as (keyof typeof studio.EFFECTS)[]);

test('sound is silent at idle, when muted, and again once everything has stopped', async ({
  page,
}) => {
  const ear = { sink: 2, lean: 2, overPad: true } as const;
  const state = { throttle: 1, turn: 1, ear, rush: { speed: 1, dust: 1 } };
  const effects = await everyEffect(page);
  expect((await record(page, {})).peak).toBe(0);
  expect((await record(page, { state, effects, volume: 0 })).peak).toBe(0);
  const afterwards = await record(page, { state, effects, seconds: 5, cutAt: 1, from: 4 });
  expect(afterwards.peak).toBeLessThan(SILENCE);
});

test('the engine rises with the throttle, even on a speaker with no bass', async ({ page }) => {
  for (const phone of [false, true]) {
    let quieter = 0.002;
    for (const throttle of [0.1, 0.25, 0.5, 0.82, 1]) {
      const { rms } = await record(page, { state: { throttle }, phone });
      expect(rms).toBeGreaterThan(quieter * 1.1);
      quieter = rms;
    }
  }
});

test('speed and dust are heard over the engine, even on a speaker with no bass', async ({
  page,
}) => {
  let quieter = 0;
  for (const rush of [
    undefined,
    { speed: 0.5, dust: 0 },
    { speed: 1, dust: 0 },
    { speed: 1, dust: 1 },
  ]) {
    const { rms } = await record(page, { state: { throttle: 0.6, rush }, phone: true });
    expect(rms).toBeGreaterThan(quieter * 1.05);
    quieter = rms;
  }
});

test('nothing clips, even with every effect three times over at full volume', async ({ page }) => {
  const once = await everyEffect(page);
  for (const ear of [null, { sink: 2, lean: -2, overPad: true } as const]) {
    const state = { throttle: 1, turn: -1, warning: 'alarm', ear } as const;
    const { peak } = await record(page, { state, effects: [...once, ...once, ...once] });
    expect(peak).toBeGreaterThan(0.8);
    expect(peak).toBeLessThan(1);
  }
});

test('every effect, warning and thruster carries on a speaker with no bass', async ({ page }) => {
  const takes: Studio.Take[] = [
    ...(await everyEffect(page)).map((effect) => ({ effects: [effect] })),
    { state: { warning: 'caution' } },
    { state: { warning: 'alarm' } },
    { state: { turn: 1 } },
  ];
  for (const take of takes) {
    const { peak } = await record(page, { ...take, seconds: 1, phone: true });
    expect(peak, JSON.stringify(take)).toBeGreaterThan(0.04);
  }
});

test('the tone for landing by ear rises with each step of sink', async ({ page }) => {
  let lower = 200;
  for (const sink of [-2, -1, 0, 1, 2] as const) {
    const state = { ear: { sink, lean: 0, overPad: false } };
    const { pitch } = (await record(page, { state, from: 1 })).left;
    expect(pitch).toBeGreaterThan(lower * 1.1);
    lower = pitch;
  }
});

test('pips come from the side to turn to, and differ in pitch for one speaker', async ({
  page,
}) => {
  const pips = (lean) => record(page, { state: { ear: { sink: 0, lean, overPad: false } } });
  const [toLeft, toRight] = [await pips(-2), await pips(2)];
  expect(toLeft.left.peak).toBeGreaterThan(toLeft.right.peak * 1.5);
  expect(toRight.right.peak).toBeGreaterThan(toRight.left.peak * 1.5);
  expect(toRight.right.pitch).toBeGreaterThan(toLeft.left.pitch * 1.5);
});

test.describe('music', () => {
  async function perform(page: Page, performance: Studio.Performance, file?: string) {
    const asked = { ...performance, asFile: Boolean(file) };
    const { levels, wav } = await page.evaluate((one) => studio.perform(one), asked);
    if (file) await writeFile(test.info().outputPath(file), wav, 'base64');
    /** The levels from one second to another. */
    return (from = 0, to = levels.length) => {
      const part = levels.slice(from, to);
      const rms = Math.hypot(...part.map((each) => each.rms)) / Math.sqrt(part.length);
      return { peak: Math.max(...part.map((each) => each.peak)), rms };
    };
  }

  test('of a whole game never clips, resolves at a landing, and falls away at a crash', async ({
    page,
  }) => {
    const cues: Studio.Performance['cues'] = {
      30: { place: 'classic' },
      36: { tension: 0.3 },
      40: { tension: 0.6, state: { throttle: 0.8 } },
      44: { tension: 0.9 },
      48: { status: 'landed', effect: 'landed', state: {} },
      58: { status: 'flying', tension: 0.6 },
      65: { status: 'crashed' },
      73: { celebrate: 'medal' },
      76: { celebrate: 'patch' },
      82: { celebrate: 'fanfare' },
      96: { place: 'orbit', status: 'flying', tension: 0 },
      104: { volume: 0 },
    };
    const heard = await perform(page, { cues, seconds: 108 }, 'music.wav');
    expect(heard().peak, 'under the knee of the limiter').toBeLessThan(0.6);
    expect(heard(50, 52).rms, 'the last chord').toBeGreaterThan(0.01);
    expect(heard(68, 69).rms, 'the fall').toBeLessThan(heard(61, 65).rms / 5);
    for (const second of [57, 72, 95, 107])
      expect(heard(second, second + 1).peak, `second ${second}`).toBeLessThan(SILENCE);
    for (const second of [73, 76, 82])
      expect(heard(second, second + 1).peak, `second ${second}`).toBeGreaterThan(0.08);
  });

  test('of every place carries on a phone, and sits well under the warnings', async ({ page }) => {
    const beep = await record(page, { state: { warning: 'caution' }, seconds: 1, phone: true });
    for (const place of await page.evaluate(() => Object.keys(studio.THEMES))) {
      const cues = { 0: { place, tension: 1 }, 4: { state: { warning: 'caution' } } } as const;
      const heard = await perform(page, { cues, seconds: 8, phone: true, musicOnly: true });
      expect(heard(0, 4).rms, place).toBeGreaterThan(0.015);
      expect(heard(0, 4).rms, place).toBeLessThan(beep.peak / 3);
      expect(heard(5).peak, `${place}, 10 dB under a warning`).toBeLessThan(beep.peak / 3.16);
    }
  });

  test('is silent at a volume of 0, where a medal is still heard', async ({ page }) => {
    const cues = { 0: { volume: 0 }, 2: { celebrate: 'medal' } } as const;
    const heard = await perform(page, { cues, seconds: 3, phone: true });
    expect(heard(0, 2).peak).toBe(0);
    expect(heard(2).peak).toBeGreaterThan(0.08);
  });
});

test.describe('live sound', () => {
  const expectStates = (page: Page, states: string[]) =>
    expect.poll(() => page.evaluate(() => contexts.map(({ state }) => state))).toEqual(states);

  test.beforeEach(async ({ page }) => {
    await page.mouse.click(10, 10);
    await page.evaluate(() => {
      class WatchedContext extends AudioContext {
        constructor() {
          super();
          contexts.push(this);
          const meter = new AnalyserNode(this);
          meter.connect(this.destination);
          Object.defineProperty(this, 'destination', { value: meter });
          const samples = new Float32Array(meter.fftSize);
          const liveLevel = () => {
            meter.getFloatTimeDomainData(samples);
            return Math.max(...samples);
          };
          Object.assign(window, { liveLevel });
        }
      }
      Object.assign(window, { contexts: [], AudioContext: WatchedContext });
      Object.assign(window, { sound: studio.createSound() });
      sound.unlock();
    });
    await expectStates(page, ['running']);
  });

  test('is suspended while paused, whatever gestures come, and returns after', async ({ page }) => {
    await page.evaluate(() => {
      sound.setActive(false);
      sound.unlock();
    });
    await expectStates(page, ['suspended']);
    await page.evaluate(() => sound.setActive(true));
    await expectStates(page, ['running']);
  });

  test('leaves no engine burning in the menus after a paused flight is left', async ({ page }) => {
    const level = () => page.evaluate(() => liveLevel());
    await page.evaluate(() => sound.update({ throttle: 1, turn: 0, warning: 'none', ear: null }));
    await expect.poll(level).toBeGreaterThan(0.1);
    await page.evaluate(() => sound.setActive(false));
    await expectStates(page, ['suspended']);
    await page.evaluate(() => sound.setActive(true));
    const resumedAt = await page.evaluate(() => contexts[0]!.currentTime);
    await page.waitForFunction((time) => contexts[0]!.currentTime > time + 0.5, resumedAt);
    expect(await level()).toBeLessThan(0.001);
  });

  test('returns after the system has suspended or closed it', async ({ page }) => {
    await page.evaluate(() => contexts[0]!.suspend());
    await expectStates(page, ['running']);
    await page.evaluate(() => contexts[0]!.close().then(() => sound.unlock()));
    await expectStates(page, ['closed', 'running']);
  });

  test('schedules nothing while the controls are steady', async ({ page }) => {
    const scheduled = await page.evaluate(() => {
      const ear = { sink: 0, lean: 0, overPad: false } as const;
      let count = 0;
      AudioParam.prototype.setTargetAtTime = function () {
        count++;
        return this;
      };
      return [1, 600].map((frames) => {
        count = 0;
        for (let frame = 0; frame < frames; frame++) {
          sound.update({ throttle: 0.75 + (frame % 2) / 1000, turn: 0, warning: 'none', ear });
        }
        return count > 0;
      });
    });
    expect(scheduled).toEqual([true, false]);
  });
});
