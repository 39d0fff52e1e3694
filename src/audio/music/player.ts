// Plays the score. A timer is too coarse to start a note, so each call schedules the notes of the
// next moment on the audio clock.

import type { Status } from '../../sim/telemetry.ts';
import type { Mixer } from '../mixer.ts';
import { createRoom, type Room } from './instruments.ts';
import {
  BAR,
  cadence,
  celebration,
  notesAt,
  PHRASE,
  type Celebration,
  type ScoreNote,
} from './score.ts';
import { THEMES, TONICS, type Place, type Theme } from './themes.ts';

export interface Mood {
  place: Place;
  /** From 0, far from the ground, to 1 at it. */
  tension: number;
  status: Status;
}

export interface Music {
  /** Call several times a second, and at once when a flight ends. At a volume of 0 it fades out. */
  update(mood: Mood, volume: number): void;
  /** It is heard even with the music off. Returns how many seconds it lasts. */
  celebrate(name: Celebration): number;
  /** The key, in semitones from G. */
  key(): number;
}

const LOOK_AHEAD = 0.5;
/** Time for the audio thread to take up a note that is wanted at once. */
const LEAD_IN = 0.03;
/** A dotted eighth, so that echoes fall between the notes. */
const ECHO_STEPS = 1.5;
/** Seconds for the echoes of a last note to die. */
const RING = 2;
const FADE = 2;
/** At a crash the music sags, as a tape does when the power goes. */
const FALL = { seconds: 6, cents: -2400 };
const CELEBRATION_STEP: Record<Celebration, number> = { medal: 0.09, patch: 0.13, fanfare: 0.24 };

const stepSeconds = ([, , beatsPerMinute]: Theme): number => 30 / beatsPerMinute;

export function createMusic(mixer: Mixer): Music {
  const output = mixer.musicInput;
  const { context } = output;
  /** How far each place's piece has got, so that another try hears another phrase. */
  const reached = new Map<Theme, number>();
  let theme = THEMES.title;
  let playing: { room: Room; step: number; time: number } | null = null;
  /** The fanfare has the stage to itself. */
  let silentUntil = 0;

  function stop(seconds: number, cents = 0): void {
    if (!playing) return;
    playing.room.close(context.currentTime, seconds, cents);
    // A phrase that had hardly begun is played again.
    reached.set(theme, PHRASE * Math.ceil((playing.step - BAR) / PHRASE));
    playing = null;
  }

  /** Returns how many seconds it lasts. */
  function playOnce(notes: ScoreNote[], to: AudioNode, step: number): number {
    const room = createRoom(to, ECHO_STEPS * Math.max(step, CELEBRATION_STEP.fanfare));
    const start = context.currentTime + LEAD_IN;
    const seconds = step * Math.max(...notes.map(({ at, length }) => at + length));
    schedule(room, notes, start, step);
    room.close(start + seconds, RING + FADE);
    return seconds + RING;
  }

  function playOn(tension: number): void {
    const step = stepSeconds(theme);
    playing ??= {
      room: createRoom(output, ECHO_STEPS * step),
      step: reached.get(theme) ?? 0,
      time: 0,
    };
    // After a stall, the notes that were missed come late, and not all at once.
    playing.time = Math.max(playing.time, context.currentTime + LEAD_IN);
    for (; playing.time < context.currentTime + LOOK_AHEAD; playing.time += step)
      schedule(playing.room, notesAt(theme, playing.step++, tension), playing.time, step);
  }

  return {
    update({ place, tension, status }, volume) {
      if (volume === 0 || THEMES[place] !== theme) stop(FADE);
      theme = THEMES[place];
      mixer.setMusicVolume(volume);
      if (volume === 0) return;
      if (status === 'crashed') stop(FALL.seconds, FALL.cents);
      else if (status === 'landed') {
        if (playing) playOnce(cadence(theme), output, stepSeconds(theme));
        stop(FADE);
      } else if (context.currentTime >= silentUntil) playOn(tension);
    },
    celebrate(name) {
      const seconds = playOnce(celebration(theme, name), mixer.input, CELEBRATION_STEP[name]);
      mixer.duck(seconds - RING);
      if (name === 'fanfare') {
        stop(FADE);
        silentUntil = context.currentTime + seconds;
      }
      return seconds;
    },
    key: () => TONICS[theme[0]] - TONICS.G,
  };
}

function schedule(room: Room, notes: ScoreNote[], start: number, step: number): void {
  for (const { instrument, pitch, at, length, level } of notes)
    room.play(instrument, pitch, start + at * step, start + (at + length) * step, level);
}
