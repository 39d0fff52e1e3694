// What missions are called, and what each asks.

import { more, text } from '../i18n/text.ts';
import type { Mission } from '../rules/mission.ts';

type Named = Record<string, { name: string; brief: string } | undefined>;

/** Classic and the lessons are in the core text. Any other mission has loaded the rest. */
function wordsOf(id: string): Named[string] {
  const catalogues: Named[] = [text.missions, more?.missions ?? {}];
  return catalogues.find((catalogue) => Object.hasOwn(catalogue, id))?.[id];
}

/** A mission that this version does not know goes by its id. */
export function nameOf(id: string): string {
  return wordsOf(id)?.name ?? id;
}

export function briefOf({ id }: Mission): string {
  return wordsOf(id)?.brief ?? '';
}
