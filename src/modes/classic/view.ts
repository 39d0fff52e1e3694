// Classic on screen.

import { standardCockpit } from '../../game/standard-cockpit.ts';
import type { ModeView } from '../mode-view.ts';

export const view: ModeView = {
  cockpit: standardCockpit,
  isApart: true,
};
