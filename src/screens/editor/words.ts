// The editor's own words. A language that has yet to translate them gets the English.

import { editor as english } from '../../i18n/languages/en/editor.ts';
import type { Game } from '../../game/game.ts';

const translations = import.meta.glob<typeof english>('../../i18n/languages/*/editor.ts', {
  import: 'editor',
  eager: true,
});

export function editorWords({ locale }: Game): typeof english {
  return translations[`../../i18n/languages/${locale.language}/editor.ts`] ?? english;
}
