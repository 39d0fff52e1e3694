// Spoken call-outs. Only voices on the device are used, so no words leave it and none come late.

/** Brisk, since the next height is on its way. */
const RATE = 1.25;

/** Some browsers list their voices only some time after they are first asked. */
export function askForVoices(): void {
  globalThis.speechSynthesis?.getVoices();
}

/** Cuts short whatever was being said. False means that the caller should announce it instead. */
export function speak(text: string, language: string): boolean {
  const voice = findVoice(language);
  if (!voice) return false;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.rate = RATE;
  stopSpeaking();
  speechSynthesis.speak(utterance);
  return true;
}

export function stopSpeaking(): void {
  globalThis.speechSynthesis?.cancel();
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
