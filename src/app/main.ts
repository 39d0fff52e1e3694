// Where the game starts.

import '../ui/styles/base.css';
import '../ui/styles/hud.css';
import '../ui/styles/controls.css';
import { text } from '../i18n/text.ts';
import { byId } from '../ui/dom.ts';
import { exposeApi } from './api.ts';
import { catchFaults } from './faults.ts';
import { createGame } from './game.ts';
import { startOffline } from './offline.ts';
import { applyLanguage, followSettings } from './preferences.ts';
import { startRouter } from './router.ts';

async function start(): Promise<void> {
  await applyLanguage();
  const game = createGame();
  catchFaults(game);
  followSettings(game);
  exposeApi(game);
  await startRouter(game);
  startOffline();
}

// Until a language has loaded there are no words to explain with, but those in the page itself.
start().catch((error: unknown) => {
  if (text) throw error;
  byId('no-start').hidden = false;
});
