// The list of the modes' views, in the order of the list of missions. Their rules are in modes/modes.ts.

import { flownAs, modeOf, type ModeId } from '../modes/modes.ts';
import type { ModeView } from '../play/mode-view.ts';
import type { Setup } from '../sim/setup.ts';

export const VIEWS: Record<ModeId, () => Promise<ModeView>> = {
  classic: async () => (await import('./classic.ts')).view,
  campaign: async () => (await import('./campaign/view.ts')).view,
  eagle: async () => (await import('./eagle/view.ts')).view,
  school: async () => (await import('./school.ts')).view,
  daily: async () => (await import('./daily/view.ts')).view,
  workshop: async () => (await import('./workshop/view.ts')).view,
};

/** One mode may borrow another's cockpit, as a player's site on a round world borrows Eagle's. */
export async function viewOf(setup: Setup): Promise<ModeView> {
  const own = await VIEWS[modeOf(setup.mission).id]();
  const flown = await VIEWS[flownAs(setup).id]();
  return { ...own, ...(flown.variant?.(setup) ?? flown) };
}
