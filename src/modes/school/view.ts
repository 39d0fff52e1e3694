// Flight school on screen: the standard cockpit, with an instructor who never stops talking.

import { cuePrompt, howTo } from '../../game/hud/prompts.ts';
import { standardCockpit } from '../../game/standard-cockpit.ts';
import { worldOf } from '../../sim/forecast.ts';
import type { ModeView } from '../mode-view.ts';
import { instructionFor } from './instructor.ts';

export const view: ModeView = {
  cockpit: (game, flight) =>
    standardCockpit(game, flight, {
      coach(now) {
        const { text } = game.locale;
        const said = instructionFor(worldOf(flight), flight.setup, now);
        if (said === 'burn' || said === 'ready') return cuePrompt(text, said);
        return { text: said === 'fall' ? text.cues.fall : howTo(game)[said] };
      },
    }),
};
