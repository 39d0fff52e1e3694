// The patch that the player is working toward, as a link to its page.

import type { Game } from '../game/game.ts';
import { findMission, nextMission } from '../modes/modes.ts';
import { patchesOf } from '../progress/patches.ts';
import { playerOf } from '../progress/progress.ts';
import { h } from '../ui/dom.ts';
import { named } from '../ui/icons.ts';
import { patchAddress, patchPicture, patchProgress } from './rewards/patch.ts';

/** It is that of the next mission's site, or else any that is not yet gold. Null once all are. */
export function nextPatch({ locale, progress }: Game): HTMLElement | null {
  const { text, format } = locale;
  const site = findMission(nextMission(playerOf(progress.read())))?.site;
  const open = patchesOf(progress.read().records).filter(({ level }) => level !== 'gold');
  const patch = open.find(({ id }) => id === site) ?? open[0];
  if (!patch) return null;
  const count = h('small', '', `${format.number(patch.have)}/${format.number(patch.need)}`);
  const link = h('a', { href: patchAddress(patch) }, patchPicture(patch), count);
  return named(
    link,
    `${text.title.nextPatch(text.patches[patch.id])} ${patchProgress(locale, patch)}`,
  );
}
