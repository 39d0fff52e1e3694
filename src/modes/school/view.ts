// Flight school on screen: the standard cockpit, with an instructor who never stops talking.

import { coachPrompt } from '../../game/hud/coaching.ts';
import { standardCockpit } from '../../game/standard-cockpit.ts';
import type { ModeView } from '../mode-view.ts';

export const view: ModeView = {
  cockpit(game, flight) {
    const { mission, targetX } = flight.setup;
    const lesson = { targetX, isLateBurn: mission === 'school-burn' };
    return standardCockpit(game, flight, {
      coach: (now) => coachPrompt(game, flight, lesson, now),
    });
  },
};
