// The mixer: sends every sound on one Web Audio context through a limiter and the master volume.

import type { EarSignal } from '../pilot/ear.ts';
import { clamp, lerp } from '../sim/maths.ts';
import {
  createEarTones,
  createEngine,
  createRush,
  createThrusters,
  type Rush,
} from './continuous.ts';
import { EFFECTS, IN_KEY, WARNINGS, type Effect, type Warning } from './effects.ts';
import { createSmoother, createNoise, createRepeater, playNote, type Synth } from './synth.ts';

export interface SoundState {
  throttle: number;
  turn: number;
  warning: Warning;
  ear: EarSignal | null;
  rush?: Rush | undefined;
}

export const QUIET: SoundState = { throttle: 0, turn: 0, warning: 'none', ear: null };

export interface Mixer {
  /** From 0 to 1. It starts at 0. */
  setVolume(volume: number): void;
  /** A share of that. It starts at 0. */
  setMusicVolume(volume: number): void;
  update(state: SoundState): void;
  /** `key` is the music's, in semitones from G. */
  play(effect: Effect, key?: number): void;
  /** Turns the music down for some seconds, so that something else is heard. */
  duck(seconds: number): void;
  input: AudioNode;
  musicInput: AudioNode;
}

const VOLUME_LAG = 0.015;
/** Ducking: the engine and thrusters get quieter while a player flies by the tones. */
const DUCKED_LEVEL = 0.35;
/** The music gives way at once, and comes back slowly. The last two are time constants. */
const MUSIC_DUCK = { level: 0.18, down: 0.02, up: 0.7 };
/** The roar lies over the same pitches as the music, and at its full level would mask them. */
const ENGINE_UNDER_MUSIC = 0.45;
const MUSIC_LAG = 0.15;
const WARNING_DUCK_SECONDS = 1;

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
  const speed = createRush(synth);
  const earTones = createEarTones(synth);
  const warn = createRepeater(synth);
  const setGain = createSmoother(context, master.gain, VOLUME_LAG);
  const musicInput = new GainNode(context);
  const musicLevel = new GainNode(context, { gain: 0 });
  musicInput.connect(musicLevel).connect(output);
  const setMusicLevel = createSmoother(context, musicLevel.gain, MUSIC_LAG);
  let engineShare = 1;
  let duckedUntil = 0;

  function duck(seconds: number): void {
    const now = context.currentTime;
    // A warning asks on every frame, so the time is rounded up.
    const until = Math.ceil(2 * (now + seconds)) / 2;
    if (until <= duckedUntil) return;
    duckedUntil = until;
    musicInput.gain
      .cancelScheduledValues(now)
      .setTargetAtTime(MUSIC_DUCK.level, now, MUSIC_DUCK.down)
      .setTargetAtTime(1, until, MUSIC_DUCK.up);
  }

  return {
    input: output,
    musicInput,
    duck,
    // Squared, so that equal steps of a slider sound about equal.
    setVolume: (volume) => setGain(clamp(volume, 0, 1) ** 2),
    setMusicVolume(volume) {
      setMusicLevel(volume);
      engineShare = lerp(1, ENGINE_UNDER_MUSIC, volume);
    },
    update({ throttle, turn, warning, ear, rush }) {
      const share = ear ? DUCKED_LEVEL : 1;
      engine(throttle, share * engineShare);
      thrusters(turn, share);
      speed(rush, share);
      earTones(ear);
      // The tones already warn, and more beeps would be taken for pips.
      if (warning === 'none' || ear) return;
      warn(WARNINGS[warning].notes, WARNINGS[warning].every);
      duck(WARNING_DUCK_SECONDS);
    },
    play(effect, key = 0) {
      const ratio = IN_KEY.includes(effect) ? 2 ** (key / 12) : 1;
      for (const note of EFFECTS[effect]) {
        const { pitch, endPitch = pitch } = note;
        playNote(synth, { ...note, pitch: pitch * ratio, endPitch: endPitch * ratio });
      }
      if (effect === 'low-fuel') duck(WARNING_DUCK_SECONDS);
      if (effect === 'failure') duck(2 * WARNING_DUCK_SECONDS);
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
