// The descent engine and the thrusters, as heard through the hull. A phone's speaker gives little
// below 300 Hz, so the weight comes from a rumble's overtones and from a roar that flickers.

import { clamp, lerp } from '../sim/maths.ts';
import { coarse, createDial, startNoise, startTone, type Synth } from './synth.ts';

const ENGINE_LAG = 0.04;
const ENGINE_LEVEL = 0.55;
/** In hertz, from the lowest throttle to full. */
const ROAR_CUTOFF = [380, 1300] as const;
const RUMBLE_PITCH = [41, 58] as const;
const FLICKER_RATE = 0.0008;

const THRUSTER_LAG = 0.012;
const THRUSTER_LEVEL = 0.2;
const THRUSTER_PAN = 0.4;

/** Returns the control: the throttle, and a share of the usual loudness. */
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

  const setLevel = createDial(context, level.gain, ENGINE_LAG);
  const setCutoff = createDial(context, roar.frequency, ENGINE_LAG);
  const setPitch = createDial(context, rumble.frequency, ENGINE_LAG);
  return (throttle, share) => {
    const power = coarse(clamp(throttle, 0, 1));
    setLevel(Math.sqrt(power) * ENGINE_LEVEL * share);
    setCutoff(lerp(...ROAR_CUTOFF, power));
    setPitch(lerp(...RUMBLE_PITCH, power));
  };
}

/** Returns the control: the turn command, and a share of the usual loudness. */
export function createThrusters(synth: Synth): (turn: number, share: number) => void {
  const { context, output } = synth;
  const hiss = new BiquadFilterNode(context, { type: 'bandpass', frequency: 3200, Q: 1.2 });
  const level = new GainNode(context, { gain: 0 });
  const side = new StereoPannerNode(context);
  startNoise(synth, 0.83).connect(hiss).connect(level).connect(side).connect(output);

  const setLevel = createDial(context, level.gain, THRUSTER_LAG);
  const setSide = createDial(context, side.pan, THRUSTER_LAG);
  return (turn, share) => {
    const push = coarse(clamp(turn, -1, 1));
    setLevel(Math.sqrt(Math.abs(push)) * THRUSTER_LEVEL * share);
    if (push !== 0) setSide(Math.sign(push) * THRUSTER_PAN);
  };
}
