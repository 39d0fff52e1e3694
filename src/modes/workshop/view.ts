// A player's site on screen: the briefing is its maker's own.

import { standardCockpit } from '../../game/standard-cockpit.ts';
import type { ModeView } from '../mode-view.ts';

export const view: ModeView = {
  cockpit: (game, flight) =>
    standardCockpit(game, flight, {
      brief: () => game.locale.siteLabel?.(flight.setup.mission)?.briefing ?? '',
    }),
  // Its sites are listed in the workshop.
  page: async () => [],
};
