// A cache of the titles and looks of sites that the player has opened, for flights on them to show.
// site-store.ts writes it.

import * as v from 'valibot';
import { REGIONS } from '../sim/regions.ts';
import { isFirstLook, type SiteLabel } from '../sites/label.ts';
import type { Item, LocalStore } from './local.ts';

/** The latest comes first. */
export type SiteLabels = Item<(SiteLabel & { id: string })[]>;

export function openSiteLabels(local: LocalStore): SiteLabels {
  const text = v.string();
  const region = v.picklist(REGIONS);
  const fields = { id: text, title: text, briefing: text, look: region };
  // A release that lacks a look would set the whole list aside, so a newer one has its own field.
  const item = local.item(
    'site-labels',
    v.array(v.object({ ...fields, newLook: v.optional(region) })),
  );
  return {
    ...item,
    read: () =>
      item.read()?.map(({ newLook, ...label }) => ({ ...label, look: newLook ?? label.look })) ??
      null,
    write: (labels) =>
      item.write(
        labels?.map((label) =>
          isFirstLook(label.look) ? label : { ...label, look: 'tranquility', newLook: label.look },
        ) ?? null,
      ),
  };
}
