// The campaign on screen: its missions are chosen on the Moon's near side.

import { standardCockpit } from '../../game/standard-cockpit.ts';
import type { ModeView } from '../mode-view.ts';

export const view: ModeView = {
  cockpit: standardCockpit,
  page: async (game) => (await import('./view/map.ts')).mapPage(game),
};
