// The parts that live as long as the page does. Every screen is handed this one object, so none
// reaches for the settings, the words, the clock or storage by itself.

import type { Hud } from '../hud/hud.ts';
import type { Locale } from '../i18n/locale.ts';
import type { Router } from '../navigation/router.ts';
import type { Installer } from '../platform/install.ts';
import type { Recording } from '../replay/recording.ts';
import type { Stage } from '../stage/stage.ts';
import type { LocalStore } from '../storage/local.ts';
import type { Logbook } from '../storage/logbook.ts';
import type { ProgressStore } from '../storage/progress-store.ts';
import type { SettingsStore } from '../storage/settings.ts';
import type { SiteLabels } from '../storage/site-labels.ts';
import type { MashGuard } from '../ui/mash-guard.ts';
import type { Notices } from '../ui/notices.ts';
import type { Screens } from '../ui/screens.ts';
import type { Controls } from './controls.ts';
import type { Feedback } from './feedback.ts';

export interface Game {
  /** Milliseconds since 1970. */
  now: () => number;
  settings: SettingsStore;
  /** It is replaced when the language or the units change, so read it when it is needed. */
  locale: Locale;
  progress: ProgressStore;
  logbook: Promise<Logbook>;
  /** `siteStoreOf` and `pilotStoreOf` make their stores from these. */
  local: LocalStore;
  siteLabels: SiteLabels;

  controls: Controls;
  stage: Stage;
  hud: Hud;
  feedback: Feedback;
  screens: Screens;
  notices: Notices;
  mashGuard: MashGuard;
  router: Router;
  installer: Installer;
  keepAwake: (awake: boolean) => void;
  /** The recording file that was opened last, which no address could hold. */
  openedFile: Recording | null;
}
