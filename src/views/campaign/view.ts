// The campaign on screen: its missions are chosen on the Moon's near side, and its first errands are taught.

import type { Lesson } from '../../coach/instructor.ts';
import type { Cockpit, CockpitGame } from '../../play/cockpit.ts';
import type { ModeView } from '../../play/mode-view.ts';
import { coachPrompt } from '../../play/prompts.ts';
import { standardCockpit } from '../../play/standard-cockpit.ts';
import type { Flight } from '../../sim/flight.ts';
import { nextStop } from '../../sim/goals.ts';
import type { Telemetry } from '../../sim/telemetry.ts';

/** The school's instructor comes along on these, until they have been finished once. */
const TAUGHT = ['apollo11-4', 'apollo11-5'];

export const view: ModeView = {
  cockpit,
  page: async (game, signal) => (await import('./map.ts')).mapPage(game, signal),
};

function cockpit(game: CockpitGame, flight: Flight): Cockpit {
  const { mission } = flight.setup;
  const isTaught =
    TAUGHT.includes(mission) &&
    game.settings.current.aids &&
    !game.progress.read().records.missions.has(mission);
  if (!isTaught) return standardCockpit(game, flight);
  return standardCockpit(game, flight, {
    coach: (now) => coachPrompt(game, flight, lessonAt(flight, now), now),
  });
}

function lessonAt({ setup, terrain, vehicle }: Flight, now: Telemetry): Lesson {
  const pad = nextStop(setup, terrain, now)?.pad;
  const room = ((pad?.width ?? 0) - vehicle.span) / 2;
  return {
    targetX: pad?.x ?? setup.targetX,
    cruise: 4,
    style: {
      nearEnough: Math.max(1, room - 2),
      keep: { least: 9, most: 9 },
      journey: { seconds: 5, pace: 0 },
    },
  };
}
