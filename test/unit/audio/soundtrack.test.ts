// When the music plays and Houston speaks, through the game's real wiring.

import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createFeedback } from '../../../src/game/feedback.ts';
import { moodOf } from '../../../src/game/soundtrack.ts';
import { text } from '../../../src/i18n/languages/en/index.ts';
import { createLocale } from '../../../src/i18n/locale.ts';
import { classic } from '../../../src/modes/classic.ts';
import { createFlight, logEvent } from '../../../src/sim/flight.ts';
import { createSettings } from '../../../src/storage/settings.ts';
import { standInIphone } from '../platform/iphone.ts';
import { localStoreOver } from '../storage/tabs.ts';
import { worldOf } from '../../../src/sim/forecast.ts';
import { box, hopper } from '../coach/hopper.ts';

// What the sounds are made of is tested in a browser.
const { mixer, music } = vi.hoisted(() => ({
  mixer: { setVolume: vi.fn(), update: vi.fn(), play: vi.fn(), duck: vi.fn() },
  music: { update: vi.fn(), celebrate: () => 10, key: () => 3 },
}));
vi.mock('../../../src/audio/mixer.ts', () => ({ QUIET: {}, createMixer: () => mixer }));
vi.mock('../../../src/audio/music/player.ts', () => ({ createMusic: () => music }));

let phone;
beforeEach(() => {
  vi.useFakeTimers();
  phone = standInIphone();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.clearAllMocks();
});

const wait = (seconds) => vi.advanceTimersByTimeAsync(1000 * seconds);
/** The place whose music can be heard, if any. */
function heard() {
  const [mood, volume] = music.update.mock.lastCall;
  return phone.isSounding() && volume > 0 ? mood.place : null;
}

async function openGame(chosen = {}, beforeFirstTap = (_feedback, _flight) => {}) {
  const settings = createSettings(localStoreOver({}).local, chosen);
  const feedback = createFeedback(settings, { announce() {} }, () =>
    createLocale('en', text, 'metres'),
  );
  const flight = createFlight(classic.missions[0].setup(1));
  const frame = () => feedback.updateSound(flight, { turn: 0, urgent: false, over: false });
  beforeFirstTap(feedback, flight);
  await phone.tap();
  return {
    settings,
    feedback,
    frame,
    async fly() {
      feedback.setInMenus(false);
      feedback.setAwake(true);
      feedback.setActive(true);
      feedback.onDraw({ region: 'hadley', terrain: flight.terrain }, flight.telemetry);
      frame();
      await wait(1);
    },
    async pause() {
      feedback.setActive(false);
      feedback.setAwake(false);
      await wait(2);
    },
    happen(name, time = 0) {
      flight.telemetry = { ...flight.telemetry, time };
      logEvent(flight, name);
      frame();
    },
    radio: (words) => feedback.radio({ alarm: null, line: words && { text: words } }),
  };
}

describe('the music', () => {
  it('plays in the menus after a tap, and leaves nothing running at rest', async () => {
    await openGame();
    await wait(10);
    expect(heard()).toBe('title');
    await wait(12);
    expect([phone.isSounding(), vi.getTimerCount()]).toEqual([false, 0]);
    await phone.tap();
    expect(heard()).toBe('title');
  });

  it("is the site's for as long as a flight moves, and the effects are in its key", async () => {
    const game = await openGame();
    await game.fly();
    await wait(60);
    expect(heard()).toBe('hadley');
    game.happen('landed');
    expect(mixer.play).toHaveBeenLastCalledWith('landed', 3);
  });

  it("opens with the site's, in a flight that began before the sound had loaded", async () => {
    await openGame({}, (feedback, { terrain, telemetry }) => {
      feedback.setInMenus(false);
      feedback.setActive(true);
      feedback.onDraw({ region: 'hadley', terrain }, telemetry);
    });
    const played = music.update.mock.calls.filter(([, volume]) => volume > 0);
    expect(new Set(played.map(([mood]) => mood.place))).toEqual(new Set(['hadley']));
  });

  it('stops at a pause, whatever is tapped but its own slider', async () => {
    const game = await openGame();
    await game.fly();
    await game.pause();
    await phone.tap();
    expect(phone.isSounding()).toBe(false);
    game.settings.change({ music: 0.5 });
    await wait(1);
    expect(heard()).toBe('hadley');
    mixer.update.mockClear();
    game.frame();
    expect(mixer.update, "the paused flight's engine").not.toHaveBeenCalled();
  });

  it('stops at once when the page is hidden', async () => {
    await openGame();
    phone.setHidden(true);
    await wait(0.2);
    expect([phone.isSounding(), vi.getTimerCount()]).toEqual([false, 0]);
  });

  it.each([{ byEar: true }, { music: 0 }, { muted: true }])('is off with %o', async (chosen) => {
    const game = await openGame(chosen);
    expect(phone.isSounding()).toBe(false);
    await game.fly();
    expect(heard()).toBeNull();
  });

  it('wakes the speaker for a star over a picture at rest, even with the music off', async () => {
    const game = await openGame({ music: 0 });
    game.feedback.reward(2);
    await wait(1);
    expect(mixer.play).toHaveBeenLastCalledWith('third-star', 3);
    await wait(1);
    expect(phone.isSounding()).toBe(false);
  });

  it('keeps the speaker on for the whole of a fanfare, even with the music off', async () => {
    const game = await openGame({ music: 0 });
    game.feedback.celebrate('fanfare');
    await wait(9);
    expect(phone.isSounding()).toBe(true);
    await wait(2);
    expect(phone.isSounding()).toBe(false);
  });
});

