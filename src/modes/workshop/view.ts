// A player's site on screen: the briefing is its maker's own.

import { standardCockpit } from '../../game/standard-cockpit.ts';
import type { ModeView } from '../mode-view.ts';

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
  // Its sites are listed in the workshop.
  page: async () => [],
};
