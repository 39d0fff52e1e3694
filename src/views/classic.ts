// Classic on screen.

import type { ModeView } from '../play/mode-view.ts';
import { standardCockpit } from '../play/standard-cockpit.ts';

export const view: ModeView = {
  cockpit: standardCockpit,
  hasOwnPage: true,
};
