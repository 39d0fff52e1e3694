// Flights on their way out of the game, as links and files, and on their way back in.

import { language, more } from '../i18n/text.ts';
import { saveFile } from '../platform/files.ts';
import { InputError } from '../replay/errors.ts';
import { formatRecording } from '../replay/file.ts';
import { decodeLink, encodeLink } from '../replay/link.ts';
import type { Recorder } from '../replay/recorder.ts';
import type { Recording, Script } from '../replay/recording.ts';
import { reflyInSlices } from '../replay/refly.ts';
import { classic } from '../rules/classic.ts';
import type { Mission } from '../rules/mission.ts';
import { findMission } from '../rules/missions.ts';
import type { Setup } from '../sim/setup.ts';
import { DeadEnd } from './navigation.ts';

/** How long a flight may be flown again before the page gets a turn. */
const SLICE_MS = 30;

/** The link's code. It is empty for a flight too long to fit in one. */
export function linkOf(script: Script | Recorder): string {
  const { commands, assisted } = script;
  try {
    return encodeLink({
      commands,
      assisted,
      setup: ('flight' in script ? script.flight : script).setup,
    });
  } catch (error) {
    if (error instanceof InputError) return '';
    throw error;
  }
}

export function saveRecording(recording: Recording): void {
  const { mission, seed } = recording.setup;
  saveFile(`apollo11-${mission}-${seed}.json`, formatRecording(recording));
}

/** Flies a link's commands again, so its result is computed and never taken on trust. */
export async function flyLink(code: string): Promise<Recorder> {
  try {
    return await flyInSlices(reflyInSlices(decodeLink(code)));
  } catch (error) {
    throw asDeadEnd(error);
  }
}

/** Runs a long flight without freezing the page, and gives it up if the address changes. */
export async function flyInSlices(slices: Iterator<unknown, Recorder>): Promise<Recorder> {
  const address = location.hash;
  for (let due = performance.now() + SLICE_MS; location.hash === address;) {
    const slice = slices.next();
    if (slice.done) return slice.value;
    if (performance.now() < due) continue;
    await new Promise((resolve) => setTimeout(resolve));
    due = performance.now() + SLICE_MS;
  }
  // The player has gone elsewhere, so nobody will read this.
  throw new DeadEnd(more.refused['cut-off']);
}

/** Puts the refusal of a file or link into the player's language. Other errors pass unchanged. */
export function asDeadEnd(error: unknown): unknown {
  if (!(error instanceof InputError)) return error;
  // The exact cause is worded in English only.
  return new DeadEnd(more.refused[error.code], language === 'en' ? error.message : '');
}

/** A recording carries its whole setup, so it flies even if its mission is unknown here. */
export function missionOf(setup: Setup): Mission {
  return findMission(setup.mission) ?? { ...classic, id: setup.mission };
}
