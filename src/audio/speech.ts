// Call-outs by speech synthesis. Only local voices are used, so they are private and never late.

import { primeSpeech } from './unlock.ts';

/** Faster than normal, so that one call-out ends before the next. */
const RATE = 1.25;

export interface Speech {
  /** Call in every tap. It does nothing once speech is known to work. */
  prime(): void;
  /** Cuts short whatever was being said. False means that the caller should announce it too. */
  speak(text: string, language: string, manner?: { rate: number; volume: number }): boolean;
  stop(): void;
}

export function createSpeech(): Speech {
  const synthesis = globalThis.speechSynthesis as SpeechSynthesis | undefined;
  let hasSpoken = false;
  // Some browsers list their voices only some time after they are first asked.
  synthesis?.getVoices();

  return {
    prime() {
      if (!hasSpoken) primeSpeech();
    },
    speak(text, language, manner) {
      const voice = findVoice(language);
      if (!voice) return false;
      const onstart = (): void => void (hasSpoken = true);
      synthesis?.cancel();
      synthesis?.speak(
        Object.assign(new SpeechSynthesisUtterance(text), {
          voice,
          lang: voice.lang,
          rate: RATE,
          ...manner,
          onstart,
        }),
      );
      return hasSpoken;
    },
    stop: () => synthesis?.cancel(),
  };
}

/** The device's default if it has the language, then the likeliest region, then any other. */
function findVoice(language: string): SpeechSynthesisVoice | undefined {
  const wanted = new Intl.Locale(language).maximize();
  // Android writes zh_CN where the others write zh-CN.
  const partsOf = (voice: SpeechSynthesisVoice): string[] => voice.lang.split(/[-_]/);
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && partsOf(voice)[0] === wanted.language,
  );
  return (
    voices.find((voice) => voice.default) ??
    voices.find((voice) => partsOf(voice).includes(wanted.region ?? '')) ??
    voices[0]
  );
}
