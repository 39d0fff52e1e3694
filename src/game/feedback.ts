// What the player hears and feels of the game. None of it is needed for the first picture, so this
// only takes the first tap's permission to make sound, and loads sound-director.ts to do the rest.

import type { Celebration } from '../audio/music/score.ts';
import { openContext, primeSpeech } from '../audio/unlock.ts';
import type { Radio } from '../hud/hud.ts';
import type { Locale } from '../i18n/locale.ts';
import type { Scene } from '../render/scene.ts';
import type { Flight } from '../sim/flight.ts';
import type { Telemetry } from '../sim/telemetry.ts';
import type { SettingsStore } from '../storage/settings.ts';
import type { Screens } from '../ui/screens.ts';

export interface Feedback {
  /** Call on every frame of a flight. */
  updateSound(flight: Flight, moment: { turn: number; urgent: boolean; over: boolean }): void;
  /** False while paused, or with no flight on screen. */
  setActive(active: boolean): void;
  /** False while the picture is at rest. An audio context costs power even when it is silent. */
  setAwake(awake: boolean): void;
  /** The music follows each picture that is drawn, unless a menu is open. */
  onDraw(scene: Scene, lander: Telemetry): void;
  /** False while a flight or a replay is on screen. */
  setInMenus(inMenus: boolean): void;
  /** Call whenever the radio is drawn, and with nothing in a flight that has none. */
  radio(radio: Radio | undefined): void;
  /** Plays on any screen. The three stars are 0 to 2, and wings are 3. */
  reward(place: number): void;
  /** Plays on any screen, in the music's key. The three last about 1, 2 and 10 seconds. */
  celebrate(name: Celebration): void;
}

export interface SoundDirector extends Feedback {
  onGesture(): void;
}

/** Opening the speaker is slow, so it waits until a new flight has been drawn. */
const AUDIO_DELAY_MS = 1200;

export function createFeedback(
  settings: SettingsStore,
  screens: Screens,
  locale: () => Locale,
): Feedback {
  let director: SoundDirector | undefined;
  let context: AudioContext | undefined;
  let isLoading = false;
  // What the director has to be told when it comes.
  let isActive = false;
  let isAwake = false;
  let isInMenus = true;
  let drawn: [Scene, Telemetry] | undefined;

  function load(): void {
    if (director || isLoading) return;
    isLoading = true;
    context ??= openContext();
    import('./sound-director.ts').then(
      ({ createSoundDirector }) => {
        director = createSoundDirector(context, settings, screens, locale);
        director.setInMenus(isInMenus);
        if (drawn) director.onDraw(...drawn);
        drawn = undefined;
        director.setAwake(isAwake);
        if (isActive) director.setActive(true);
      },
      // The game can be played in silence, and the next gesture tries again.
      () => {
        isLoading = false;
        context?.suspend().catch(() => {});
      },
    );
  }

  function onGesture(): void {
    if (director) return director.onGesture();
    load();
    context?.resume().catch(() => {});
    if (settings.current.byEar || settings.current.voice) primeSpeech();
  }
  for (const gesture of ['pointerdown', 'pointerup', 'touchend', 'click', 'keydown']) {
    addEventListener(gesture, onGesture, { capture: true });
  }

  return {
    setActive(active) {
      isActive = active;
      if (director) director.setActive(active);
      else if (active) setTimeout(load, AUDIO_DELAY_MS);
    },
    setAwake(awake) {
      isAwake = awake;
      director?.setAwake(awake);
    },
    setInMenus(inMenus) {
      isInMenus = inMenus;
      director?.setInMenus(inMenus);
    },
    onDraw(scene, lander) {
      if (director) director.onDraw(scene, lander);
      else drawn = [scene, lander];
    },
    updateSound: (flight, moment) => director?.updateSound(flight, moment),
    radio: (radio) => director?.radio(radio),
    reward: (place) => director?.reward(place),
    celebrate: (name) => director?.celebrate(name),
  };
}
