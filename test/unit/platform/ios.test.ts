// The game's real wiring against each of iOS's rules. The lost database is in storage/store.test.ts.

import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createFeedback } from '../../../src/game/feedback.ts';
import { text } from '../../../src/i18n/languages/en/index.ts';
import { createLocale } from '../../../src/i18n/locale.ts';
import { classic } from '../../../src/modes/classic.ts';
import { isInstalled } from '../../../src/platform/install.ts';
import { createWakeLock } from '../../../src/platform/wake-lock.ts';
import { createFlight } from '../../../src/sim/flight.ts';
import { createSettings } from '../../../src/storage/settings.ts';
import { localStoreOver } from '../storage/tabs.ts';
import { standInIphone } from './iphone.ts';

// What the sounds are made of is tested in a browser.
vi.mock('../../../src/audio/mixer.ts', () => ({
  QUIET: {},
  createMixer: () => ({ setVolume() {}, update() {}, play() {} }),
}));
vi.mock('../../../src/audio/music/player.ts', () => ({
  createMusic: () => ({ update() {}, key() {} }),
}));

let phone;
beforeEach(() => {
  vi.useFakeTimers();
  phone = standInIphone();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function openGame(chosen = {}) {
  const settings = createSettings(localStoreOver({}).local, chosen);
  const announced = [];
  const screens = { announce: (words) => announced.push(words) };
  const feedback = createFeedback(settings, screens, () => createLocale('en', text, 'metres'));
  const flight = createFlight(classic.missions[0].setup(1));
  return {
    settings,
    announced,
    /** A flight begins with a hold, which is no tap. */
    async fly() {
      feedback.setAwake(true);
      feedback.setActive(true);
      await phone.hold();
    },
    async sinkPast(height) {
      for (const altitude of [height + 0.1, height - 0.1]) {
        flight.telemetry = { ...flight.telemetry, altitude };
        feedback.updateSound(flight, { turn: 0, urgent: false, over: false });
      }
      await phone.settle();
    },
  };
}

describe('sound starts only in a tap', () => {
  it('so a silent tap in the menus lets the flight sound from its first hold', async () => {
    const game = openGame({ music: 0 });
    await phone.tap();
    expect(phone.isSounding()).toBe(false);
    await game.fly();
    expect(phone.isSounding()).toBe(true);
  });

  it('so a flight opened from a link sounds from its first tap', async () => {
    await openGame().fly();
    expect(phone.isSounding()).toBe(false);
    await phone.tap();
    expect(phone.isSounding()).toBe(true);
  });

  it('so a tap brings it back after a call', async () => {
    await openGame().fly();
    await phone.tap();
    await phone.interrupt();
    await phone.hold();
    expect(phone.isSounding()).toBe(false);
    await phone.tap();
    expect(phone.isSounding()).toBe(true);
  });
});

describe('speech is mute until it is asked for in a tap', () => {
  it('so a tap in the menus primes it, and heights are announced only until one is spoken', async () => {
    const game = openGame({ byEar: true });
    await phone.tap();
    await game.fly();
    await game.sinkPast(20);
    await game.sinkPast(10);
    expect([phone.spoken.at(0), phone.spoken.at(-1)]).toEqual(['20', '10']);
    expect(game.announced).toEqual(['20']);
  });

  it('so with no tap every height goes to the screen reader', async () => {
    const game = openGame({ byEar: true });
    await game.fly();
    await game.sinkPast(20);
    await game.sinkPast(10);
    expect(phone.spoken).toEqual([]);
    expect(game.announced).toEqual(expect.arrayContaining(['20', '10']));
  });
});

it('the silent switch mutes the game, except while landing by ear', async () => {
  const game = openGame();
  await phone.tap();
  await game.fly();
  phone.isSwitchedToSilent = true;
  expect(phone.isSounding()).toBe(false);
  game.settings.change({ byEar: true });
  expect(phone.isSounding()).toBe(true);
  game.settings.change({ byEar: false });
  expect(phone.isSounding()).toBe(false);
});

describe('the first wake lock needs a tap', () => {
  it('so it is asked for at each lift in flight until one is held', async () => {
    const keepAwake = createWakeLock();
    const held = [];
    for (const act of [
      phone.tap,
      () => keepAwake(true),
      phone.hold,
      phone.tap,
      phone.tap,
      phone.dropLocks,
      phone.hold,
      () => keepAwake(false),
    ]) {
      await act();
      await phone.settle();
      held.push(phone.locksHeld());
    }
    expect(held).toEqual([0, 0, 0, 1, 1, 0, 1, 0]);
  });

  it('and an installed app that has none plays on', async () => {
    vi.stubGlobal('navigator', {});
    createWakeLock()(true);
    await openGame().fly();
    await phone.tap();
    expect(phone.isSounding()).toBe(true);
  });
});

it.each([
  ['standalone', true],
  ['fullscreen', true],
  ['browser', false],
])('a page that matches only display-mode %s is installed: %s', (mode, installed) => {
  vi.stubGlobal('matchMedia', (query) => ({
    matches: query.split(/,\s*/).includes(`(display-mode: ${mode})`),
  }));
  expect(isInstalled()).toBe(installed);
});
