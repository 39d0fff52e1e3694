// The sound effects. Each is a list of notes for the synthesiser.

import type { Note } from './synth.ts';

export type Effect =
  | 'radio'
  | 'contact'
  | 'landed'
  | 'crash'
  | 'low-fuel'
  | 'alarm'
  | 'failure'
  | 'pad'
  | 'gate'
  | 'load'
  | 'unload'
  | 'refuel'
  | `${'first' | 'second' | 'third'}-star`
  | 'wings';
export type Warning = 'none' | 'caution' | 'alarm';

/** A struck bar. Its upper partial is out of tune and dies first, as in metal. */
export function bell(pitch: number, level: number, fade: number, delay = 0): Note[] {
  return [
    { wave: 'sine', pitch, level, fade, delay },
    { wave: 'sine', pitch: pitch * 2.76, level: level / 4, fade: fade / 3, delay },
  ];
}

function beep(pitch: number, level: number, hold: number, delay = 0): Note {
  return { wave: 'triangle', pitch, level, hold, fade: 0.04, delay };
}

const KLAXON: Note = {
  wave: 'square',
  pitch: 480,
  endPitch: 960,
  level: 0.1,
  hold: 0.35,
  fade: 0.1,
};

export const EFFECTS: Record<Effect, Note[]> = {
  // The Quindar tone that opened each call from Houston, and a breath of static.
  radio: [
    { wave: 'sine', pitch: 2525, level: 0.06, hold: 0.24, fade: 0.02 },
    { wave: 'noise', pitch: 1700, level: 0.08, delay: 0.26, hold: 0.08, fade: 0.25 },
  ],
  contact: [
    { wave: 'triangle', pitch: 190, endPitch: 55, level: 0.5, fade: 0.45 },
    { wave: 'noise', pitch: 900, endPitch: 250, level: 0.8, fade: 0.35 },
    ...bell(415, 0.08, 0.4, 0.03),
  ],
  // The tanks vent, and a major chord spreads out above them.
  landed: [
    { wave: 'noise', pitch: 2600, endPitch: 500, level: 0.12, hold: 0.2, fade: 1.6 },
    ...bell(392, 0.16, 2.2, 0.2),
    ...bell(587.3, 0.15, 2.2, 0.36),
    ...bell(784, 0.13, 2.4, 0.52),
    ...bell(987.8, 0.11, 2.8, 0.68),
  ],
  // A crack, a blast and a thud, then parts coming down on either side.
  crash: [
    { wave: 'noise', pitch: 3500, endPitch: 900, level: 0.6, fade: 0.3 },
    { wave: 'noise', pitch: 800, endPitch: 110, level: 1.6, hold: 0.12, fade: 2.4 },
    { wave: 'sawtooth', pitch: 120, endPitch: 28, level: 0.3, hold: 0.05, fade: 1.1 },
    ...bell(311, 0.14, 0.7, 0.05),
    ...bell(739, 0.08, 0.4, 0.42).map((note) => ({ ...note, pan: -0.6 })),
    ...bell(523, 0.06, 0.4, 0.71).map((note) => ({ ...note, pan: 0.5 })),
    ...bell(1130, 0.04, 0.3, 1.08).map((note) => ({ ...note, pan: -0.3 })),
  ],
  'low-fuel': [beep(932, 0.2, 0.14), beep(784, 0.2, 0.14, 0.22), beep(622, 0.2, 0.3, 0.44)],
  alarm: [0, 0.2, 0.4, 0.6].map((delay, step) => beep(step % 2 ? 750 : 1500, 0.16, 0.13, delay)),
  // Something gives with a bang, and a klaxon rises three times in the two seconds before it tells.
  failure: [
    { wave: 'noise', pitch: 1400, endPitch: 300, level: 0.6, fade: 0.25 },
    ...[0.15, 0.75, 1.35].map((delay) => ({ ...KLAXON, delay })),
  ],
  pad: bell(587.3, 0.14, 0.8, 0.1),
  gate: [...bell(880, 0.15, 0.5), ...bell(1319, 0.13, 0.7, 0.07)],
  // A winch runs up or down, and a latch closes.
  load: [
    { wave: 'sawtooth', pitch: 140, endPitch: 260, level: 0.1, hold: 0.45, fade: 0.1 },
    ...bell(247, 0.2, 0.3, 0.55),
  ],
  unload: [
    { wave: 'sawtooth', pitch: 260, endPitch: 140, level: 0.1, hold: 0.45, fade: 0.1 },
    ...bell(784, 0.15, 0.8, 0.55),
  ],
  refuel: [{ wave: 'noise', pitch: 500, endPitch: 2200, level: 0.25, hold: 1.4, fade: 0.5 }],
  // The landing's chord again, a note to each star, and for wings a run on up from there.
  'first-star': bell(784, 0.16, 0.7),
  'second-star': bell(987.8, 0.16, 0.7),
  'third-star': bell(1175, 0.16, 1),
  wings: [1175, 1568, 1976, 2349].flatMap((pitch, step) => bell(pitch, 0.1, 1.2, 0.08 * step)),
};

/** These are written in G, and are played in the music's key. */
export const IN_KEY: Effect[] = [
  'landed',
  'pad',
  'gate',
  'unload',
  'first-star',
  'second-star',
  'third-star',
  'wings',
];

export const WARNINGS: Record<Exclude<Warning, 'none'>, { notes: Note[]; every: number }> = {
  caution: { notes: [beep(750, 0.16, 0.1)], every: 0.6 },
  alarm: { notes: [beep(1000, 0.22, 0.07), beep(750, 0.22, 0.07, 0.13)], every: 0.28 },
};
