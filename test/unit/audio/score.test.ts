import { describe, expect, it } from 'vitest';
import { BAR, cadence, celebration, notesAt, PHRASE } from '../../../src/audio/music/score.ts';
import { MODES, THEMES, TONICS } from '../../../src/audio/music/themes.ts';
import { wrap } from '../../../src/sim/maths.ts';

const count = (length) => Array.from({ length }, (_, index) => index);
const phraseOf = (theme, phrase, tension = 0) =>
  count(PHRASE).flatMap((step) =>
    notesAt(theme, phrase * PHRASE + step, tension).map((note) => ({
      ...note,
      at: note.at + step,
    })),
  );
const playedBy = (notes, name) => notes.filter(({ instrument }) => instrument === name);
const soundingAt = (notes, step) =>
  notes.filter(({ at, length }) => at <= step && step < at + length);

describe.each(Object.entries(THEMES))('the music of %s', (_, theme) => {
  const [tonic, mode, , lead] = theme;
  const degreeOf = ({ pitch }) => wrap(pitch - TONICS[tonic], 12);
  const phrases = count(15).map((phrase) => phraseOf(theme, phrase));

  it('stays in its key, with its tunes above 300 Hz', () => {
    const notes = [...phrases.flat(), ...phraseOf(theme, 0, 1)];
    expect(notes.filter((note) => !MODES[mode].includes(degreeOf(note)))).toEqual([]);
    const high = notes.filter(({ instrument }) => !['bass', 'strings'].includes(instrument));
    expect(Math.min(...high.map(({ pitch }) => pitch))).toBeGreaterThan(62);
  });

  it('opens with the motif', () => {
    const opening = playedBy(phrases[0], lead).slice(0, 3);
    expect(opening.map(({ pitch }) => pitch - TONICS[tonic])).toEqual([7, 12, 14]);
  });

  it('has only major and minor chords, whose voices move by a third at most', () => {
    for (const notes of phrases.slice(0, 2)) {
      const chords = count(8).map((bar) =>
        soundingAt(playedBy(notes, 'strings'), bar * BAR)
          .map(({ pitch }) => pitch)
          .toSorted((a, b) => a - b),
      );
      chords.forEach((chord, bar) => {
        const [root] = soundingAt(playedBy(notes, 'bass'), bar * BAR);
        const shape = chord.map((pitch) => wrap(pitch - root.pitch, 12)).toSorted((a, b) => a - b);
        expect(shape.join(), `bar ${bar + 1}`).toMatch(/^0,[34],7$/);
        const moves = chord.map((pitch, voice) =>
          Math.abs(pitch - chords.at(bar && bar - 1)[voice]),
        );
        expect(Math.max(...moves), `bar ${bar + 1}`).toBeLessThanOrEqual(4);
      });
    }
  });

  it('holds no note a semitone above a note of its chord', () => {
    const clashes = phrases.slice(0, 5).flatMap((notes, phrase) =>
      notes
        .filter(({ length }) => length > 1)
        .filter(({ pitch, at }) =>
          soundingAt(playedBy(notes, 'strings'), at).some(
            (low) => wrap(pitch - low.pitch, 12) === 1,
          ),
        )
        .map(({ at }) => `phrase ${phrase + 1}, bar ${Math.floor(at / BAR) + 1}`),
    );
    expect(clashes).toEqual([]);
  });

  it('is sparse, and plays no phrase twice in fifteen', () => {
    expect(Math.max(...phrases.map((notes) => notes.length))).toBeLessThan(PHRASE);
    expect(new Set(phrases.map((notes) => JSON.stringify(notes))).size).toBeGreaterThanOrEqual(15);
  });

  it('quickens as the ground nears', () => {
    const pulses = [0, 0.3, 0.6, 0.9].map((tension) =>
      playedBy(phraseOf(theme, 0, tension), 'pulse'),
    );
    expect(pulses.map(({ length }) => length / 8)).toEqual([0, 4, 8, 16]);
  });

  it('resolves a landing and the fanfare on the major chord of its key', () => {
    for (const notes of [cadence(theme), celebration(theme, 'fanfare')]) {
      const last = soundingAt(notes, Math.max(...notes.map(({ at }) => at)));
      expect(new Set(last.map(degreeOf))).toEqual(new Set([0, 4, 7]));
    }
  });

  it('has a medal and a larger patch that fit over it', () => {
    const [medal, patch] = [celebration(theme, 'medal'), celebration(theme, 'patch')];
    expect(patch.length).toBeGreaterThan(medal.length);
    expect(MODES[mode]).toEqual(expect.arrayContaining([...medal, ...patch].map(degreeOf)));
  });
});

it('no two places have the same key and mode', () => {
  const keys = Object.values(THEMES).map(([tonic, mode]) => `${tonic} ${mode}`);
  expect(new Set(keys).size).toBe(keys.length);
});
