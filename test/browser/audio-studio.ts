// Runs in the page: plays a few seconds of the game's sound offline, and measures what came out.

import type { Effect } from '../../src/audio/effects.ts';
import { createMixer, QUIET, type SoundState } from '../../src/audio/mixer.ts';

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

function withoutBass(buffer: AudioBuffer) {
  const context = new OfflineAudioContext(2, buffer.length, SAMPLE_RATE);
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
