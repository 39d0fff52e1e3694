// What a mode shows on screen. Each mode has one of these in views/.
// Its rules are apart from that, in modes/, so that they can run without a browser.

import type { Game } from '../game/game.ts';
import type { Readout } from '../hud/readouts.ts';
import type { Locale } from '../i18n/locale.ts';
import type { Address } from '../navigation/addresses.ts';
import type { Picture } from '../render/scene.ts';
import type { Recording } from '../replay/recording.ts';
import type { Command } from '../sim/command.ts';
import type { Flight } from '../sim/flight.ts';
import type { Setup } from '../sim/setup.ts';
import type { Pilot, Telemetry } from '../sim/telemetry.ts';
import type { Option } from '../ui/screens.ts';
import type { Cockpit, CockpitGame } from './cockpit.ts';

export interface Ending {
  headline: string;
  /** The largest words on the screen. */
  figure: string;
  line: string;
  /** They go under More. */
  parts: HTMLElement[];
}

/** One of the pilot's controls, as a bar in a replay. A centred one runs from -1 to 1. */
export interface Bar {
  label: string;
  isCentred?: boolean;
  read: (command: Command) => number;
}

/** All but the cockpit may be left out, for what an ordinary landing has. */
export interface ModeView {
  cockpit: (game: CockpitGame, flight: Flight) => Cockpit;
  /** The view to use in place of this one, for a flight of another kind. */
  variant?: (setup: Setup) => ModeView | undefined;
  /** The flight does not end on the ground, so it gets no advice or charts about touching down. */
  endsInSpace?: boolean;
  /** Gold marks show where to hold the controls, so advice can point to them. */
  hasFlightDirector?: boolean;
  picture?: Picture;
  /** The pilot that is raced as the autopilot. */
  autopilot?: Pilot;
  /** The instruments in a replay. */
  readouts?: (locale: Locale, now: Telemetry, setup: Setup) => Readout[];
  bars?: (locale: Locale) => Bar[];

  /** How a flight ended, in a word or two, and then the figures that decided it. */
  headline?: (locale: Locale, flight: Flight) => string | null;
  verdict?: (locale: Locale, flight: Flight) => string | null;
  /** What the result of a flight that succeeded leads with, in place of its time or its points. */
  ending?: (locale: Locale, flight: Flight) => Ending | null;
  /** What it adds to the top of the debrief. */
  debrief?: (locale: Locale, recording: Recording) => HTMLElement[];
  /** Its own names for the points for arriving, and for how well that was done. */
  scoreNames?: (locale: Locale) => { landing: string; touchdown: string };
  /** The way on from the pause menu and the result, in place of the next mission. */
  exit?: (game: Game, address: Address) => Option;
  /** What else the pause menu offers, and the result under More. */
  pauseOptions?: (game: Game, address: Address, setup: Setup) => Option[];

  /** Its part of the page of missions. Left out, that is a plain list. */
  page?: (game: Game, signal: AbortSignal) => Promise<HTMLElement[]>;
}
