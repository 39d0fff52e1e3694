// A stand-in for an iPhone's browser, which refuses what iOS refuses. No real one was tried.

import { vi } from 'vitest';

/** Needs fake timers. It is stricter than iOS, which allows sound for a few seconds after a tap. */
export function standInIphone() {
  const page = new EventTarget();
  const document = Object.assign(new EventTarget(), { hidden: false });
  const audioSession = { type: 'auto' };
  const contexts = [];
  const locks = [];
  const spoken = [];
  let isInTap = false;
  let maySpeak = false;

  class AudioContext extends EventTarget {
    state = 'suspended';
    mayStart = false;
    constructor() {
      super();
      contexts.push(this);
    }
    async become(state) {
      await Promise.resolve();
      if (state === this.state) return;
      this.state = state;
      this.dispatchEvent(new Event('statechange'));
    }
    resume() {
      this.mayStart ||= isInTap;
      // A refusal is a promise that never settles.
      return this.mayStart ? this.become('running') : new Promise(() => {});
    }
    suspend() {
      return this.become('suspended');
    }
  }

  const speechSynthesis = {
    getVoices: () => [{ lang: 'en-US', localService: true }],
    cancel: () => void (phone.saying = null),
    speak(utterance) {
      maySpeak ||= isInTap;
      if (!maySpeak || !utterance.text) return;
      spoken.push(utterance.text);
      // Speech that is not cancelled first has to wait its turn.
      phone.saying ??= utterance.text;
      queueMicrotask(() => utterance.onstart?.());
    },
  };

  const wakeLock = {
    async request() {
      if (!isInTap && locks.length === 0) throw new DOMException('No tap', 'NotAllowedError');
      const lock = { released: false, release: async () => void (lock.released = true) };
      locks.push(lock);
      return lock;
    },
  };

  const globals = {
    addEventListener: page.addEventListener.bind(page),
    navigator: { audioSession, wakeLock },
    SpeechSynthesisUtterance: class {
      text;
      constructor(text) {
        this.text = text;
      }
    },
    AudioContext,
    document,
    speechSynthesis,
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);

  async function settle() {
    await vi.dynamicImportSettled();
    await vi.advanceTimersByTimeAsync(2000);
  }
  async function touch(isTap) {
    page.dispatchEvent(new Event('pointerdown'));
    // A tap is over before anything that it asked for has downloaded.
    if (!isTap) await settle();
    isInTap = isTap;
    for (const type of ['pointerup', 'touchend']) page.dispatchEvent(new Event(type));
    isInTap = false;
    await settle();
  }

  const phone = {
    spoken,
    setHidden(hidden) {
      document.hidden = hidden;
      document.dispatchEvent(new Event('visibilitychange'));
    },
    saying: null,
    isSwitchedToSilent: false,
    settle,
    tap: () => touch(true),
    hold: () => touch(false),
    /** Something else takes the speaker, and only a tap gets it back. */
    async interrupt() {
      for (const context of contexts) {
        context.mayStart = false;
        await context.become('interrupted');
      }
    },
    isSounding: () =>
      contexts.some(({ state }) => state === 'running') &&
      (!phone.isSwitchedToSilent || audioSession.type === 'playback'),
    locksHeld: () => locks.filter(({ released }) => !released).length,
    dropLocks: () => locks.forEach((lock) => (lock.released = true)),
  };
  return phone;
}
