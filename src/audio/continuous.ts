// The sounds that follow the flight continuously: the engine, the thrusters and the ear tones.

import { PIP_SECONDS, type EarSignal, type EarStep } from '../pilot/ear.ts';
import { clamp, lerp } from '../sim/maths.ts';
import { bell } from './effects.ts';
import {
  roundControl,
  createSmoother,
  startNoise,
  startTone,
  createRepeater,
  type Synth,
  type Note,
} from './synth.ts';

const ENGINE_LAG = 0.04;
const ENGINE_LEVEL = 0.55;
/** In hertz, from the lowest throttle to full. */
const ROAR_CUTOFF = [380, 1300] as const;
const RUMBLE_PITCH = [41, 58] as const;
const FLICKER_RATE = 0.0008;

const THRUSTER_LAG = 0.012;
const THRUSTER_LEVEL = 0.2;
const THRUSTER_PAN = 0.4;

/**
 * A phone's speaker gives little below 300 Hz, so the engine's weight comes from a rumble's
 * overtones and a flickering roar. Returns a setter for the throttle and a share of the loudness.
 */
export function createEngine(synth: Synth): (throttle: number, share: number) => void {
  const { context, output } = synth;
  const roar = new BiquadFilterNode(context, { type: 'lowpass', frequency: ROAR_CUTOFF[0], Q: 2 });
  const rumble = startTone(synth, { type: 'sawtooth', frequency: RUMBLE_PITCH[0] });
  const flicker = new GainNode(context);
  const level = new GainNode(context, { gain: 0 });

  startNoise(synth).connect(roar);
  rumble.connect(new GainNode(context, { gain: 0.2 })).connect(roar);
  startNoise(synth, FLICKER_RATE)
    .connect(new GainNode(context, { gain: 0.35 }))
    .connect(flicker.gain);
  roar.connect(flicker).connect(level).connect(output);

  const setLevel = createSmoother(context, level.gain, ENGINE_LAG);
  const setCutoff = createSmoother(context, roar.frequency, ENGINE_LAG);
  const setPitch = createSmoother(context, rumble.frequency, ENGINE_LAG);
  return (throttle, share) => {
    const power = roundControl(clamp(throttle, 0, 1));
    setLevel(Math.sqrt(power) * ENGINE_LEVEL * share);
    setCutoff(lerp(...ROAR_CUTOFF, power));
    setPitch(lerp(...RUMBLE_PITCH, power));
  };
}

/** Returns a setter for the turn command and a share of the usual loudness. */
export function createThrusters(synth: Synth): (turn: number, share: number) => void {
  const { context, output } = synth;
  const hiss = new BiquadFilterNode(context, { type: 'bandpass', frequency: 3200, Q: 1.2 });
  const level = new GainNode(context, { gain: 0 });
  const side = new StereoPannerNode(context);
  startNoise(synth, 0.83).connect(hiss).connect(level).connect(side).connect(output);

  const setLevel = createSmoother(context, level.gain, THRUSTER_LAG);
  const setSide = createSmoother(context, side.pan, THRUSTER_LAG);
  return (turn, share) => {
    const push = roundControl(clamp(turn, -1, 1));
    setLevel(Math.sqrt(Math.abs(push)) * THRUSTER_LEVEL * share);
    if (push !== 0) setSide(Math.sign(push) * THRUSTER_PAN);
  };
}

/** Each from 0 to 1. */
export interface Rush {
  speed: number;
  /** How hard the blast tears at the ground, or the roof. */
  dust: number;
}

const RUSH_LAG = 0.12;
/** In hertz, from a slow pace to the fastest. */
const FRAME_PITCH = [320, 900] as const;
const RATTLE_RATE = [7, 22] as const;
const GRIT_PITCH = [1800, 5200] as const;
const FRAME_LEVEL = 2.4;
const GRIT_LEVEL = 0.2;

