// The mixer: sends every sound on one Web Audio context through a limiter and the master volume.

import type { EarSignal } from '../pilot/ear.ts';
import { clamp } from '../sim/maths.ts';
import { createEarTones, createEngine, createThrusters } from './continuous.ts';
import { EFFECTS, WARNINGS, type Effect, type Warning } from './effects.ts';
import { createSmoother, createNoise, createRepeater, playNote, type Synth } from './synth.ts';

export interface SoundState {
  throttle: number;
  turn: number;
  warning: Warning;
  ear: EarSignal | null;
}

export const QUIET: SoundState = { throttle: 0, turn: 0, warning: 'none', ear: null };

export interface Mixer {
  /** From 0 to 1. It starts at 0. */
  setVolume(volume: number): void;
  update(state: SoundState): void;
  play(effect: Effect): void;
}

const VOLUME_LAG = 0.015;
/** Ducking: the engine and thrusters get quieter while a player flies by the tones. */
const DUCKED_LEVEL = 0.35;

/** Soft clipping: levels below the knee pass unchanged, and the rest stay under the ceiling. */
const KNEE = 0.6;
const CEILING = 0.95;
/** A wave shaper only reads ±1, so the mix is scaled down on its way in. */
const HEADROOM = 4;
/** Odd, so that silence has a point of its own. */
const CURVE_POINTS = 2049;

export function createMixer(context: BaseAudioContext): Mixer {
  const output = new GainNode(context, { gain: 1 / HEADROOM });
  const master = new GainNode(context, { gain: 0 });
  const limiter = new WaveShaperNode(context, { curve: limiterCurve() });
  output.connect(limiter).connect(master).connect(context.destination);

  const synth: Synth = { context, output, noise: createNoise(context) };
  const engine = createEngine(synth);
  const thrusters = createThrusters(synth);
  const earTones = createEarTones(synth);
  const warn = createRepeater(synth);
  const setGain = createSmoother(context, master.gain, VOLUME_LAG);

  return {
    // Squared, so that equal steps of a slider sound about equal.
    setVolume: (volume) => setGain(clamp(volume, 0, 1) ** 2),
    update({ throttle, turn, warning, ear }) {
      const share = ear ? DUCKED_LEVEL : 1;
      engine(throttle, share);
      thrusters(turn, share);
      earTones(ear);
      // The tones already warn, and more beeps would be taken for pips.
      if (warning !== 'none' && !ear) warn(WARNINGS[warning].notes, WARNINGS[warning].every);
    },
    play(effect) {
      for (const note of EFFECTS[effect]) playNote(synth, note);
    },
  };
}

function limiterCurve(): number[] {
  const bend = CEILING - KNEE;
  return Array.from({ length: CURVE_POINTS }, (_, point) => {
    const level = ((2 * point) / (CURVE_POINTS - 1) - 1) * HEADROOM;
    const excess = Math.abs(level) - KNEE;
    return excess <= 0 ? level : Math.sign(level) * (KNEE + bend * Math.tanh(excess / bend));
  });
}
