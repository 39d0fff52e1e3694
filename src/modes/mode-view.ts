// The half of a mode that the player sees. It loads with the mode's flights. See mode.ts for the rules.

import type { Cockpit, CockpitGame } from '../game/cockpit.ts';
import type { Game } from '../game/game.ts';
import type { Locale } from '../i18n/locale.ts';
import type { Recording } from '../replay/recording.ts';
import type { Mission } from '../rules/mission.ts';
import type { Flight } from '../sim/flight.ts';
import type { Pilot } from '../sim/telemetry.ts';

export interface ModeView {
  cockpit: (game: CockpitGame, flight: Flight) => Cockpit;
  /** Whose ghost is raced as the autopilot's, where that is not the usual one. */
  autopilot?: Pilot;
  /** What it adds to the top of the debrief. */
  debrief?: (locale: Locale, recording: Recording) => HTMLElement[];
  /** Its part of the list of missions. Left out, that is one section with all of them. */
  sections?: (game: Game) => MissionSection[];
}

export interface MissionSection {
  name: string;
  about: string;
  missions: Mission[];
  picture?: Element;
}
