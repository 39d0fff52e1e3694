// The score: which notes are played, and when. It is pure, and knows nothing of Web Audio.
//
// Time is counted in steps, which are eighth notes. A phrase is eight bars, or about half a minute.
// One motif runs through it all: up a fourth and up a step, like a craft that lifts and hangs there.
// No phrase ends on the tonic. Only a landing does.

import { wrap } from '../../sim/maths.ts';
import { randomAt } from '../../sim/random.ts';
import type { Instrument } from './instruments.ts';
import { MODES, TONICS, type Theme } from './themes.ts';

export interface ScoreNote {
  instrument: Instrument;
  /** A MIDI note number. */
  pitch: number;
  /** These two are in steps. */
  at: number;
  length: number;
  /** A share of the instrument's usual loudness. */
  level: number;
}

export const BAR = 8;
export const PHRASE = 8 * BAR;

// A number is a degree of the scale, so 8 is the octave. A dash holds the note, and a dot is a rest.
const TUNE = `
   5  8  9  -  -  -  5  - |  6  -  -  -  -  -  .  . |  5  8  9  -  -  - 12  - | 10  -  -  -  -  -  .  . |
  11  - 10  -  8  -  -  5 |  6  -  -  -  8  -  9  - | 10  -  -  9  8  -  6  - |  5  -  -  -  -  -  .  . `;
/** It opens with the motif upside down. */
const ANSWER = `
  12  9  8  -  -  -  -  - |  .  .  .  .  6  -  8  - | 12  9  8  -  -  - 10  - |  9  -  -  -  -  -  .  . |
  10  -  -  -  8  -  5  - |  6  -  -  -  -  -  .  . |  .  .  5  8  9  -  6  - |  9  -  -  -  -  -  .  . `;
const CALL = '5 8 9 - - - - -';

/**
 * The phrases in turn. `sparkle` is the chance of a high note on each step that the tune leaves free.
 * Where the chords stop after fewer `bars` than eight, the music takes a breath.
 */
const FORM = [
  { tune: TUNE, isAnswer: false, sparkle: 0.25 },
  { tune: ANSWER, isAnswer: true, sparkle: 0.2 },
  { tune: CALL, isAnswer: false, sparkle: 0.25, bars: 7 },
  { tune: TUNE, isAnswer: false, sparkle: 0.5 },
  { tune: '', isAnswer: true, sparkle: 0.15, bars: 6 },
];
/** Every third phrase has another lead, so the form comes round the same only after fifteen. */
const GUEST_EVERY = 3;

/** The tensions from which the pulse plays quarter notes, eighths and sixteenths. */
const PULSE_FROM = { quarters: 0.25, eighths: 0.5, sixteenths: 0.75 };

/** The pitch of a degree of the scale. */
type Scale = (degree: number) => number;

/** Goes round the list again at its end. */
function cycle<Item>(list: Item[], index: number): Item {
  return list[wrap(index, list.length)] as Item;
}

function scaleOf(tonic: Theme[0], mode: Theme[1]): Scale {
  return (degree) =>
    TONICS[tonic] + 12 * Math.floor((degree - 1) / 7) + cycle(MODES[mode], degree - 1);
}

/** The notes that begin in one step of the endless piece. `tension` is from 0 to 1. */
export function notesAt(theme: Theme, step: number, tension: number): ScoreNote[] {
  const [tonic, mode, , lead, tuneChords, answerChords] = theme;
  const phrase = Math.floor(step / PHRASE);
  const at = step % PHRASE;
  const { tune, isAnswer, sparkle, bars } = cycle(FORM, phrase);
  const scale = scaleOf(tonic, mode);
  const chords = voiceChords(scale, isAnswer ? answerChords : tuneChords);
  const guest = lead === 'harp' ? 'flute' : 'harp';
  const melody = melodyOf(scale, tune, (phrase + 1) % GUEST_EVERY ? lead : guest);
  const notes = [...melody, ...sustain(chords.slice(0, bars))].filter((note) => note.at === at);

  const { upper } = cycle(chords, Math.floor(at / BAR));
  const chance = (draw: number): number => randomAt(TONICS[tonic] + 100 * draw, step);
  const isFree = !melody.some((note) => note.at <= at && at < note.at + note.length);
  if (isFree && chance(0) < sparkle * (1 - tension)) {
    const pitch = cycle(upper, Math.floor(3 * chance(1))) + 24;
    notes.push({ instrument: 'glass', pitch, at, length: 1, level: 0.25 + 0.25 * chance(2) });
  }
  return [...notes, ...pulse(upper, at, tension)].map((note) => ({ ...note, at: note.at - at }));
}

