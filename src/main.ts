// Where the game starts.

import './ui/styles/base.css';
import './ui/styles/hud.css';
import './ui/styles/controls.css';
import './ui/styles/panels.css';
import './ui/styles/title.css';
import './ui/styles/result.css';
import { exposeApi } from './game/api.ts';
import { createGame } from './game/create-game.ts';
import type { Game } from './game/game.ts';
import { delay } from './platform/slices.ts';
import { catchFaults } from './screens/faults.ts';
import { startRoutes } from './screens/routes.ts';
import { watchForUpdates } from './screens/updates.ts';

async function start(game: Game): Promise<void> {
  catchFaults(game);
  exposeApi(game);
  // Making the game and opening its first page are both slow, so each gets a task of its own.
  await delay(0);
  await startRoutes(game);
  watchForUpdates(game);
}

// Until a language has loaded there are no words to explain with, so platform/check-browser.js does.
if (!('refusal' in window)) {
  void createGame({ now: () => Date.now(), storage: () => localStorage }).then(start, () =>
    dispatchEvent(new Event('no-language')),
  );
}
