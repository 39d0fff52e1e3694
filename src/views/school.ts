// Flight school on screen: the standard cockpit, with an instructor who never stops talking.

import type { ModeView } from '../play/mode-view.ts';
import { coachPrompt } from '../play/prompts.ts';
import { standardCockpit } from '../play/standard-cockpit.ts';

export const view: ModeView = {
  cockpit(game, flight) {
    const { mission, targetX } = flight.setup;
    const lesson = { targetX, isLateBurn: mission === 'school-burn' };
    return standardCockpit(game, flight, {
      coach: (now) => coachPrompt(game, flight, lesson, now),
    });
  },
};
