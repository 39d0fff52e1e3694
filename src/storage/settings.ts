// The player's settings, kept between visits. None of them reaches the engine.

import * as v from 'valibot';
import { numberIn } from '../replay/validate.ts';
import type { LocalStore } from './local.ts';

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
  music: [0, 1],
} as const;

const texts = v.array(v.string());

/** Each falls back by itself, so one bad value costs that setting alone. */
const settingsSchema = v.object({
  /** A language's tag, or empty to follow the browser. */
  language: v.fallback(v.string(), ''),
  callSign: v.fallback(v.string(), ''),
  units: v.fallback(v.picklist(['metres', 'feet']), 'metres'),
  leftHanded: v.fallback(v.boolean(), false),
  controlSize: v.fallback(numberIn(SETTING_RANGES.controlSize), 1),
  sensitivity: v.fallback(numberIn(SETTING_RANGES.sensitivity), 1),
  stickMode: v.fallback(v.picklist(['tilt', 'rate']), 'tilt'),
  keys: v.fallback(
    v.pipe(
      v.record(v.string(), texts),
      v.transform((bound) => ({ ...DEFAULT_KEYS, ...bound })),
    ),
    DEFAULT_KEYS,
  ),
  aids: v.fallback(v.boolean(), true),
  slow: v.fallback(v.boolean(), false),
  byEar: v.fallback(v.boolean(), false),
  volume: v.fallback(numberIn(SETTING_RANGES.volume), 0.8),
  /** A share of the volume. */
  music: v.fallback(numberIn(SETTING_RANGES.music), 0.8),
  /** Houston speaks. */
  voice: v.fallback(v.boolean(), false),
  muted: v.fallback(v.boolean(), false),
  haptics: v.fallback(v.boolean(), true),
  reducedMotion: v.fallback(v.boolean(), false),
  highContrast: v.fallback(v.boolean(), false),
  /** A name from PAINTS in progress/patches.ts. */
  paint: v.fallback(v.string(), 'foil'),
  /** The first-time hints that have done their job, and the patches that have been seen. */
  learned: v.fallback(texts, []),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = v.parse(settingsSchema, {});

export interface SettingsStore {
  current: Readonly<Settings>;
  change(changes: Partial<Settings>): void;
  learn(hint: string): void;
  /** Calls the listener now, and after each change. */
  watch(listener: (settings: Settings) => void): void;
}

/** `fromSystem` is what the device asks for, which holds until the player chooses otherwise. */
export function createSettings(local: LocalStore, fromSystem: Partial<Settings>): SettingsStore {
  // Only what the player changed is stored, so the rest goes on following the defaults.
  const item = local.item('settings', v.looseObject({}));
  const listeners: ((settings: Settings) => void)[] = [];
  const read = (): Settings => v.parse(settingsSchema, { ...fromSystem, ...item.read() });

  const store: SettingsStore = {
    current: read(),
    change(changes) {
      // Read afresh, since another tab may have changed something else.
      item.write({ ...item.read(), ...changes });
      store.current = read();
      for (const listener of listeners) listener(store.current);
    },
    learn(hint) {
      if (store.current.learned.includes(hint)) return;
      store.change({ learned: [...new Set([...read().learned, hint])] });
    },
    watch(listener) {
      listeners.push(listener);
      listener(store.current);
    },
  };
  return store;
}
