// A file that was picked or dropped: a recording, a site, a logbook, a pilot, or text that holds a link.

import { pilotAddress } from '../exercises/link.ts';
import { programOfFile } from '../exercises/program.ts';
import type { Game } from '../game/game.ts';
import { RUN_MISSION } from '../modes/modes.ts';
import { addressIn, holdsLink } from '../navigation/pasted.ts';
import { pickFile, readFile } from '../platform/files.ts';
import { refusalText } from '../play/links.ts';
import { InputError } from '../replay/errors.ts';
import { checkEncoding, decodeText, parseJsonFile } from '../replay/json.ts';
import { MAX_LINK_LENGTH } from '../replay/limits.ts';
import { parseRecording } from '../replay/parse-file.ts';
import { isPilotFile, parsePilotFile } from '../sandbox/source.ts';
import { parseSite, SITE_KIND } from '../sites/file.ts';
import { siteAddress } from '../sites/link.ts';
import { LOGBOOK_KIND, MAX_LOGBOOK_BYTES } from '../storage/logbook-file.ts';
import { importLogbook } from './logbook/transfer.ts';
import { messagePage } from './message.ts';

/** For a file that does not say at its start that it is a logbook. Each kind's reader has its own limit. */
const MAX_OTHER_BYTES = 64_000_000;

/** A pilot's file does not say what it is for, so it is opened on `task`. */
export async function openFile(game: Game, file: File, task = RUN_MISSION.id): Promise<void> {
  const { text } = game.locale;
  // A film that was dropped by mistake is not worth reading to its end.
  const start = await file
    .slice(0, 1000)
    .text()
    .catch(() => '');
  const maxBytes = start.includes(LOGBOOK_KIND) ? MAX_LOGBOOK_BYTES : MAX_OTHER_BYTES;
  const bytes = await readFile(file, maxBytes).catch(() => null);
  if (!bytes) return refuse(game, file, [text.refused.unreadable]);
  let kind: unknown;
  try {
    const note = bytes.length <= MAX_LINK_LENGTH ? decodeText(bytes, maxBytes) : '';
    if (isPilotFile(file.name, note))
      return game.router.go(pilotAddress(programOfFile(file.name, parsePilotFile(bytes), task)));
    if (holdsLink(note)) return game.router.go(addressIn(note));
    const data = parseJsonFile(bytes, maxBytes);
    kind = (data as { format?: unknown }).format;
    if (kind === LOGBOOK_KIND) {
      checkEncoding(bytes);
      return await importLogbook(game, data);
    }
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
