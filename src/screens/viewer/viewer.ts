// The page that plays a recording.

import './viewer.css';
import type { Game } from '../../game/game.ts';
import { raceAddress } from '../../navigation/addresses.ts';
import type { Page } from '../../navigation/router.ts';
import { linkOf, saveRecording } from '../../play/links.ts';
import type { ModeView } from '../../play/mode-view.ts';
import { commandAt } from '../../replay/commands.ts';
import { stateAt } from '../../replay/playback.ts';
import type { Recording } from '../../replay/recording.ts';
import { briefingOf, createFlight } from '../../sim/flight.ts';
import { sceneOf } from '../../stage/stage.ts';
import { createViewerControls, type Extras } from './controls.ts';
import { createPlayer } from './player.ts';

export function viewerPage(
  game: Game,
  recording: Recording,
  view: ModeView,
  outcome: string,
  extras: Extras = {},
): Page {
  const { setup, commands } = recording;
  const scene = sceneOf(setup, game.locale.siteLabel?.(setup.mission), view.picture);
  // Never stepped: it is only there to describe the ground.
  const unflown = createFlight(setup);
  const back = (): void => game.router.back();
  const player = createPlayer(game, recording, scene, {
    onShow: (lander, time) => controls.show(lander, commandAt(commands, lander.tick), time),
  });
  const controls = createViewerControls(game.locale, recording, view, outcome, player.deck, {
    ...extras,
    race: () => game.router.go(raceAddress(linkOf(recording), extras.by)),
    back: game.router.cameFrom() ? back : undefined,
    save: () => saveRecording(recording),
  });

  document.addEventListener('keydown', player.onKey);
  player.deck.querySelector('button')?.setAttribute('autofocus', '');
  game.screens.show(controls.element, back);
  player.seek(0);
  return {
    hasOwnScene: true,
    act: (action) => action === 'pause' && player.toggle(),
    flight: () => ({ briefing: briefingOf(unflown), telemetry: stateAt(recording, player.time()) }),
    leave() {
      document.removeEventListener('keydown', player.onKey);
      game.stage.stop();
    },
  };
}
