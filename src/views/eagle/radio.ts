// The radio's subtitles, each kept up long enough to be read, and the computer's display in the
// descent.

import type { Line, Radio } from '../../hud/hud.ts';
import type { Text } from '../../i18n/locale.ts';
import type { Program } from '../../modes/eagle/guidance/computer.ts';
import { alarmAt, beatsOf, sinceIgnition } from '../../modes/eagle/story.ts';
import type { CockpitGame } from '../../play/cockpit.ts';
import type { Flight } from '../../sim/flight.ts';
import type { Telemetry } from '../../sim/telemetry.ts';

const LINE_MS = 5500;
const SPEAKERS = ['houston', 'crew', 'columbia'] as const;

/** Each speaker's lines, by the names of their beats. */
type Script = Partial<Record<(typeof SPEAKERS)[number], Record<string, string>>>;

export function lineOf({ story }: Text, script: Script, beat: string): Line | undefined {
  return SPEAKERS.flatMap((speaker) => {
    const text = script[speaker]?.[beat];
    return text ? { who: story.speakers[speaker], text } : [];
  })[0];
}

function isReading(beat: string): boolean {
  return beat.startsWith('height');
}

/** `beats` names all that has been said so far. `lineFor` words one, or gives nothing for one that has no words. */
export function createRadio(): (
  beats: string[],
  lineFor: (beat: string) => Line | undefined,
  tick: number,
) => Line | null {
  let told: Set<string> | undefined;
  let said: { line: Line; until: number } | undefined;
  let isNumbers = false;
  return (beats, lineFor, tick) => {
    // Lines from before a resume are not said again.
    told ??= new Set(tick > 0 ? beats : []);
    for (const beat of tick > 0 ? beats : []) {
      const line = told.has(beat) ? undefined : lineFor(beat);
      told.add(beat);
      // A reading never talks over anything else.
      const isBusy = said && !isNumbers && performance.now() < said.until;
      if (!line || (isReading(beat) && isBusy)) continue;
      said = { line, until: performance.now() + LINE_MS };
      isNumbers = isReading(beat);
    }
    return said && performance.now() < said.until ? said.line : null;
  };
}

/** The numbers that the real computer showed. It idled in 00, and made the descent burn in 40. */
const PROGRAMS: Record<Program, string> = {
  orbit: '00',
  doi: '40',
  coast: '00',
  p63: '63',
  p64: '64',
  p65: '65',
  contact: '65',
};

export function createDescentStory(
  game: CockpitGame,
  { setup, events }: Flight,
): (now: Telemetry, program: Program, isInP66: boolean) => Radio {
  const radio = createRadio();
  return (now, program, isInP66) => {
    const { text, format } = game.locale;
    const [height, sink, drift] = [
      format.length(now.altitude),
      format.speed(Math.max(0, -now.vy)),
      format.speed(Math.abs(now.vx)),
    ];
    const reading = {
      who: text.story.speakers.crew,
      text: text.story.reading(height, sink, drift),
    };
    const lineFor = (beat: string): Line | undefined =>
      isReading(beat) ? reading : lineOf(text, text.story, beat);
    const flown = { mission: setup.mission, events, now };
    return {
      program: isInP66 ? '66' : PROGRAMS[program],
      alarm: alarmAt(sinceIgnition(flown)),
      line: radio(beatsOf(flown, setup.start.altitude, program === 'p63'), lineFor, now.tick),
    };
  };
}
