// A small Web Audio synthesiser: oscillators, noise, envelopes and smoothed parameters.

import { roundTo } from '../sim/maths.ts';
import { randomAt } from '../sim/random.ts';

/** Where a sound is made, and where it goes. */
export interface Synth {
  context: BaseAudioContext;
  output: AudioNode;
  noise: AudioBuffer;
}

/** A sound that is struck and dies away. Times are in seconds, and pitches in hertz. */
export interface Note {
  /** For noise, the pitch is the middle of its band. */
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  pitch: number;
  endPitch?: number;
  level: number;
  delay?: number;
  /** How long it stays at full level before it fades. */
  hold?: number;
  fade: number;
  /** -1 is left and 1 is right. */
  pan?: number;
}

const NOISE_SECONDS = 3;
/** Any faster and a note starts with a click. */
const ATTACK_SECONDS = 0.005;
/** An exponential fade cannot reach zero. */
const INAUDIBLE = 0.0001;
const CONTROL_STEPS = 64;

export function createNoise(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = 2 * randomAt(11, index) - 1;
  return buffer;
}

/** Endless noise. Slowed far down, it wanders, which makes a level flicker like a flame. */
export function startNoise({ context, noise }: Synth, playbackRate = 1): AudioNode {
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true, playbackRate });
  source.start();
  return source;
}

export function startTone({ context }: Synth, options: OscillatorOptions): OscillatorNode {
  const oscillator = new OscillatorNode(context, options);
  oscillator.start();
  return oscillator;
}

/** Moves a parameter smoothly. Setting it to where it is already going schedules nothing. */
export function createSmoother(
  context: BaseAudioContext,
  parameter: AudioParam,
  lagSeconds: number,
): (value: number) => void {
  let target = parameter.value;
  return (value) => {
    if (value === target || !Number.isFinite(value)) return;
    target = value;
    parameter.cancelScheduledValues(context.currentTime);
    parameter.setTargetAtTime(value, context.currentTime, lagSeconds);
  };
}

/** Rounds in steps too small to hear, so that jitter does not schedule a change on every frame. */
export function roundControl(value: number): number {
  return roundTo(value, CONTROL_STEPS);
}

export function playNote({ context, output, noise }: Synth, note: Note): void {
  const { wave, pitch, endPitch = pitch, level, delay = 0, hold = 0, fade, pan = 0 } = note;
  const start = context.currentTime + delay;
  const fadeStart = start + ATTACK_SECONDS + hold;
  const end = fadeStart + fade;

  const tuned =
    wave === 'noise'
      ? new BiquadFilterNode(context, { type: 'bandpass', Q: 0.8 })
      : new OscillatorNode(context, { type: wave });
  tuned.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(endPitch, end);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(level, start + ATTACK_SECONDS)
    .setValueAtTime(level, fadeStart)
    .exponentialRampToValueAtTime(INAUDIBLE, end);
  const panner = new StereoPannerNode(context, { pan });
  tuned.connect(envelope).connect(panner).connect(output);

  const source =
    tuned instanceof OscillatorNode
      ? tuned
      : new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  if (source !== tuned) source.connect(tuned);
  source.addEventListener('ended', () => panner.disconnect());
  source.start(start);
  source.stop(end);
}

/** Repeats a sound for as long as it is called. The first plays at once, so no warning is late. */
export function createRepeater(synth: Synth): (notes: Note[], everySeconds: number) => void {
  let last = -Infinity;
  return (notes, everySeconds) => {
    if (synth.context.currentTime - last < everySeconds) return;
    last = synth.context.currentTime;
    for (const note of notes) playNote(synth, note);
  };
}
