// The parts of the picture that a Classic flight can begin without, loaded when a scene needs them.

import type * as Later from './craft/later.ts';
import { CLASSIC_LOOK, type Look } from './look.ts';
import type * as Round from './round/round.ts';
import type { Frame, Scene } from './scene.ts';
import type * as Sites from './sites/sites.ts';

export interface Extras {
  look: Look;
  later: typeof Later | null;
  sites: typeof Sites | null;
  /** Only on a round world. */
  round: typeof Round | null;
}

/** A lander this low is about to need its flag or its wreck. */
const NEARLY_DOWN = 5;

let isLoadingLater = false;
let later: typeof Later | null = null;
let sites: typeof Sites | null = null;
let round: typeof Round | null = null;

/** As much as has been loaded. Without the rest a flight is plainer, and can still be flown. */
export function extrasFor({ site, params }: Scene): Extras {
  return {
    look: site === 'classic' || !sites ? CLASSIC_LOOK : sites.LOOKS[site],
    later,
    sites,
    round: params.radius > 0 ? round : null,
  };
}

/** Never rejects: what fails to load is asked for again with the next scene. */
export async function loadExtras({ site, params, terrain, deepShadow }: Scene): Promise<void> {
  isLoadingLater = false;
  const plain =
    site === 'classic' && !deepShadow && terrain.pads.length > 0 && terrain.hazards.length === 0;
  await Promise.allSettled([
    !plain && import('./sites/sites.ts').then((loaded) => (sites = loaded)),
    params.radius > 0 && import('./round/round.ts').then((loaded) => (round = loaded)),
  ]);
}

/** Loads the flag, wreck and ghost once a player's flight is under way, or any is nearly over. */
export function loadLater({ lander, ghost, pointers }: Frame, onLoad: () => void): void {
  const isDue = ghost || (pointers && lander.tick > 0) || lander.altitude < NEARLY_DOWN;
  if (later || isLoadingLater || !isDue) return;
  isLoadingLater = true;
  const loading = import('./craft/later.ts').then((loaded) => (later = loaded));
  loading.then(onLoad, () => null);
}
