// The titles and looks of the sites that the player has met, so that a flight on one can show them.
// It is all of the workshop that every page needs. shelf.ts writes it.

import * as v from 'valibot';
import { LOOKS, type SiteLabel } from '../sites/label.ts';
import type { Item, LocalStore } from './local.ts';

/** The latest comes first. */
export type SiteLabels = Item<(SiteLabel & { id: string })[]>;

export function openSiteLabels(local: LocalStore): SiteLabels {
  const text = v.string();
  const label = v.object({ id: text, title: text, briefing: text, look: v.picklist(LOOKS) });
  return local.item('site-labels', v.array(label));
}
