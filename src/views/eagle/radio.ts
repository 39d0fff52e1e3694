// Says each new line of the story, and keeps it up long enough to be read.

import type { Line } from '../../hud/radio.ts';
import type { Text } from '../../i18n/locale.ts';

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

export function isReading(beat: string): boolean {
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
    // What came before a resume is no news.
    told ??= new Set(tick > 0 ? beats : []);
    for (const beat of tick > 0 ? beats : []) {
      const line = told.has(beat) ? undefined : lineFor(beat);
      told.add(beat);
      // A reading never talks over anything else.
      const isBusy = said && !isNumbers && performance.now() < said.until;
      if (!line || (isReading(beat) && isBusy)) continue;
      [said, isNumbers] = [{ line, until: performance.now() + LINE_MS }, isReading(beat)];
    }
    return said && performance.now() < said.until ? said.line : null;
  };
}
