// What the player hears and feels of a flight: sound, haptics, and the tones for landing by ear.

import { vibrate, type HapticEffect } from '../audio/haptics.ts';
import { QUIET } from '../audio/mixer.ts';
import { createSound, ignoreSilentSwitch, type Effect } from '../audio/sound.ts';
import { createSpeech } from '../audio/speech.ts';
import type { Locale } from '../i18n/locale.ts';
import { createEar, heightCallout } from '../pilot/ear.ts';
import { briefingOf, type Flight } from '../sim/flight.ts';
import type { FlightEvent, Telemetry } from '../sim/telemetry.ts';
import { isWreck } from '../sim/verdict.ts';
import type { SettingsStore } from '../storage/settings.ts';
import type { Screens } from '../ui/screens.ts';

export interface Feedback {
  /** Call on every frame of a flight. */
  follow(flight: Flight, moment: { turn: number; urgent: boolean; over: boolean }): void;
  /** False while paused, or with no flight on screen. */
  setActive(active: boolean): void;
  /** False while the picture is at rest. An audio context costs power even when it is silent. */
  setAwake: (awake: boolean) => void;
  play(effect: Effect): void;
  /** The three stars are 0 to 2, and wings are 3. */
  reward(place: number): void;
}

/** Below this, a warning is an alarm. */
const ALARM_ALTITUDE = 15;
const MOST_NEW_EVENTS = 8;
const REWARDS: Effect[] = ['first-star', 'second-star', 'third-star', 'wings'];
/** Opening the speaker is slow, so it waits until a new flight has been drawn. */
const AUDIO_DELAY_MS = 1200;

export function createFeedback(
  settings: SettingsStore,
  screens: Screens,
  locale: () => Locale,
): Feedback {
  const sound = createSound();
  const speech = createSpeech();
  let isActive = false;
  let isAwake = false;
  let following: {
    flight: Flight;
    ear: ReturnType<typeof createEar>;
    before: Telemetry;
    touchdown: Telemetry | null;
    heard: Set<FlightEvent>;
  } | null = null;

  function setActive(active: boolean): void {
    isActive = active;
    sound.update(QUIET);
    sound.setActive(active && isAwake);
    if (active) setTimeout(() => sound.prepare(), AUDIO_DELAY_MS);
    else speech.stop();
  }

  function react({ name, reason }: FlightEvent): void {
    if (name === 'gate' || name === 'load' || name === 'unload') feel('reward', name);
    else if (name === 'bounce') feel('contact', 'contact');
    else if (name === 'pad' || name === 'refuel') sound.play(name);
    else if (name === 'crashed' && isWreck(reason)) feel('crash', 'crash');
    else if (name === 'landed') sound.play('landed');
    else if (name === 'low-level' || name === 'fuel-out') sound.play('low-fuel');
    else if (name === 'crashed') sound.play('radio');
  }

  function feel(jolt: HapticEffect, effect?: Effect): void {
    if (settings.current.haptics) vibrate(jolt);
    if (effect) sound.play(effect);
  }

  function callHeight(before: Telemetry, now: Telemetry): void {
    const { format, language } = locale();
    const { number, toLengthUnit } = format;
    const height = heightCallout(toLengthUnit(before.altitude), toLengthUnit(now.altitude));
    if (height === null) return;
    if (settings.current.muted || !speech.speak(number(height), language))
      screens.announce(number(height));
  }

  setActive(false);
  settings.watch(({ muted, volume, byEar }) => {
    sound.setVolume(muted ? 0 : volume);
    ignoreSilentSwitch(byEar);
  });
  function onGesture(): void {
    sound.unlock();
    if (settings.current.byEar) speech.prime();
  }
  for (const gesture of ['pointerdown', 'pointerup', 'touchend', 'click', 'keydown']) {
    addEventListener(gesture, onGesture, { capture: true });
  }

  return {
    setActive,
    setAwake(awake) {
      isAwake = awake;
      sound.setActive(isActive && awake);
    },
    play: (effect) => sound.play(effect),
    reward: (place) => feel('reward', REWARDS[place]),
    follow(flight, { turn, urgent, over }) {
      const now = flight.telemetry;
      if (following?.flight !== flight) {
        const ear = createEar(briefingOf(flight));
        following = {
          flight,
          ear,
          before: { ...now, throttle: 0 },
          touchdown: flight.touchdown,
          heard: new Set(flight.events),
        };
      }
      const { before, ear, touchdown, heard } = following;
      // A landing that is square with its pad can be over between two frames.
      const hasTouched = flight.touchdown
        ? !touchdown
        : now.resting && !before.resting && !touchdown;
      if (hasTouched && now.tick > before.tick) feel('contact', 'contact');
      for (const event of flight.events.slice(-MOST_NEW_EVENTS)) {
        if (!heard.has(event)) react(event);
        heard.add(event);
      }
      if (before.throttle === 0 && now.throttle > 0) feel('ignition');
      if (settings.current.byEar) callHeight(before, now);
      following.before = now;
      following.touchdown = flight.touchdown;

      const warning = !urgent ? 'none' : now.altitude < ALARM_ALTITUDE ? 'alarm' : 'caution';
      const tones = settings.current.byEar ? ear(now) : null;
      const jets = turn || (now.push ?? 0) || (now.side ?? 0);
      sound.update(over ? QUIET : { throttle: now.throttle, turn: jets, warning, ear: tones });
    },
  };
}
