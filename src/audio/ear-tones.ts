// The tones for landing by ear: a steady note for the sink rate, and pips for the way to turn.
// Left and right differ in pitch and timbre as well as side, so one speaker is enough.

import { PIP_SECONDS, type EarSignal, type EarStep } from '../pilot/ear.ts';
import { bell } from './effects.ts';
import { createDial, createRepeater, startTone, type Note, type Synth } from './synth.ts';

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
  const setPitch = createDial(context, tone.frequency, LAG);
  const setLevel = createDial(context, loudness.gain, LAG);
  return (pitch, level) => {
    setPitch(pitch);
    setLevel(level);
  };
}
