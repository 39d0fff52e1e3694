// The words on screen, in the player's language. A language is one file in languages/.

import type { Core, More } from './shape.ts';

// The query makes each half of a file a chunk of its own, so the first flight loads only `core`.
const cores = import.meta.glob<Core>('./languages/*.ts', { import: 'core', query: '?core' });
const mores = import.meta.glob<More>('./languages/*.ts', { import: 'more', query: '?more' });

export const LANGUAGES = Object.keys(cores).map((path) => path.slice('./languages/'.length, -3));

export let language = 'en';
/** What the title and a flight need. */
export let text: Core;
/** The rest. Wait for `loadMoreText` before using it. */
export let more: More;

let wantsMore = false;
let latest = '';

/** The first preferred language that the game has, whatever its region. */
export function chooseLanguage(preferred: readonly string[]): string {
  const base = (tag: string): string | undefined => tag.toLowerCase().split('-')[0];
  const matches = preferred.map((tag) => LANGUAGES.find((each) => base(each) === base(tag)));
  return matches.find((match) => match !== undefined) ?? 'en';
}

export async function loadLanguage(tag: string): Promise<void> {
  latest = tag;
  const path = `./languages/${tag}.ts`;
  const [core, rest] = await Promise.all([cores[path]?.(), wantsMore ? mores[path]?.() : null]);
  // A later choice may have overtaken this one.
  if (latest !== tag || !core) return;
  language = tag;
  text = core;
  if (rest) more = rest;
}

export async function loadMoreText(): Promise<void> {
  wantsMore = true;
  while (!more) await loadLanguage(latest);
}
