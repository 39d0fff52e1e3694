// #/settings, which the pause menu also shows over a flight.

import { more } from '../../i18n/text.ts';
import { changeSettings, type Settings } from '../../storage/settings.ts';
import { notify } from '../../ui/notices.ts';
import { showPage } from '../../ui/page.ts';
import { settingsSections } from '../../ui/screens/settings.ts';
import { showBackdrop } from '../backdrop.ts';
import type { Game } from '../game.ts';
import { backToTitle, type Opener } from '../navigation.ts';
import { applyLanguage, applySettings } from '../preferences.ts';

export function load(): Promise<Opener> {
  return Promise.resolve((game) => {
    showSettings(game, backToTitle);
    showBackdrop(game);
    return {};
  });
}

export function showSettings(game: Game, back: () => void): void {
  let page = show();

  function show(): HTMLElement {
    return showPage(more.settings.title, back, ...settingsSections(change));
  }

  function change(changed: Partial<Settings>): void {
    if (!changeSettings(changed)) notify('storage', more.storage.settings);
    if (changed.language !== undefined) void translate();
  }

  async function translate(): Promise<void> {
    await applyLanguage();
    applySettings(game);
    if (!page.isConnected) return;
    page = show();
    page.querySelector('select')?.focus();
  }
}
