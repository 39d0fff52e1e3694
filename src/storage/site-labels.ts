// A cache of the titles and looks of sites that the player has opened, for flights on them to show.
// It is the only part of the workshop that every page needs. site-store.ts writes it.

import * as v from 'valibot';
import { REGIONS } from '../sim/regions.ts';
import type { SiteLabel } from '../sites/label.ts';
import type { Item, LocalStore } from './local.ts';

/** The latest comes first. */
export type SiteLabels = Item<(SiteLabel & { id: string })[]>;

export function openSiteLabels(local: LocalStore): SiteLabels {
  const text = v.string();
  const label = v.object({ id: text, title: text, briefing: text, look: v.picklist(REGIONS) });
  return local.item('site-labels', v.array(label));
}
