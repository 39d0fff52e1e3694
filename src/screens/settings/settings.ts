// #/settings, which the pause menu also shows over a flight.

import './settings.css';
import type { Game } from '../../game/game.ts';
import { applySettings, loadLocale } from '../../game/preferences.ts';
import { LANGUAGES } from '../../i18n/locale.ts';
import type { ShowPage } from '../../navigation/router.ts';
import { DEFAULT_SETTINGS, SETTING_RANGES, type Settings } from '../../storage/settings.ts';
import { button, h } from '../../ui/dom.ts';
import { choice, field, fold, toggle } from '../../ui/forms.ts';
import { ICONS as COMMON } from '../../ui/icons.ts';
import { slider } from '../../ui/slider.ts';
import { callSignField } from '../../views/call-sign.ts';
import { showFullPage } from '../full-page.ts';
import { keyBindings } from './key-bindings.ts';

type Switch = {
  [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];

const ICONS = {
  sound: 'M4 9v6h4l5 4V5L8 9zM16 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12',
  controls: 'M12 3a9 9 0 1 0 .01 0M14 7a3.5 3.5 0 1 0 .01 0',
  display: 'M3 5h18v12H3zM8 21h8M12 17v4',
  keys: 'M2 6h20v12H2zM6 10h.1M10 10h.1M14 10h.1M18 10h.1M8 14h8',
};

export function settingsRoute(game: Game): ShowPage {
  return () => {
    showSettings(game, () => game.router.back());
    return {};
  };
}

export function showSettings(game: Game, back: () => void): void {
  const { title } = game.locale.text.settings;
  const heading = { name: 'settings', title, back, isBesideScene: true };
  const page = showFullPage(game, heading, ...sections(game, change));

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
  const everyday = h(
    'div',
    'stack',
    choiceFor('language', { '': words.automatic, ...languages }),
    callSignField(game),
    sliderFor('volume'),
    sliderFor('music'),
    switchFor('muted'),
  );
  const rarer = h(
    'div',
    'stack',
    fold(ICONS.sound, words.sound, switchFor('voice'), switchFor('haptics')),
    fold(
      ICONS.controls,
      words.controls,
      switchFor('leftHanded'),
      sliderFor('controlSize'),
      sliderFor('sensitivity'),
      choiceFor('stickMode', words.stickModes),
    ),
    fold(COMMON.help, words.help, switchFor('aids'), switchFor('slow'), switchFor('byEar')),
    fold(
      ICONS.display,
      words.display,
      choiceFor('units', words.unitNames),
      switchFor('highContrast'),
      switchFor('reducedMotion'),
      document.fullscreenEnabled && button(words.fullScreen, toggleFullScreen),
    ),
    fold(ICONS.keys, words.keyboard, keyBindings(game)),
  );
  return [everyday, rarer];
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
