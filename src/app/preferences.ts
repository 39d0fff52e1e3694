// Carries the settings to the parts that they change.

import { length, useFeet } from '../i18n/format.ts';
import { chooseLanguage, language, loadLanguage, text } from '../i18n/text.ts';
import { settings, watchSettings } from '../storage/settings.ts';
import type { Game } from './game.ts';

const root = document.documentElement;

export async function applyLanguage(): Promise<void> {
  await loadLanguage(chooseLanguage([settings.language, ...navigator.languages]));
  root.lang = language;
  document.title = text.name;
}

export function applySettings({ stage }: Game): void {
  const { reducedMotion, highContrast } = settings;
  useFeet(settings.units === 'feet');
  root.classList.toggle('left-handed', settings.leftHanded);
  root.classList.toggle('high-contrast', highContrast);
  root.style.setProperty('--control-size', String(settings.controlSize));
  const labels = { ...text.scene, distance: (metres: number) => length(metres) };
  stage.renderer.setOptions({ labels, reducedMotion, highContrast });
}

export function followSettings(game: Game): void {
  watchSettings(() => applySettings(game));
}
