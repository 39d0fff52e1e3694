// Turns what happens in the game into sound, music, voices, haptics, and the tones for landing by ear.

import type { Rush } from '../audio/continuous.ts';
import { vibrate, type HapticEffect } from '../audio/haptics.ts';
import { QUIET } from '../audio/mixer.ts';
import { createSound, ignoreSilentSwitch, type Effect } from '../audio/sound.ts';
import { createSpeech } from '../audio/speech.ts';
import { latestFailure } from '../coach/cue.ts';
import { FAST, headroomOf, isSprint } from '../coach/obstacles.ts';
import type { Locale } from '../i18n/locale.ts';
import { createEar, heightCallout } from '../pilot/ear.ts';
import { briefingOf, type Flight } from '../sim/flight.ts';
import { clamp, magnitude } from '../sim/maths.ts';
import type { FlightEvent, Telemetry } from '../sim/telemetry.ts';
import { isWreck } from '../sim/verdict.ts';
import type { SettingsStore } from '../storage/settings.ts';
import type { Screens } from '../ui/screens.ts';
import type { SoundDirector } from './feedback.ts';
import { createHouston, hasVoice } from './houston.ts';
import { createSoundtrack, moodOf } from './soundtrack.ts';

/** Below this, a warning is an alarm. */
const ALARM_ALTITUDE = 15;
/** Speed sounds no faster above this, and the blast raises no dust from further than this. */
const TOP_SPEED = 24;
const DUST_REACH = 25;
const MOST_NEW_EVENTS = 8;
const REWARDS: Effect[] = ['first-star', 'second-star', 'third-star', 'wings'];
const REWARD_SECONDS = 1.5;

export function createSoundDirector(
  context: AudioContext | undefined,
  settings: SettingsStore,
  screens: Screens,
  locale: () => Locale,
): SoundDirector {
  const sound = createSound(context);
  const speech = createSpeech();
  let isActive = false;
  let isAwake = false;
  let isInMenus = true;
  let hasMusic = false;
  let following: {
    flight: Flight;
    ear: ReturnType<typeof createEar>;
    before: Telemetry;
    touchdown: Telemetry | null;
    heard: Set<FlightEvent>;
  } | null = null;

  const houston = createHouston(sound, speech, settings, locale);
  const soundtrack = createSoundtrack(sound, settings, (isSounding) => {
    hasMusic = isSounding;
    wakeSpeaker();
  });

  function wakeSpeaker(): void {
    sound.setActive((isActive && isAwake) || hasMusic);
  }

  function setActive(active: boolean): void {
    isActive = active;
    sound.update(QUIET);
    soundtrack.linger(active);
    wakeSpeaker();
    if (!active) speech.stop();
  }

  function react(event: FlightEvent): void {
    const { name, reason } = event;
    houston.react(event);
    if (name === 'gate' || name === 'load' || name === 'unload') feel('reward', name);
    else if (name === 'failure') raiseAlarm(event);
    else if (name === 'bounce') feel('contact', 'contact');
    else if (name === 'pad' || name === 'refuel') sound.play(name);
    else if (name === 'crashed' && isWreck(reason)) feel('crash', 'crash');
    else if (name === 'landed') sound.play('landed');
    else if (name === 'low-level' || name === 'fuel-out') sound.play('low-fuel');
    else if (name === 'crashed') sound.play('radio');
  }

  function raiseAlarm(event: FlightEvent): void {
    feel('failure', 'failure');
    const failed = latestFailure(event);
    const { byEar, muted } = settings.current;
    // Houston is off while landing by ear. A screen reader has the words from the display.
    if (failed && byEar && !muted)
      speech.speak(locale().text.failures[failed].alarm, locale().language);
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

  return {
    onGesture() {
      sound.unlock();
      if (isInMenus || isActive) soundtrack.linger();
      if (settings.current.byEar || hasVoice(settings.current)) speech.prime();
    },
    setActive,
    setAwake(awake) {
      isAwake = awake;
      soundtrack.setMoving(awake);
      wakeSpeaker();
    },
    onDraw(scene, lander) {
      if (!isInMenus) soundtrack.setMood(moodOf(scene, lander));
    },
    setInMenus(inMenus) {
      isInMenus = inMenus;
      if (!inMenus) return;
      soundtrack.linger();
      soundtrack.setMood(null);
    },
    radio: (radio) => houston.updateRadio(radio, isActive),
    celebrate(name) {
      feel('reward');
      soundtrack.celebrate(name);
    },
    reward(place) {
      soundtrack.keepSpeakerOn(REWARD_SECONDS);
      feel('reward', REWARDS[place]);
    },
    updateSound(flight, { turn, urgent, over }) {
      // A paused flight is drawn too, and the music may have the speaker on.
      if (!isActive) return;
      const now = flight.telemetry;
      if (following?.flight !== flight) {
        houston.reset();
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

      const gap = Math.min(now.altitude, headroomOf(flight, now));
      const warning = !urgent ? 'none' : gap < ALARM_ALTITUDE ? 'alarm' : 'caution';
      const rush = isSprint(flight.setup) ? rushOf(now, gap) : undefined;
      const tones = settings.current.byEar ? ear(now) : null;
      const jets = turn || (now.push ?? 0) || (now.side ?? 0);
      sound.update(
        over ? QUIET : { throttle: now.throttle, turn: jets, warning, ear: tones, rush },
      );
    },
  };
}

/** `gap` is to the ground or the roof, whichever is nearer. */
function rushOf({ vx, vy, throttle }: Telemetry, gap: number): Rush {
  return {
    speed: clamp((magnitude(vx, vy) - FAST) / (TOP_SPEED - FAST), 0, 1),
    dust: throttle * clamp(1 - gap / DUST_REACH, 0, 1),
  };
}
