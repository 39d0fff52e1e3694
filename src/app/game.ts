// The parts that live as long as the page does, and that every route shares.

import type { Action } from '../input/device.ts';
import type { Briefing, Telemetry } from '../sim/telemetry.ts';
import { createHud, type Hud } from '../ui/hud/hud.ts';
import { createControls, type Controls } from './controls.ts';
import type { Senses } from './senses.ts';
import { createStage, type Stage } from './stage.ts';

/** What a route has put on screen. */
export interface Page {
  leave?(): void;
  act?(action: Action): void;
  /** The player has gone: to another app, or by unplugging the pad. */
  interrupt?(): void;
  /** The flight on screen, for `window.apollo11`. */
  flight?(): { briefing: Briefing; telemetry: Telemetry };
}

export interface Game {
  hud: Hud;
  stage: Stage;
  controls: Controls;
  /** Sound and haptics, once they have loaded. */
  senses: Senses | null;
  page: Page;
}

export function createGame(): Game {
  const act = (action: Action): void => game.page.act?.(action);
  const hud = createHud(act);
  const controls = createControls(hud.controls, act);
  const game: Game = { hud, controls, stage: createStage(hud.clearArea), senses: null, page: {} };

  function interrupt(): void {
    controls.input.releaseAll();
    game.page.interrupt?.();
  }
  for (const type of ['blur', 'pagehide', 'gamepaddisconnected']) addEventListener(type, interrupt);
  document.addEventListener('visibilitychange', () => document.hidden && interrupt());
  return game;
}
