// Runs in the page: plays a few seconds of the game's sound offline, and measures what came out.

import type { Effect } from '../../src/audio/effects.ts';
import { createMixer, QUIET, type SoundState } from '../../src/audio/mixer.ts';
import { createMusic, type Mood } from '../../src/audio/music/player.ts';
import type { Celebration } from '../../src/audio/music/score.ts';

export { THEMES } from '../../src/audio/music/themes.ts';
export { EFFECTS } from '../../src/audio/effects.ts';
export { createSound } from '../../src/audio/sound.ts';

const SAMPLE_RATE = 44_100;
const FRAME_SECONDS = 0.02;
const PHONE_SPEAKER_CUTOFF = 400;

export interface Take {
  state?: Partial<SoundState>;
  effects?: Effect[];
  volume?: number;
  seconds?: number;
  /** The second at which everything goes back to idle. */
  cutAt?: number;
  /** The second from which to measure. */
  from?: number;
  /** Hear it as a phone would, with no bass. */
  phone?: boolean;
}

export async function record(take: Take) {
  const { state, effects = [], volume = 1, seconds = 2, cutAt = Infinity, from = 0 } = take;
  const context = new OfflineAudioContext(2, seconds * SAMPLE_RATE, SAMPLE_RATE);
  const mixer = createMixer(context);
  mixer.setVolume(volume);
  // The first frames are left for the volume to come up.
  for (let frame = 5; frame * FRAME_SECONDS < seconds - FRAME_SECONDS; frame++) {
    void context.suspend(frame * FRAME_SECONDS).then(() => {
      mixer.update(context.currentTime < cutAt ? { ...QUIET, ...state } : QUIET);
      if (frame === 5) for (const effect of effects) mixer.play(effect);
      return context.resume();
    });
  }
  const rendered = await context.startRendering();
  const heard = take.phone ? await withoutBass(rendered) : rendered;
  const channel = (index) => measure(heard.getChannelData(index).subarray(from * SAMPLE_RATE));
  const [left, right] = [channel(0), channel(1)];
  return { left, right, peak: Math.max(left.peak, right.peak), rms: (left.rms + right.rms) / 2 };
}

/** What changes at a given second of a performance. */
export interface Cue extends Partial<Mood> {
  volume?: number;
  state?: Partial<SoundState>;
  effect?: Effect;
  celebrate?: Celebration;
}

export interface Performance {
  cues: Record<number, Cue>;
  seconds: number;
  phone?: boolean;
  /** Leaves out all but the music, which still gives way to the rest. */
  musicOnly?: boolean;
  asFile?: boolean;
}

/** It holds every overtone that matters, and renders twice as fast. */
const MUSIC_RATE = 22_050;
const TICKS_PER_SECOND = 5;

/** Plays the music at full volume. It gives the levels of each second, and a WAV file in base 64. */
export async function perform({ cues, seconds, phone, musicOnly, asFile }: Performance) {
  const context = new OfflineAudioContext(2, seconds * MUSIC_RATE, MUSIC_RATE);
  const mixer = createMixer(context);
  mixer.setVolume(1);
  if (musicOnly) {
    mixer.input.disconnect();
    mixer.musicInput.connect(context.destination);
  }
  const music = createMusic(mixer);
  const now = { place: 'title', tension: 0, status: 'flying', volume: 1, state: {} } satisfies Cue;
  for (let tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
    void context.suspend(tick / TICKS_PER_SECOND).then(() => {
      const cue = cues[tick / TICKS_PER_SECOND] ?? {};
      Object.assign(now, cue);
      music.update(now, now.volume);
      mixer.update({ ...QUIET, ...now.state });
      if (cue.effect) mixer.play(cue.effect, music.key());
      if (cue.celebrate) music.celebrate(cue.celebrate);
      return context.resume();
    });
  }
  const rendered = await context.startRendering();
  const heard = phone ? await withoutBass(rendered) : rendered;
  const levels = Array.from({ length: seconds }, (_, second) => {
    const [left, right] = [0, 1].map((channel) =>
      measure(
        heard.getChannelData(channel).subarray(second * MUSIC_RATE, (second + 1) * MUSIC_RATE),
      ),
    );
    return { peak: Math.max(left.peak, right.peak), rms: (left.rms + right.rms) / 2 };
  });
  return { levels, wav: asFile ? await toWav(heard) : '' };
}

/** Stereo, in 16 bits. */
function toWav(buffer: AudioBuffer): Promise<string> {
  const channels = [buffer.getChannelData(0), buffer.getChannelData(1)];
  const samples = new Int16Array(2 * buffer.length).map(
    (_, index) => 32_767 * channels[index % 2][index >> 1],
  );
  const { sampleRate } = buffer;
  const file = new Blob([
    'RIFF',
    Uint32Array.of(36 + samples.byteLength),
    'WAVEfmt ',
    Uint32Array.of(16, 0x2_0001, sampleRate, 4 * sampleRate, 0x10_0004),
    'data',
    Uint32Array.of(samples.byteLength),
    samples,
  ]);
  const reader = new FileReader();
  reader.readAsDataURL(file);
  return new Promise((done) =>
    reader.addEventListener('load', () => done((reader.result as string).split(',')[1])),
  );
}

function withoutBass(buffer: AudioBuffer) {
  const context = new OfflineAudioContext(2, buffer.length, buffer.sampleRate);
  const source = new AudioBufferSourceNode(context, { buffer });
  const speaker = new BiquadFilterNode(context, {
    type: 'highpass',
    frequency: PHONE_SPEAKER_CUTOFF,
  });
  source.connect(speaker).connect(context.destination);
  source.start();
  return context.startRendering();
}

function measure(samples: Float32Array) {
  let peak = 0;
  let energy = 0;
  let rises = 0;
  samples.forEach((sample, index) => {
    peak = Math.max(peak, Math.abs(sample));
    energy += sample * sample;
    if (sample > 0 && samples[index - 1]! <= 0) rises++;
  });
  return {
    peak,
    rms: Math.sqrt(energy / samples.length),
    pitch: (rises * SAMPLE_RATE) / samples.length,
  };
}