/** There is no wind on the Moon. Speed is a frame that rings and rattles, and grit that strikes it. */
export function createRush(synth: Synth): (rush: Rush | undefined, share: number) => void {
  const { context, output } = synth;
  const ring = new BiquadFilterNode(context, {
    type: 'bandpass',
    frequency: FRAME_PITCH[0],
    Q: 14,
  });
  const hiss = new BiquadFilterNode(context, {
    type: 'bandpass',
    frequency: GRIT_PITCH[0],
    Q: 0.7,
  });
  const [frame, grit] = [new GainNode(context, { gain: 0 }), new GainNode(context, { gain: 0 })];
  const rattle = startTone(synth, { type: 'triangle', frequency: RATTLE_RATE[0] });
  const tremolo = new GainNode(context);
  rattle.connect(new GainNode(context, { gain: 0.5 })).connect(tremolo.gain);
  const noise = startNoise(synth, 0.71);
  noise.connect(ring).connect(frame).connect(tremolo);
  noise.connect(hiss).connect(grit).connect(tremolo).connect(output);

  const smooth = (parameter: AudioParam): ((value: number) => void) =>
    createSmoother(context, parameter, RUSH_LAG);
  const [setFrame, setGrit] = [smooth(frame.gain), smooth(grit.gain)];
  const [setRing, setHiss] = [smooth(ring.frequency), smooth(hiss.frequency)];
  const setRattle = smooth(rattle.frequency);
  return (rush, share) => {
    const speed = roundControl(rush?.speed ?? 0);
    setFrame(speed * FRAME_LEVEL * share);
    setGrit(roundControl(speed * (rush?.dust ?? 0)) * GRIT_LEVEL * share);
    setRing(lerp(...FRAME_PITCH, speed));
    setHiss(lerp(...GRIT_PITCH, speed));
    setRattle(lerp(...RATTLE_RATE, speed));
  };
}

/** In hertz. The widest leap is between letting go and holding, which is the one to act on. */
const SINK_PITCHES: Record<EarStep, number> = { [-2]: 294, [-1]: 330, 0: 523, 1: 659, 2: 784 };
const SINK_LEVEL = 0.13;
const LAG = 0.012;

/** Over the pad, a second voice joins a fifth above. */
const FIFTH_IN_CENTS = 702;
const PAD_LEVEL = 0.08;
const PAD_CHIME = bell(2093, 0.12, 0.7);
const PAD_CHIME_GAP = 2;

const LEFT_PIP: Note[] = [
  { wave: 'square', pitch: 240, endPitch: 170, level: 0.2, hold: 0.04, fade: 0.06, pan: -0.9 },
];
const RIGHT_PIP: Note[] = [
  { wave: 'sine', pitch: 1400, endPitch: 2000, level: 0.2, hold: 0.04, fade: 0.06, pan: 0.9 },
];

/** A note for the sink rate, and pips for the turn. Pips differ in pitch, so one speaker is enough. */
export function createEarTones(synth: Synth): (signal: EarSignal | null) => void {
  const sinkVoice = createVoice(synth, 0);
  const padVoice = createVoice(synth, FIFTH_IN_CENTS);
  const pip = createRepeater(synth);
  const chime = createRepeater(synth);
  let wasOverPad = false;

  return (signal) => {
    const { sink = 0, lean = 0, overPad = false } = signal ?? {};
    sinkVoice(SINK_PITCHES[sink], signal ? SINK_LEVEL : 0);
    padVoice(SINK_PITCHES[sink], overPad ? PAD_LEVEL : 0);
    if (overPad && !wasOverPad) chime(PAD_CHIME, PAD_CHIME_GAP);
    wasOverPad = overPad;
    if (lean === 0) return;
    pip(lean < 0 ? LEFT_PIP : RIGHT_PIP, PIP_SECONDS[Math.abs(lean) > 1 ? 'lot' : 'little']);
  };
}

function createVoice(synth: Synth, detune: number): (pitch: number, level: number) => void {
  const { context, output } = synth;
  const tone = startTone(synth, { type: 'triangle', detune });
  const loudness = new GainNode(context, { gain: 0 });
  tone.connect(loudness).connect(output);
  const setPitch = createSmoother(context, tone.frequency, LAG);
  const setLevel = createSmoother(context, loudness.gain, LAG);
  return (pitch, level) => {
    setPitch(pitch);
    setLevel(level);
  };
}
