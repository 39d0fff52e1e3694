// The view of a flight on a player's site: its maker's briefing, and a way to keep the site.

import type { Game } from '../../game/game.ts';
import { remixAddress, type Address } from '../../navigation/addresses.ts';
import type { ModeView } from '../../play/mode-view.ts';
import { standardCockpit } from '../../play/standard-cockpit.ts';
import { decodeLink } from '../../replay/link.ts';
import { decodeSiteLink, encodeSiteLink, looksLikeSiteLink } from '../../sites/link.ts';
import { canEdit, makeSite, type PlayerSite } from '../../sites/site.ts';
import { siteStoreOf } from '../../storage/site-store.ts';
import type { Option } from '../../ui/screens.ts';

/** In characters. More would cover the lander on a small phone, so the rest is in the pause menu. */
const MOST_SHOWN = 140;

export const view: ModeView = {
  cockpit(game, flight) {
    const whole = game.locale.siteLabel?.(flight.setup.mission)?.briefing ?? '';
    const start = Array.from(whole).slice(0, MOST_SHOWN).join('');
    const isCut = start !== whole;
    const cockpit = standardCockpit(game, flight, { brief: () => (isCut ? `${start}…` : whole) });
    return isCut ? { ...cockpit, help: () => [whole, ...cockpit.help()] } : cockpit;
  },
  exit,
  pauseOptions: (game, address, setup) =>
    canEdit(setup) && origin(game, address) !== 'editor' ? [editOption(game, address.rest)] : [],
  // Its sites are listed in the workshop.
  page: async () => [],
};

/** Back to the site's editor or its page. A site that came by a link can be kept instead. */
function exit(game: Game, address: Address): Option {
  const { router } = game;
  const { text } = game.locale;
  const from = origin(game, address);
  if (from === 'editor') return { label: text.result.editSite, choose: () => router.back() };
  if (from === 'workshop') return { label: text.back, choose: () => router.back() };
  return { label: text.modes.workshop.next, choose: () => keepSite(game, address.rest) };
}

/** A file that is dropped on the editor also comes from it, but is no test flight. */
function origin({ router }: Game, { query }: Address): string | null {
  const from = query.get('from');
  return from === router.cameFrom() ? from : null;
}

function editOption(game: Game, code: string): Option {
  return {
    label: game.locale.text.result.editSite,
    choose: () => game.router.go(remixAddress(encodeSiteLink(siteIn(game, code)))),
  };
}

function keepSite(game: Game, code: string): void {
  siteStoreOf(game).keep(siteIn(game, code));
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
