// The words of the pages for writing pilots. A first flight has no use for them, so they load with those pages.

import type { code as english } from './languages/en/code.ts';
import { inLanguage, type Locale } from './locale.ts';

export type CodeText = typeof english;

const files = import.meta.glob<CodeText>('./languages/*/code.ts', { import: 'code' });

export function loadCodeText(locale: Locale): Promise<CodeText> {
  return inLanguage(files, locale)();
}
