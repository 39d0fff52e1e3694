// The lab's words. A language that has yet to translate its own gets the English.

import { lab as english } from '../../i18n/languages/en/lab.ts';
import type { Locale, Text } from '../../i18n/locale.ts';

const translations = import.meta.glob<typeof english>('../../i18n/languages/*/lab.ts', {
  import: 'lab',
  eager: true,
});

export function labWords({ language, text }: Locale): typeof english & Text['lab'] {
  return { ...text.lab, ...(translations[`../../i18n/languages/${language}/lab.ts`] ?? english) };
}
