// A site's id is a content hash of its setup, so any flight can tell whether it was flown there.

import { mix } from '../sim/random.ts';
import type { Setup } from '../sim/setup.ts';

export function isSiteId(missionId: string): boolean {
  return missionId.startsWith('site-');
}

/** Records are kept under it, so it must never change. */
export function siteIdOf(setup: Setup): string {
  let first = 1;
  let second = 2;
  for (const letter of canonicalForm(setup)) {
    first = mix(first, letter.charCodeAt(0));
    second = mix(second, first);
  }
  return `site-${first.toString(36)}${second.toString(36)}`;
}

/** Equal for setups that fly alike. The name and the seed move nothing, and are left out. */
export function canonicalForm(setup: Setup): string {
  return JSON.stringify({ ...setup, mission: '', seed: 0 }, sortKeys);
}

function sortKeys(_name: string, value: unknown): unknown {
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
