// Reads what a class hands in, from files and pasted text: flights, pilots, and the site that was set.

import { decodePilotLink, looksLikePilotLink } from '../../exercises/link.ts';
import { programOfFile, type Program } from '../../exercises/program.ts';
import { callSignIn } from '../../progress/friends.ts';
import { InputError } from '../../replay/errors.ts';
import { decodeText, holdsFile, parseJsonFile } from '../../replay/json.ts';
import { MAX_FILE_BYTES } from '../../replay/limits.ts';
import { decodeLink } from '../../replay/link.ts';
import { parseRecording } from '../../replay/parse-file.ts';
import type { Recording, Script } from '../../replay/recording.ts';
import { isPilotFile, parsePilotFile } from '../../sandbox/source.ts';
import { parseSite, SITE_KIND } from '../../sites/file.ts';
import { decodeSiteLink, looksLikeSiteLink } from '../../sites/link.ts';
import type { PlayerSite } from '../../sites/site.ts';

/** `from` is its file, or its line of the text. `by` is a call sign, or empty. */
export type Entry = { from: string; by: string } & (
  | { kind: 'pilot'; program: Program }
  | { kind: 'flight'; stored: Script | Recording }
  | { kind: 'site'; site: PlayerSite }
  | { kind: 'unreadable'; error: InputError }
);

/** A link's route, or else a code that begins a word or follows an encoded slash. */
const LINK_START =
  /#\/(?:replay|race|pilot|site)\/[\s>]*[psv]?|(?<=^|[^\w-]|%2F)(?:[ps]\d{1,4})?v\d{1,4}-\d{2,7}-[\w-]{8}/g;

/** Each link in a text, such as a list, a spreadsheet or a mail. `nameOf` names one by its line. */
export function entriesInText(whole: string, nameOf: (line: number) => string): Entry[] {
  const starts = Array.from(whole.matchAll(LINK_START), ({ index }) => index);
  let line = 1;
  return starts.map((start, place) => {
    line += whole.slice(starts[place - 1] ?? 0, start).match(/\r\n?|\n/g)?.length ?? 0;
    // Up to the next link, since mail may have wrapped it.
    const text = whole.slice(start, starts[place + 1]);
    return orUnreadable(nameOf(line), (from) => linkEntry(from, text));
  });
}

export function entriesInFile(name: string, bytes: Uint8Array): Entry[] {
  let links: Entry[] = [];
  const entry = orUnreadable(name, (from) => {
    const text = decodeText(bytes, MAX_FILE_BYTES);
    if (isPilotFile(name, text)) {
      // A file does not say what it was written for.
      return {
        from,
        by: '',
        kind: 'pilot',
        program: programOfFile(name, parsePilotFile(bytes), ''),
      };
    }
    if (!holdsFile(text)) links = entriesInText(text, (line) => `${name}:${line}`);
    if (links[0]) return { ...links[0], from };
    const { format } = parseJsonFile(bytes, MAX_FILE_BYTES) as { format?: unknown };
    return format === SITE_KIND
      ? { from, by: '', kind: 'site', site: parseSite(bytes) }
      : { from, by: '', kind: 'flight', stored: parseRecording(bytes) };
  });
  return links.length > 1 ? links : [entry];
}

function linkEntry(from: string, text: string): Entry {
  if (looksLikePilotLink(text)) {
    const by = callSignIn(text, ['pilot']);
    return { from, by, kind: 'pilot', program: decodePilotLink(text) };
  }
  return looksLikeSiteLink(text)
    ? { from, by: '', kind: 'site', site: decodeSiteLink(text) }
    : { from, by: callSignIn(text), kind: 'flight', stored: decodeLink(text) };
}

function orUnreadable(from: string, read: (from: string) => Entry): Entry {
  try {
    return read(from);
  } catch (error) {
    if (error instanceof InputError) return { from, by: '', kind: 'unreadable', error };
    throw error;
  }
}

/** Equal for the same thing from the same sender, as when a mail quotes a link or a file is dropped twice. */
export function identityOf(entry: Entry): string {
  const sender = entry.by || entry.from;
  if (entry.kind === 'pilot') return JSON.stringify([sender, entry.program.source]);
  if (entry.kind === 'flight') return JSON.stringify([sender, entry.stored]);
  return JSON.stringify([sender, entry.kind === 'site' ? entry.site : entry.error.message]);
}
