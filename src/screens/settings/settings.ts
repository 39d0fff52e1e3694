// #/settings, which the pause menu also shows over a flight.

import type { Game } from '../../game/game.ts';
import { applySettings, loadLocale } from '../../game/preferences.ts';
import { LANGUAGES } from '../../i18n/locale.ts';
import type { ShowPage } from '../../navigation/router.ts';
import { DEFAULT_SETTINGS, SETTING_RANGES, type Settings } from '../../storage/settings.ts';
import { button } from '../../ui/dom.ts';
import { choice, field, section, toggle } from '../../ui/forms.ts';
import { slider } from '../../ui/slider.ts';
import { callSignField } from '../../views/friends-table.ts';
import { showFullPage } from '../full-page.ts';
import { keyBindings } from './key-bindings.ts';

type Switch = {
  [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];

export function settingsRoute(game: Game): ShowPage {
  return () => {
    showSettings(game, () => game.router.back());
    return {};
  };
}

export function showSettings(game: Game, back: () => void): void {
  const { title } = game.locale.text.settings;
  const page = showFullPage(game, { name: 'settings', title, back }, ...sections(game, change));

  function change(changes: Partial<Settings>): void {
    game.settings.change(changes);
    if (changes.language !== undefined) void translate();
  }

  async function translate(): Promise<void> {
    const { language } = game.settings.current;
    const locale = await loadLocale(game.settings.current).catch(() => null);
    // A later choice may have overtaken this one.
    if (game.settings.current.language !== language) return;
    if (!locale) return game.notices.show('language', game.locale.text.notLoaded);
    game.locale = locale;
    applySettings(game);
    if (!page.isConnected) return;
    showSettings(game, back);
    game.screens.current()?.querySelector('select')?.focus();
  }
}

function sections(game: Game, change: (changes: Partial<Settings>) => void): HTMLElement[] {
  const words = game.locale.text.settings;
  const settings = game.settings.current;
  const notes: Partial<Record<Switch, string>> = words.notes;

  const switchFor = (name: Switch): HTMLElement =>
    field(
      words[name],
      toggle(settings[name], (isOn) => change({ [name]: isOn })),
      notes[name],
    );

  function sliderFor(name: keyof typeof SETTING_RANGES): HTMLElement {
    const [min, max] = SETTING_RANGES[name];
    return slider({
      label: words[name],
      reset: { label: game.locale.text.reset, to: DEFAULT_SETTINGS[name] },
      range: { min, max, step: 0.05 },
      value: settings[name],
      inWords: (value) => game.locale.format.percent(100 * value),
      onChange: (value) => change({ [name]: value }),
    });
  }

  function choiceFor(name: 'language' | 'units' | 'stickMode', options: object): HTMLElement {
    const onChange = (value: string): void => change({ [name]: value });
    return field(words[name], choice(Object.entries(options), settings[name], onChange));
  }

  const languages = Object.fromEntries(LANGUAGES.map((tag) => [tag, ownName(tag)]));
  return [
    section(
      words.display,
      choiceFor('language', { '': words.automatic, ...languages }),
      choiceFor('units', words.unitNames),
      switchFor('highContrast'),
      switchFor('reducedMotion'),
      document.fullscreenEnabled && button(words.fullScreen, toggleFullScreen),
    ),
    section(
      words.controls,
      switchFor('leftHanded'),
      sliderFor('controlSize'),
      sliderFor('sensitivity'),
      choiceFor('stickMode', words.stickModes),
    ),
    section(words.help, switchFor('aids'), switchFor('slow'), switchFor('byEar')),
    section(
      words.sound,
      sliderFor('volume'),
      sliderFor('music'),
      switchFor('voice'),
      switchFor('muted'),
      switchFor('haptics'),
    ),
    section(game.locale.text.friends.short, callSignField(game)),
    section(words.keyboard, keyBindings(game)),
  ];
}

/** A language as its own speakers write it. */
function ownName(tag: string): string {
  return new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
}

function toggleFullScreen(): void {
  const root = document.documentElement;
  // The browser may refuse, as it does when a gamepad asks.
  if (document.fullscreenElement) document.exitFullscreen().catch(() => null);
  else root.requestFullscreen().catch(() => null);
}
