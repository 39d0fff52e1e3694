// A file that was picked or dropped: a recording to watch, a site to fly, or a logbook to import.

import type { Game } from '../game/game.ts';
import { pickFile, readFile } from '../platform/files.ts';
import { refusalText } from '../play/links.ts';
import { InputError } from '../replay/errors.ts';
import { parseJsonFile } from '../replay/json.ts';
import { parseRecording } from '../replay/parse-file.ts';
import { parseSite, SITE_KIND } from '../sites/file.ts';
import { siteAddress } from '../sites/link.ts';
import { LOGBOOK_KIND, MAX_LOGBOOK_BYTES } from '../storage/logbook-file.ts';
import { importLogbook } from './logbook/transfer.ts';
import { messagePage } from './message.ts';

export async function openFile(game: Game, file: File): Promise<void> {
  const { text } = game.locale;
  const bytes = await readFile(file, MAX_LOGBOOK_BYTES).catch(() => null);
  if (!bytes) return refuse(game, file, [text.refused.unreadable]);
  let kind: unknown;
  try {
    const data = parseJsonFile(bytes, MAX_LOGBOOK_BYTES);
    kind = (data as { format?: unknown }).format;
    if (kind === LOGBOOK_KIND) return await importLogbook(game, data);
    if (kind === SITE_KIND) return game.router.go(siteAddress(parseSite(bytes)));
    game.openedFile = parseRecording(bytes);
    game.router.go('#/recording');
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [summary = '', cause = ''] = refusalText(game.locale, error);
    // Whoever edits a site by hand needs the field's name, in whatever language they play.
    refuse(game, file, [summary, kind === SITE_KIND ? error.message : cause].filter(Boolean));
  }
}

/** A flight or a full page stays where it is, and gets a notice. A plain menu gives way. */
function refuse(game: Game, file: File, causes: string[]): void {
  const { text } = game.locale;
  const lines = [text.replay.cannotOpen(file.name), ...causes];
  const screen = game.screens.current();
  if (screen?.dataset.screen === 'logbook') lines.push(text.logbook.unchanged);
  if (game.router.page.flight || screen?.matches('.page, .editor'))
    return game.notices.show('file', lines.join(' '));
  const another = {
    label: text.replay.openAnother,
    choose: () => pickFile((next) => void openFile(game, next)),
  };
  game.router.show(() => messagePage(game, text.noGo.title, lines, another));
}
