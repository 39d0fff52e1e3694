// Applies the settings to the parts of the game that they affect.

import { chooseLanguage, createLocale, loadText, type Locale } from '../i18n/locale.ts';
import type { RenderOptions } from '../render/scene.ts';
import type { Settings } from '../storage/settings.ts';
import type { Game } from './game.ts';
import { paintNamed } from './paints.ts';

export function systemSettings(): Partial<Settings> {
  return {
    reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
    highContrast: matchMedia('(prefers-contrast: more)').matches,
  };
}

export async function loadLocale(settings: Settings): Promise<Locale> {
  const language = chooseLanguage([settings.language, ...navigator.languages]);
  return createLocale(language, await loadText(language), settings.units);
}

/** A new language has to be loaded first, with `loadLocale`. */
export function applySettings(game: Game): void {
  const settings = game.settings.current;
  const { language, text } = game.locale;
  game.locale = createLocale(language, text, settings.units);
  game.stage.setOptions(renderOptions(game.locale, settings));

  const root = document.documentElement;
  document.title = text.name;
  root.lang = language;
  root.classList.toggle('left-handed', settings.leftHanded);
  root.classList.toggle('high-contrast', settings.highContrast);
  root.classList.toggle('still', settings.reducedMotion);
  root.style.setProperty('--control-size', String(settings.controlSize));
}

export function renderOptions({ text, language }: Locale, settings: Settings): RenderOptions {
  const { units, reducedMotion, highContrast } = settings;
  const paint = paintNamed(settings.paint);
  return { labels: text.scene, language, units, reducedMotion, highContrast, paint };
}
