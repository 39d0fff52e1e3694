// Keeps the site that an address names.

import type { Game } from '../../game/game.ts';
import { decodeLink } from '../../replay/link.ts';
import { decodeSiteLink, looksLikeSiteLink } from '../../sites/link.ts';
import { makeSite, type PlayerSite } from '../../sites/site.ts';
import { shelfOf } from '../../storage/shelf.ts';

export function keepSite(game: Game, code: string): void {
  shelfOf(game).keep(siteIn(game, code));
  game.notices.show('site', game.locale.text.workshop.isKept);
}

/** A flight's code holds the whole setup too, so the site of a race can be kept. */
export function siteIn({ locale }: Game, code: string): PlayerSite {
  if (looksLikeSiteLink(code) || !code.startsWith('v')) return decodeSiteLink(code);
  const { setup } = decodeLink(code);
  return makeSite(
    locale.siteLabel?.(setup.mission) ?? { title: '', briefing: '', look: 'classic' },
    setup,
  );
}
