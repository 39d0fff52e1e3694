// A cockpit is one way of flying: how the player's hands and the computer become commands, and what
// the instruments say. It only describes what is shown, so it runs without a browser.

import type { Game } from '../game/game.ts';
import type { HudText } from '../hud/hud.ts';
import type { LeverView } from '../hud/touch-controls.ts';
import type { Action } from '../input/input.ts';
import type { StickFeel } from '../input/turning.ts';
import type { Choice } from '../progress/progress.ts';
import type { Frame } from '../render/scene.ts';
import type { PilotCommand, Telemetry } from '../sim/telemetry.ts';

export type CockpitGame = Pick<Game, 'controls' | 'settings' | 'locale' | 'now' | 'progress'>;

export function feelOf({ settings, controls }: CockpitGame): StickFeel {
  const { stickMode, sensitivity } = settings.current;
  return { stickMode, sensitivity, hasStick: controls.device === 'touch' };
}

export interface Cockpit {
  /** Called on every frame until the flight has begun. */
  wantsToStart(): boolean;
  /** Called once a step. */
  command(now: Telemetry): PilotCommand;
  /** Runs the computer alone for a step, and gives what it would do. `command` does this too. */
  think(now: Telemetry): PilotCommand | null;
  /** If it ever is, the flight counts as assisted. */
  isComputerFlying(): boolean;
  /** Seconds of flight to a second of real time. */
  warp(): number;
  act(action: Action): void;

  /** Changes the computer's mode or its target, and records that in `choices`. */
  choose(name: string): void;
  /** A saved flight keeps these, to make them again when it is resumed. */
  choices: Choice[];
  /** Only for a lever that stays where it is put. Null puts it where it changes nothing. */
  stickyLever?: { position(): number; put(position: number | null): void };
  /** A mouse works the controls by dragging them on the screen. */
  isDragged?: boolean;

  /** Called on every frame. */
  gauges(now: Telemetry): Gauges;
  /** Called a few times a second, as text is slow to draw and to read. */
  words(now: Telemetry, isWaiting: boolean): Words;
  /** How to work this cockpit with the device in hand, a line each, for the pause menu. */
  help(): string[];
}

export interface Gauges extends Pick<Frame, 'aimX' | 'burnX'> {
  lever: LeverView;
  wantedAngle?: number | undefined;
}

export interface Words extends Pick<
  HudText,
  'readouts' | 'prompt' | 'offerRetry' | 'buttons' | 'radio'
> {
  /** Shown beside the controls: their names until they have been used, and how to begin. */
  hints: { stick: string; throttle: string; start?: string };
}
