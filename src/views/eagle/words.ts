// Eagle's own words, which load with its view.

import type { eagle } from '../../i18n/languages/en/eagle.ts';
import { inLanguage, type Locale } from '../../i18n/locale.ts';

export type EagleWords = typeof eagle;

const translations = import.meta.glob<typeof eagle>('../../i18n/languages/*/eagle.ts', {
  import: 'eagle',
  eager: true,
});

export function eagleWords(locale: Locale): EagleWords {
  return inLanguage(translations, locale);
}
