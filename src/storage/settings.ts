// The player's settings, kept between visits. None of them reaches the engine.

import { createSlot, isRecord } from './local.ts';

export const DEFAULT_KEYS = {
  thrust: ['ArrowUp', 'KeyW', 'Space'],
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  level: ['ArrowDown', 'KeyS'],
  pause: ['KeyP', 'Escape'],
  retry: ['KeyR'],
  autopilot: ['KeyH'],
  warp: ['KeyT'],
  aimBack: ['KeyQ'],
  aimOn: ['KeyE'],
};

export const SETTING_RANGES = {
  controlSize: [0.8, 1.3],
  sensitivity: [0.5, 1.5],
  volume: [0, 1],
} as const;

const CHOICES = { stickMode: ['tilt', 'rate'], units: ['metres', 'feet'] } as const;

const DEFAULTS = {
  /** A language's tag, or empty to follow the browser. */
  language: '',
  units: 'metres' as (typeof CHOICES.units)[number],
  leftHanded: false,
  controlSize: 1,
  sensitivity: 1,
  stickMode: 'tilt' as (typeof CHOICES.stickMode)[number],
  keys: DEFAULT_KEYS,
  aids: true,
  slow: false,
  byEar: false,
  volume: 0.8,
  muted: false,
  haptics: true,
  reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
  highContrast: matchMedia('(prefers-contrast: more)').matches,
  /** The first-time hints that have done their job. */
  learned: [] as string[],
};

export type Settings = typeof DEFAULTS;

// Only what the player changed is stored, so the rest goes on following the defaults.
const slot = createSlot('settings', (value) => value);
const listeners: (() => void)[] = [];

export let settings: Readonly<Settings> = withDefaults(slot.read());

/** False if the change could not be saved. It holds for this visit all the same. */
export function changeSettings(change: Partial<Settings>): boolean {
  // Read afresh, since another tab may have changed something else.
  const stored = { ...slot.read(), ...change };
  settings = withDefaults(stored);
  listeners.forEach((listener) => listener());
  return slot.write(stored);
}

export function watchSettings(listener: () => void): void {
  listeners.push(listener);
  listener();
}

export function learn(hint: string): void {
  if (!settings.learned.includes(hint)) changeSettings({ learned: [...settings.learned, hint] });
}

/** One bad value costs that setting alone. */
function withDefaults(stored: Record<string, unknown> | null): Settings {
  const fit = Object.entries(stored ?? {}).filter(([name, value]) => isFit(name, value));
  const merged: Settings = { ...DEFAULTS, ...Object.fromEntries(fit) };
  return { ...merged, keys: { ...DEFAULT_KEYS, ...merged.keys } };
}

function isFit(name: string, value: unknown): boolean {
  if (!Object.hasOwn(DEFAULTS, name)) return false;
  if (name === 'learned') return isTextList(value);
  if (name === 'keys') return isRecord(value) && Object.values(value).every(isTextList);
  if (name in CHOICES) return CHOICES[name as keyof typeof CHOICES].some((each) => each === value);
  if (name in SETTING_RANGES) {
    const [low, high] = SETTING_RANGES[name as keyof typeof SETTING_RANGES];
    return typeof value === 'number' && value >= low && value <= high;
  }
  return typeof value === typeof DEFAULTS[name as keyof Settings];
}

function isTextList(value: unknown): boolean {
  return Array.isArray(value) && value.every((each) => typeof each === 'string');
}
