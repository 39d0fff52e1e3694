// The game's sound, and the life cycle of its AudioContext: started by a gesture, suspended while
// there is nothing to hear, and resumed after an interruption such as a phone call.

import type { Effect } from './effects.ts';
import { createMixer, QUIET, type Mixer, type SoundState } from './mixer.ts';
import { createMusic, type Music } from './music/player.ts';
import { openContext } from './unlock.ts';

export type { Effect };

export interface Sound {
  /** Call on every gesture: browsers allow sound to start, or start again, only in one. */
  unlock(): void;
  /** From 0 to 1. */
  setVolume(volume: number): void;
  /** False while there is nothing to hear. */
  setActive(active: boolean): void;
  /** Call on every frame of a flight. The last state goes on sounding until the next. */
  update(state: SoundState): void;
  play(effect: Effect): void;
  /** Turns the music down for some seconds. */
  duck(seconds: number): void;
  /** It is there once sound has been allowed to start. */
  music(): Music | undefined;
}

/** Long enough for the volume to fade, since stopping at once would click. */
const FADE_MS = 120;
/** An effect may wait this long for the context to start. Any later, it would confuse. */
const MAX_EFFECT_DELAY_MS = 300;

/** An iPhone's silent switch mutes a page, unless its audio session is of the playback type. */
export function ignoreSilentSwitch(ignored: boolean): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = ignored ? 'playback' : 'auto';
}

/** `opened` is a context that the first tap may already have started. */
export function createSound(opened?: AudioContext): Sound {
  let audio: { context: AudioContext; mixer: Mixer; music: Music } | null = null;
  let volume = 1;
  let active = true;
  let hasRun = false;
  let fading: ReturnType<typeof setTimeout> | undefined;
  let waiting: { effect: Effect; since: number } | null = null;

  const isWanted = (): boolean => active && volume > 0;
  const runningMixer = (): Mixer | null =>
    audio?.context.state === 'running' && isWanted() ? audio.mixer : null;

  /** Resumes or suspends the context as needed. If refused, it tries again at the next gesture. */
  function reconcile(): void {
    if (!audio || audio.context.state === 'closed') return;
    const { context, mixer } = audio;
    mixer.setVolume(active ? volume : 0);
    // Updates are ignored from here on, so the engine would still be roaring when sound came back.
    if (!runningMixer()) mixer.update(QUIET);
    clearTimeout(fading);
    if (isWanted()) {
      if (context.state !== 'running') context.resume().catch(() => {});
    } else if (context.state === 'running') {
      fading = setTimeout(() => void context.suspend().catch(() => {}), FADE_MS);
    }
  }

  function onStateChange(): void {
    hasRun ||= audio?.context.state === 'running';
    reconcile();
    if (waiting && performance.now() - waiting.since < MAX_EFFECT_DELAY_MS) {
      runningMixer()?.play(waiting.effect, audio?.music.key());
    }
    waiting = null;
  }

  function connect(context: AudioContext | undefined): void {
    if (!context) return;
    const mixer = createMixer(context);
    audio = { context, mixer, music: createMusic(mixer) };
    hasRun = context.state === 'running';
    context.addEventListener('statechange', onStateChange);
  }

  function unlock(): void {
    if (!audio || audio.context.state === 'closed') connect(openContext());
    // iOS starts sound only just after a tap, and a flight begins with a hold. So it is started
    // once at a tap in the menus, even with nothing to play, and may then be woken at any time.
    if (!hasRun) audio?.context.resume().catch(() => {});
    reconcile();
  }

  connect(opened);
  return {
    unlock,
    setVolume(value) {
      volume = value;
      reconcile();
    },
    setActive(value) {
      if (value === active) return;
      active = value;
      reconcile();
    },
    duck: (seconds) => runningMixer()?.duck(seconds),
    music: () => (hasRun ? audio?.music : undefined),
    update: (state) => runningMixer()?.update(state),
    play(effect) {
      const mixer = runningMixer();
      if (mixer) mixer.play(effect, audio?.music.key());
      else if (isWanted()) waiting = { effect, since: performance.now() };
    },
  };
}
