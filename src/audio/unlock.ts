// What has to be done inside the player's first tap, which cannot wait for the rest to download.

/** Opening one is slow, so it is best done before the first thrust. */
export function openContext(): AudioContext | undefined {
  try {
    return new AudioContext();
  } catch {
    // There is no Web Audio, or no output device. The game can be played without sound.
    return undefined;
  }
}

/** Call in a tap. iOS stays silent, with no error, until it has been asked to speak in one. */
export function primeSpeech(): void {
  globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(''));
}