describe('the mood', () => {
  const scene = { region: 'hadley', terrain: { width: 1000, rocks: [] } };
  const mood = (now) => moodOf(scene, { tick: 1, vy: -1, x: 0, height: 0, ...now });

  it('tightens as the ground or the other craft nears', () => {
    expect([200, 25, 0].map((altitude) => mood({ altitude }).tension)).toEqual([0, 0.5, 1]);
    expect(mood({ altitude: 1e5, other: { x: 975, height: 0 } }).tension).toBe(0.5);
  });

  it('tightens under a roof too', () => {
    const cave = worldOf(createFlight(hopper({ terrain: { rocks: [box(0, 900, 229.6, 300)] } })));
    const now = { tick: 1, vy: 0, x: 400, height: 200, altitude: 200, angle: 0 };
    expect(moodOf(cave, now).tension).toBeCloseTo(0.5);
  });

  it.each([{ tick: 0 }, { resting: true }, { vy: 5 }])('is calm near the ground with %o', (now) => {
    expect(mood({ altitude: 1, ...now }).tension).toBe(0);
  });

  it("is orbit's until the approach", () => {
    expect([15_000, 2000].map((altitude) => mood({ altitude }).place)).toEqual(['orbit', 'hadley']);
  });
});

describe("Houston's voice", () => {
  it('answers when it is turned on', async () => {
    (await openGame({ byEar: true })).settings.change({ byEar: false, voice: true });
    expect(phone.spoken).toEqual([text.callouts.hello]);
  });

  it('says the latest radio line, with none waiting, and stops at a pause', async () => {
    const game = await openGame({ voice: true });
    await game.fly();
    for (const line of ['One', 'Two', 'Three', null]) game.radio(line);
    expect(phone.saying).toBe('Three');
    expect(mixer.duck).toHaveBeenCalled();
    await game.pause();
    game.radio('Four');
    expect(phone.saying).toBeNull();
  });

  it('calls low fuel and contact, once for a craft that bobs, and not over a crash', async () => {
    const game = await openGame({ voice: true });
    await game.fly();
    game.happen('low-level', 1);
    for (const time of [10, 12]) game.happen('contact-light', time);
    expect(phone.spoken).toEqual(['Low fuel.', 'Contact light.']);
    game.happen('crashed', 13);
    expect(phone.saying).toBeNull();
  });

  it('leaves the call-outs to the radio, in a flight that has one', async () => {
    const game = await openGame({ voice: true });
    await game.fly();
    game.radio('One');
    game.happen('contact-light');
    expect(phone.spoken).toEqual(['One']);
  });

  it.each([
    {},
    { voice: true, byEar: true },
    { voice: true, muted: true },
    { voice: true, volume: 0 },
  ])('says nothing with %o', async (chosen) => {
    const game = await openGame(chosen);
    await game.fly();
    game.happen('contact-light');
    game.radio('One');
    expect(phone.spoken).toEqual([]);
  });
});
