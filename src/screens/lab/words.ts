// The lab's own words, which load with it.

import type { lab } from '../../i18n/languages/en/lab.ts';
import { inLanguage, type Locale, type Text } from '../../i18n/locale.ts';

const translations = import.meta.glob<typeof lab>('../../i18n/languages/*/lab.ts', {
  import: 'lab',
  eager: true,
});

export function labWords(locale: Locale): typeof lab & Text['lab'] {
  return { ...locale.text.lab, ...inLanguage(translations, locale) };
}
