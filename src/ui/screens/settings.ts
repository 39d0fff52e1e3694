// The settings.

import { LANGUAGES, more } from '../../i18n/text.ts';
import { SETTING_RANGES, settings, type Settings } from '../../storage/settings.ts';
import { button } from '../dom.ts';
import { choice, field, section, slider, toggle } from '../page.ts';
import { keyBindings } from './key-bindings.ts';

type Switch = {
  [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];

export function settingsSections(change: (changed: Partial<Settings>) => void): HTMLElement[] {
  const words = more.settings;
  const notes: Partial<Record<Switch, string>> = words.notes;

  const switchFor = (name: Switch): HTMLElement =>
    field(
      words[name],
      toggle(settings[name], (isOn) => change({ [name]: isOn })),
      notes[name],
    );

  function sliderFor(name: keyof typeof SETTING_RANGES): HTMLElement {
    const [min, max] = SETTING_RANGES[name];
    const onInput = (value: number): void => change({ [name]: value });
    return field(words[name], slider({ min, max, step: 0.05 }, settings[name], onInput));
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
    section(words.sound, sliderFor('volume'), switchFor('muted'), switchFor('haptics')),
    section(
      words.keyboard,
      keyBindings((keys) => change({ keys })),
    ),
  ];
}

/** A language as its own speakers write it. */
function ownName(tag: string): string {
  return new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
}

function toggleFullScreen(): void {
  const root = document.documentElement;
  // The browser may refuse, as it does when a gamepad asks.
  (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen()).catch(
    () => null,
  );
}
