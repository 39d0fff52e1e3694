// The player's language and units. A language is one file in languages/, loaded when it is chosen.

import { createFormat, type Format } from './format.ts';
import type { text as english } from './languages/en.ts';

/** English gives the shape that every language must meet, so a missing string does not compile. */
export type Text = typeof english;

export interface Locale {
  /** Its tag, such as en or zh-Hans. */
  language: string;
  text: Text;
  format: Format;
}

const files = import.meta.glob<Text>('./languages/*.ts', { import: 'text' });

export const LANGUAGES = Object.keys(files).map((path) => path.slice('./languages/'.length, -3));

/** The first preferred language that the game has, whatever its region. */
export function chooseLanguage(preferred: readonly string[]): string {
  const base = (tag: string): string | undefined => tag.toLowerCase().split('-')[0];
  const matches = preferred.map((tag) => LANGUAGES.find((each) => base(each) === base(tag)));
  return matches.find((match) => match !== undefined) ?? 'en';
}

export async function loadText(language: string): Promise<Text> {
  const load = files[`./languages/${language}.ts`];
  if (!load) throw new Error(`There is no language called ${language}.`);
  return load();
}

export function createLocale(language: string, text: Text, units: 'metres' | 'feet'): Locale {
  return { language, text, format: createFormat(language, units) };
}
