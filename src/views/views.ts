// Each mode's view. Their rules are listed in modes/modes.ts.

import { flownAs, modeOf, type ModeId } from '../modes/modes.ts';
import type { ModeView } from '../play/mode-view.ts';
import { standardCockpit } from '../play/standard-cockpit.ts';
import type { Setup } from '../sim/setup.ts';
import { view as campaign } from './campaign/view.ts';
import { view as course } from './daily/course-view.ts';
import { view as daily } from './daily/view.ts';
import { view as school } from './school.ts';

/** The large ones are downloaded when they are first needed. */
export const VIEWS: Record<ModeId, () => ModeView | Promise<ModeView>> = {
  classic: () => ({ cockpit: standardCockpit }),
  campaign: () => campaign,
  eagle: async () => (await import('./eagle/view.ts')).view,
  school: () => school,
  course: () => course,
  daily: () => daily,
  workshop: async () => (await import('./workshop/view.ts')).view,
};

/** One mode may borrow another's cockpit, as a player's site on a round world borrows Eagle's. */
export async function viewOf(setup: Setup): Promise<ModeView> {
  const own = await VIEWS[modeOf(setup.mission).id]();
  const flown = await VIEWS[flownAs(setup).id]();
  return { ...own, ...(flown.variant?.(setup) ?? flown) };
}
