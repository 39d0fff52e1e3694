// Makes each part of the game, and connects them.

import { createHud } from '../hud/hud.ts';
import type { Locale, Text } from '../i18n/locale.ts';
import type { Action } from '../input/input.ts';
import { createRouter } from '../navigation/router.ts';
import { createInstaller, isSandboxed } from '../platform/install.ts';
import { createWakeLock } from '../platform/wake-lock.ts';
import { createAttractMode } from '../stage/attract.ts';
import { createStage } from '../stage/stage.ts';
import { createLocalStore } from '../storage/local.ts';
import { openLogbook } from '../storage/logbook.ts';
import { createProgressStore } from '../storage/progress-store.ts';
import { createSettings } from '../storage/settings.ts';
import { openSiteLabels } from '../storage/site-labels.ts';
import { createMashGuard } from '../ui/mash-guard.ts';
import { createNotices } from '../ui/notices.ts';
import { createScreens } from '../ui/screens.ts';
import { watchTouches } from '../ui/touches.ts';
import { createControls } from './controls.ts';
import { createFeedback } from './feedback.ts';
import type { Game } from './game.ts';
import { applySettings, loadLocale, renderOptions, systemSettings } from './preferences.ts';

interface Dependencies {
  now: () => number;
  storage: () => Storage;
}

export async function createGame({ now, storage }: Dependencies): Promise<Game> {
  // The browser offers to install only once, and may do so before a language has loaded.
  const installer = createInstaller();
  const notices = createNotices();
  const local = createLocalStore({ storage, now, onProblem });
  const settings = createSettings(local, systemSettings());
  const logbook = openLogbook(now);
  const loading = loadLocale(settings.current);
  const siteLabels = openSiteLabels(local);
  const siteLabel: Locale['siteLabel'] = (id) => siteLabels.read()?.find((each) => each.id === id);
  let locale: Locale = { ...(await loading), siteLabel };

  const screens = createScreens();
  const mashGuard = createMashGuard();
  const feedback = createFeedback(settings, screens, () => game.locale);
  const stage = createStage(renderOptions(locale, settings.current), feedback);
  const showAttractMode = createAttractMode(stage, settings);
  const router = createRouter(screens, (page) => {
    feedback.setInMenus(!page.flight);
    if (!page.hasOwnScene) showAttractMode();
  });
  const act = (action: Action): void => router.page.act?.(action);
  const hud = createHud(act);
  const controls = createControls({ hud, settings, screens, mashGuard, stage }, act);

  const game: Game = {
    now,
    settings,
    get locale() {
      return locale;
    },
    set locale(next) {
      locale = { ...next, siteLabel };
    },
    progress: createProgressStore({ local, logbook, now, onProblem }),
    logbook,
    local,
    siteLabels,
    controls,
    stage,
    hud,
    feedback,
    screens,
    notices,
    mashGuard,
    router,
    installer,
    keepAwake: createWakeLock(),
    openedFile: null,
  };
  settings.watch(() => applySettings(game));
  pauseWhenPlayerLeaves(game);
  watchTouches(() => !hud.root.hidden);
  void game.progress.sync();
  // iOS can take the database away from an app in the background, and results may be waiting for it.
  document.addEventListener('visibilitychange', () => document.hidden || void game.progress.sync());
  return game;

  function onProblem(problem: keyof Text['storage']): void {
    // Settings, progress and the logbook each find that they cannot save, and one notice is enough.
    const topic = problem === 'corrupt' || problem === 'unreadable' ? problem : 'storage';
    // The settings are read before the language has loaded, so the message waits for that.
    function tell(): void {
      const { text } = game.locale;
      if (isSandboxed()) notices.show('storage', text.offline.embedded);
      else notices.show(topic, text.storage[problem]);
    }
    queueMicrotask(() => void loading.then(tell, () => {}));
  }
}

function pauseWhenPlayerLeaves({ controls, router }: Game): void {
  function interrupt(): void {
    controls.input.releaseAll();
    router.page.interrupt?.();
  }
  for (const type of ['blur', 'pagehide', 'gamepaddisconnected']) addEventListener(type, interrupt);
  document.addEventListener('visibilitychange', () => document.hidden && interrupt());
  // Turning a phone moves the controls out from under the thumbs.
  matchMedia('(orientation: portrait)').addEventListener(
    'change',
    () => controls.device === 'touch' && interrupt(),
  );
}