function melodyOf(scale: Scale, tune: string, instrument: Instrument, level = 1): ScoreNote[] {
  const notes: ScoreNote[] = [];
  tune.match(/\d+|[-.]/g)?.forEach((sign, at) => {
    if (sign === '-') cycle(notes, -1).length++;
    else if (sign !== '.') {
      // A player leans on the beat.
      const accent = at % 2 ? 0.75 : 1;
      notes.push({ instrument, pitch: scale(Number(sign)), at, length: 1, level: level * accent });
    }
  });
  return notes;
}

interface Chord {
  bass: number;
  /** Three voices, from the lowest up. */
  upper: number[];
}

/** Voice leading: each chord takes the inversion that is the least move from the one before. */
function voiceChords(scale: Scale, degrees: string): Chord[] {
  const tonic = scale(1);
  const above = (floor: number, pitch: number): number => floor + wrap(pitch - floor, 12);
  let last = [scale(-2), tonic, scale(3)];
  const distance = (voices: number[]): number =>
    voices.reduce((sum, pitch, voice) => sum + Math.abs(pitch - cycle(last, voice)), 0);

  return Array.from(degrees, Number).map((root) => {
    const triad = [root, root + 2, root + 4].map(scale);
    // None of these reaches above the tune's lowest note.
    const inversions = [-4, -5, -7, -8].map((floor) =>
      triad.map((pitch) => above(tonic + floor, pitch)).sort((a, b) => a - b),
    );
    last = inversions.reduce((best, each) => (distance(each) < distance(best) ? each : best));
    return { bass: above(tonic - 21, scale(root)), upper: last };
  });
}

/** A chord to a bar. A note that the next chord shares is held, and not played again. */
function sustain(chords: Chord[], level = 1): ScoreNote[] {
  const notes: ScoreNote[] = [];
  function hold(instrument: Instrument, pitch: number, at: number): void {
    const held = notes.find((note) => note.pitch === pitch && note.at + note.length === at);
    if (held) held.length += BAR;
    else notes.push({ instrument, pitch, at, length: BAR, level });
  }
  chords.forEach(({ bass, upper }, bar) => {
    hold('bass', bass, bar * BAR);
    for (const pitch of upper) hold('strings', pitch, bar * BAR);
  });
  return notes;
}

/** A broken chord, which quickens and grows as the ground nears. */
function pulse(chord: number[], step: number, tension: number): ScoreNote[] {
  const { quarters, eighths, sixteenths } = PULSE_FROM;
  if (tension < quarters) return [];
  const every = tension < eighths ? 2 : tension < sixteenths ? 1 : 0.5;
  return [step, step + 0.5]
    .filter((at) => at % every === 0)
    .map((at) => ({
      instrument: 'pulse',
      pitch: cycle(chord, cycle([0, 2, 1, 2], at / every)) + 12,
      at,
      length: 0.5,
      level: tension * (at % 2 ? 0.7 : 1),
    }));
}

/** What a landing resolves to: the motif's last note falls to the tonic, over its major chord. */
export function cadence([tonic, , , lead]: Theme): ScoreNote[] {
  const scale = scaleOf(tonic, 'major');
  return [...melodyOf(scale, '9 - 8 - - - - -', lead), ...sustain(voiceChords(scale, '1'))];
}

export type Celebration = 'medal' | 'patch' | 'fanfare';

const FANFARE =
  '5 8 9 - - - 5 - | 6 8 11 - - - 10 - | 12 - - - 9 - 10 9 | 8 - - - - - - - | - - - -';

/** The two short ones have no third, so they fit over music in any mode. */
export function celebration([tonic]: Theme, name: Celebration): ScoreNote[] {
  const scale = scaleOf(tonic, 'major');
  const play = (tune: string, instrument: Instrument, level: number): ScoreNote[] =>
    melodyOf(scale, tune, instrument, level);
  if (name === 'medal') return play('5 8 9 12 - -', 'glass', 2);
  if (name === 'patch') {
    return [
      ...play('5 8 9 - 8 9 12 - 15 - - - - -', 'glass', 2),
      ...play('1 - - - - - 5 - 8 - - - - -', 'horn', 1.6),
      ...play('. . . . . . . . 1 - - - - -', 'horn', 1.2),
    ];
  }
  return [
    ...play(FANFARE, 'horn', 2.2),
    ...play(FANFARE, 'horn', 1.6).map((note) => ({ ...note, pitch: note.pitch - 12 })),
    ...play(`${'. '.repeat(3 * BAR)} . . 5 8 10 12 15 - 15 - - -`, 'harp', 1.4),
    ...sustain(voiceChords(scale, '14511'), 2.4),
  ];
}
