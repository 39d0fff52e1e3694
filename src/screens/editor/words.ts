// The editor's own words, which load with it.

import type { Game } from '../../game/game.ts';
import type { editor } from '../../i18n/languages/en/editor.ts';
import { inLanguage } from '../../i18n/locale.ts';

const translations = import.meta.glob<typeof editor>('../../i18n/languages/*/editor.ts', {
  import: 'editor',
  eager: true,
});

export function editorWords({ locale }: Game): typeof editor {
  return inLanguage(translations, locale);
}
