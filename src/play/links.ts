// Saving a flight as a link or a file, and opening a link.

import { withProgress } from '../game/busy.ts';
import type { Game } from '../game/game.ts';
import type { Locale } from '../i18n/locale.ts';
import { saveFile } from '../platform/files.ts';
import { InputError } from '../replay/errors.ts';
import { formatRecording } from '../replay/file.ts';
import { decodeLink, encodeLink } from '../replay/link.ts';
import type { Recorder } from '../replay/recorder.ts';
import type { LinkedScript, Recording } from '../replay/recording.ts';
import { resimulateInSlices } from '../replay/resimulate.ts';
import { siteStoreOf } from '../storage/site-store.ts';

/** The link's code. It is empty for a flight too long to fit in one. */
export function linkOf(script: LinkedScript): string {
  try {
    return encodeLink(script);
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
export async function flyLink(game: Game, code: string, signal: AbortSignal): Promise<Recorder> {
  const script = decodeLink(code);
  siteStoreOf(game).learnLabel(script);
  return withProgress(game, resimulateInSlices(script), signal);
}

/** Why a file or link was refused, in the player's language. */
export function refusalText({ text, language }: Locale, error: InputError): string[] {
  const saysItAll = ['empty', 'cut-off', 'foreign', 'not-plain-text'].includes(error.code);
  // The exact cause is worded in English only.
  return [text.refused[error.code], language === 'en' && !saysItAll ? error.message : ''];
}
