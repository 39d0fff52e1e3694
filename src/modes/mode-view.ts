// The half of a mode that the player sees. It loads with the mode's flights. See mode.ts for the rules.

import type { Cockpit, CockpitGame } from '../game/cockpit.ts';
import type { Game } from '../game/game.ts';
import type { Locale } from '../i18n/locale.ts';
import type { Recording } from '../replay/recording.ts';
import type { Flight } from '../sim/flight.ts';
import type { Pilot } from '../sim/telemetry.ts';

export interface Ending {
  headline: string;
  /** The largest words on the screen. */
  figure: string;
  parts: HTMLElement[];
}

export interface ModeView {
  cockpit: (game: CockpitGame, flight: Flight) => Cockpit;
  /** Whose ghost is raced as the autopilot's, where that is not the usual one. */
  autopilot?: Pilot;
  /** What it adds to the top of the debrief. */
  debrief?: (locale: Locale, recording: Recording) => HTMLElement[];
  /** What the result of a flight that succeeded leads with, in place of its time or its points. */
  ending?: (locale: Locale, flight: Flight) => Ending | null;
  /** Its part of the page of missions. Left out, that is a plain list. */
  page?: (game: Game, signal: AbortSignal) => Promise<HTMLElement[]>;
  /** That part is shown only on the mode's own page. */
  isApart?: boolean;
}
