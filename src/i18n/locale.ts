// The player's language and units. A language is one folder in languages/, loaded when it is chosen.

import type { SiteLabel } from '../sites/label.ts';
import { createFormat, type Format } from './format.ts';
import type { text as english } from './languages/en/index.ts';

/** English gives the shape that every language must meet, so a missing string does not compile. */
export type Text = typeof english;

export interface Locale {
  /** Its tag, such as en or zh-Hans. */
  language: string;
  text: Text;
  format: Format;
  /** The words of a player's site are its maker's, and are known once it has been opened here. */
  siteLabel?: (missionId: string) => SiteLabel | undefined;
}

const files = import.meta.glob<Text>('./languages/*/index.ts', { import: 'text' });

export const LANGUAGES = Object.keys(files).map((path) => path.split('/')[2] ?? '');

/** The first preferred language that the game has: in the same script if it can, whatever the region. */
export function chooseLanguage(preferred: readonly string[], available = LANGUAGES): string {
  for (const tag of preferred) {
    const [base, ...rest] = tag.toLowerCase().split('-');
    const relatives = available.filter((each) => each.toLowerCase().split('-')[0] === base);
    if (relatives[0] === undefined) continue;
    // zh-TW names no script, but its region implies one.
    const script =
      rest.find((part) => part.length === 4) ??
      scriptOf([base, ...rest.filter((part) => /^[a-z]{2}$/.test(part)).slice(0, 1)].join('-'));
    return (
      relatives.find((each) => each === tag) ??
      relatives.find((each) => scriptOf(each) === script) ??
      relatives[0]
    );
  }
  return 'en';
}

function scriptOf(tag: string): string | undefined {
  return new Intl.Locale(tag).maximize().script?.toLowerCase();
}

export async function loadText(language: string): Promise<Text> {
  const load = files[`./languages/${language}/index.ts`];
  if (!load) throw new Error(`There is no language called ${language}.`);
  return load();
}

/**
 * Words that a first flight does not need are left out of a language's index, and load with their
 * page. This picks from that file in every language. One that has yet to translate it gets the English.
 */
export function inLanguage<File>(byPath: Record<string, File>, { language }: Locale): File {
  const pathOf = (tag: string): string | undefined =>
    Object.keys(byPath).find((path) => path.includes(`languages/${tag}/`));
  return byPath[pathOf(language) ?? pathOf('en') ?? ''] as File;
}

export function createLocale(language: string, text: Text, units: 'metres' | 'feet'): Locale {
  return { language, text, format: createFormat(language, units) };
}
