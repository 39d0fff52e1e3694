// Houston's voice: it reads the radio's lines aloud, and makes short call-outs in a flight that has
// no radio. Each line cuts the last one short, so nothing waits its turn and comes out stale.

import type { Sound } from '../audio/sound.ts';
import type { Speech } from '../audio/speech.ts';
import { latestFailure } from '../coach/cue.ts';
import type { Radio } from '../hud/hud.ts';
import type { Locale } from '../i18n/locale.ts';
import type { FlightEvent } from '../sim/telemetry.ts';
import type { Settings, SettingsStore } from '../storage/settings.ts';

export interface Houston {
  /** Takes what the radio shows, as often as that is drawn. Only a live flight is heard. */
  updateRadio(radio: Radio | undefined, isLive: boolean): void;
  react(event: FlightEvent): void;
  /** Forgets the last flight's call-outs. */
  reset(): void;
}

/** Seconds that the music gives way for. A line has to be read, even where it is not spoken. */
const LINE_SECONDS = 5;
const CALL_SECONDS = 1.5;
/** A craft that bobs at the height of its probes is not told so every time. */
const REPEAT_SECONDS = 5;
/** An ordinary pace, since these are sentences. */
const RATE = 1.05;

/** Landing by ear needs the voice for its heights, and quiet for its tones. */
export function hasVoice({ voice, volume, muted, byEar }: Settings): boolean {
  return voice && volume > 0 && !muted && !byEar;
}

export function createHouston(
  sound: Pick<Sound, 'play' | 'duck'>,
  speech: Speech,
  settings: SettingsStore,
  locale: () => Locale,
): Houston {
  let shown: Radio | undefined;
  let called: FlightEvent | undefined;

  function say(words: string, seconds: number): void {
    if (!hasVoice(settings.current)) return;
    speech.speak(words, locale().language, { rate: RATE, volume: settings.current.volume });
    sound.duck(seconds);
  }

  let { voice } = settings.current;
  settings.watch((changed) => {
    // The player hears at once whether the device has a voice. It is also the tap that iOS needs.
    if (changed.voice && !voice) say(locale().text.callouts.hello, CALL_SECONDS);
    ({ voice } = changed);
  });

  return {
    updateRadio(radio, isLive) {
      const isNewAlarm = radio?.alarm && !shown?.alarm;
      const line = radio?.line !== shown?.line && radio?.line;
      shown = radio;
      if (!isLive || !(isNewAlarm || line)) return;
      sound.play(isNewAlarm ? 'alarm' : 'radio');
      sound.duck(LINE_SECONDS);
      if (line) say(line.text, LINE_SECONDS);
    },
    react(event) {
      const { name, time } = event;
      if (name === 'crashed') speech.stop();
      const failed = name === 'failure' && latestFailure(event);
      if (failed) say(locale().text.failures[failed].alarm, CALL_SECONDS);
      if (shown || (name !== 'contact-light' && name !== 'low-level' && name !== 'fuel-out'))
        return;
      if (called?.name === name && time < called.time + REPEAT_SECONDS) return;
      called = event;
      say(locale().text.callouts[name], CALL_SECONDS);
    },
    reset: () => void (called = undefined),
  };
}
