// #/

import { loadMoreText, more, text } from '../../i18n/text.ts';
import { isInstalled, isIos, promptToInstall } from '../../platform/install.ts';
import { savedRun } from '../../storage/local-progress.ts';
import { settings } from '../../storage/settings.ts';
import { showScreen } from '../../ui/screen.ts';
import { showMessage } from '../../ui/screens/message.ts';
import { titleScreen } from '../../ui/screens/title.ts';
import { showBackdrop } from '../backdrop.ts';
import { offerToResume } from '../flight/saved.ts';
import type { Game, Page } from '../game.ts';
import { flightAddress, goTo, randomSeed } from '../navigation.ts';

export function titlePage(game: Game): Page {
  const hasFlown = settings.learned.includes('flown');
  showScreen(
    titleScreen({
      firstLesson: hasFlown ? null : flightAddress('school-throttle'),
      newRun: flightAddress('classic', randomSeed()),
      runLeg: savedRun.read()?.leg ?? null,
      install: isInstalled() || location.protocol === 'file:' ? null : () => void install(),
    }),
  );
  showBackdrop(game);
  offerToResume();
  return {};
}

async function install(): Promise<void> {
  if (promptToInstall()) return;
  await loadMoreText();
  const { ios, menu, needsHttps } = more.install;
  const steps = !isSecureContext ? [needsHttps] : isIos() ? ios : menu;
  showMessage(text.title.install, steps, () => goTo('#/'));
}
