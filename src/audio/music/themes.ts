// A key and a colour for each place. All of them play the same two tunes, which are in score.ts.

import type { Region } from '../../sim/regions.ts';
import type { Instrument } from './instruments.ts';

/** Semitones above the tonic. Lydian is the brightest, and each after it has one more note flat. */
export const MODES = {
  lydian: [0, 2, 4, 6, 7, 9, 11],
  major: [0, 2, 4, 5, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  minor: [0, 2, 3, 5, 7, 8, 10],
};

/** MIDI note numbers, in which 60 is middle C. Any lower, and a phone's speaker loses the chords. */
export const TONICS = { E: 64, F: 65, Gb: 66, G: 67, Ab: 68, A: 69, Bb: 70, B: 71, C: 72 };

export type Theme = [
  tonic: keyof typeof TONICS,
  mode: keyof typeof MODES,
  beatsPerMinute: number,
  lead: Instrument,
  /** A chord to a bar, each named by the degree of the scale that it is built on. */
  tuneChords: string,
  answerChords: string,
];

export type Place = Region | 'title' | 'orbit';

/** A unit test names any chord that clashes with the tune. */
export const THEMES: Record<Place, Theme> = {
  title: ['G', 'major', 66, 'piano', '14164265', '64156425'],
  orbit: ['F', 'lydian', 52, 'glass', '12162265', '62156265'],
  classic: ['A', 'dorian', 72, 'piano', '14134235', '34173425'],
  tranquility: ['Bb', 'major', 60, 'flute', '12614245', '42651645'],
  procellarum: ['G', 'mixolydian', 68, 'harp', '17167465', '42176427'],
  'fra-mauro': ['Gb', 'dorian', 62, 'flute', '14734415', '74371425'],
  hadley: ['E', 'lydian', 58, 'horn', '12632615', '62151265'],
  descartes: ['C', 'mixolydian', 76, 'glass', '14517245', '64151747'],
  'taurus-littrow': ['Ab', 'minor', 56, 'horn', '14164465', '64176447'],
  pit: ['B', 'minor', 54, 'glass', '14164465', '64176447'],
};
