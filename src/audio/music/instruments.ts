// The instruments, made by additive synthesis, and the echo that gives them a room to play in.

export type Instrument =
  'piano' | 'glass' | 'harp' | 'flute' | 'horn' | 'strings' | 'bass' | 'pulse';

/** One oscillator of a note. Times are in seconds, and the last two are time constants. */
type Layer = [
  /** The strength of each harmonic, from the fundamental up. */
  harmonics: number[],
  level: number,
  attack: number,
  /** While the note is held. */
  decay: number,
  release: number,
  cents?: number,
];

/**
 * What is struck has a bright layer that dies first. What is bowed has a second, a little out of
 * tune. Low notes are rich in overtones, from which the ear infers what a phone's speaker leaves out.
 * The pulse has them so as to be heard above the engine's roar.
 */
// prettier-ignore
const INSTRUMENTS: Record<Instrument, Layer[]> = {
  piano:   [[[1, 0.2], 0.04, 0.008, 1.4, 0.3], [[0, 1, 0.4, 0.2], 0.014, 0.008, 0.3, 0.2]],
  glass:   [[[1], 0.042, 0.008, 1.1, 0.45], [[0, 0, 0, 1], 0.008, 0.008, 0.15, 0.15]],
  harp:    [[[1, 0.3], 0.042, 0.008, 0.8, 0.35], [[0, 1, 0.8, 0.4, 0.2], 0.016, 0.008, 0.1, 0.1]],
  flute:   [[[1, 0.25, 0.1], 0.032, 0.12, 3, 0.15]],
  horn:    [[[1, 0.6, 0.3, 0.12, 0.05], 0.028, 0.08, 3, 0.15], [[1, 0.5], 0.008, 0.2, 3, 0.15, 6]],
  strings: [[[1, 0.6, 0.3, 0.15, 0.06], 0.011, 1.1, 14, 0.35], [[1, 0.5, 0.3], 0.004, 1.6, 14, 0.35, 7]],
  bass:    [[[1, 0.6, 0.4, 0.2], 0.013, 0.6, 6, 0.3]],
  pulse:   [[[1, 0.9, 0.5, 0.15], 0.055, 0.008, 0.11, 0.07]],
};

/** After this many time constants, a note is 60 dB down. */
const DIES_AFTER = 7;
const ECHO_LEVEL = 0.4;
const ECHO_FEEDBACK = 0.5;
const ECHO_CUTOFF = 2200;

export interface Room {
  /** Times are on the context's clock, and the pitch is a MIDI note number. */
  play(instrument: Instrument, pitch: number, start: number, end: number, level: number): void;
  /** Fades out from `start`, and then frees its nodes. What is sounding slides by `cents`. */
  close(start: number, seconds: number, cents?: number): void;
}

/** The echo is a ping-pong delay: left, then right, and duller each time. It costs far less than reverb. */
export function createRoom(output: AudioNode, echoSeconds: number): Room {
  const { context } = output;
  const input = new GainNode(context);
  const fader = new GainNode(context);
  const delay = { delayTime: echoSeconds, maxDelayTime: echoSeconds };
  const [left, right] = [new DelayNode(context, delay), new DelayNode(context, delay)];
  const damping = new BiquadFilterNode(context, { frequency: ECHO_CUTOFF, Q: -3 });
  const sides = new ChannelMergerNode(context, { numberOfInputs: 2 });
  const gain = (value: number): GainNode => new GainNode(context, { gain: value });
  input.connect(fader).connect(output);
  input.connect(gain(ECHO_LEVEL)).connect(damping).connect(left).connect(sides, 0, 0);
  left
    .connect(gain(Math.sqrt(ECHO_FEEDBACK)))
    .connect(right)
    .connect(sides, 0, 1);
  right.connect(gain(ECHO_FEEDBACK)).connect(damping);
  sides.connect(fader);

  const waves = new Map<number[], PeriodicWave>();
  const sounding = new Set<OscillatorNode>();

  function waveOf(harmonics: number[]): PeriodicWave {
    const wave = waves.get(harmonics) ?? new PeriodicWave(context, { imag: [0, ...harmonics] });
    waves.set(harmonics, wave);
    return wave;
  }

  return {
    play(instrument, pitch, start, end, share) {
      for (const [harmonics, level, attack, decay, release, cents = 0] of INSTRUMENTS[instrument]) {
        const frequency = 440 * 2 ** ((pitch - 69 + cents / 100) / 12);
        const tone = new OscillatorNode(context, { periodicWave: waveOf(harmonics), frequency });
        const envelope = gain(0);
        const released = Math.max(end, start + attack);
        envelope.gain
          .setValueAtTime(0, start)
          .linearRampToValueAtTime(level * share, start + attack)
          .setTargetAtTime(0, start + attack, decay)
          .setTargetAtTime(0, released, release);
        tone.connect(envelope).connect(input);
        tone.addEventListener('ended', () => {
          envelope.disconnect();
          sounding.delete(tone);
        });
        tone.start(start);
        tone.stop(Math.min(start + attack + DIES_AFTER * decay, released + DIES_AFTER * release));
        sounding.add(tone);
      }
    },
    close(start, seconds, cents = 0) {
      const end = start + seconds;
      fader.gain.setTargetAtTime(0, start, seconds / DIES_AFTER).setValueAtTime(0, end);
      if (cents) for (const { detune } of sounding) detune.setTargetAtTime(cents, start, seconds);
      // A silent source is a timer on the context's clock, which stands still while it is suspended.
      const timer = new ConstantSourceNode(context, { offset: 0 });
      timer.connect(fader);
      timer.addEventListener('ended', () => {
        for (const tone of sounding) tone.stop();
        for (const node of [fader, damping]) node.disconnect();
      });
      timer.start();
      timer.stop(end);
    },
  };
}
