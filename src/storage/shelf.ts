// The player's drafts, and the sites that they keep. They are in localStorage, so an edit is saved
// before the next can be made. Each change starts from what is stored now, by whichever tab.

import * as v from 'valibot';
import { InputError } from '../replay/errors.ts';
import { decodeSiteLink, encodeSiteLink } from '../sites/link.ts';
import type { PlayerSite } from '../sites/site.ts';
import type { LocalStore } from './local.ts';
import { newId } from './schemas.ts';
import type { SiteLabels } from './site-labels.ts';

/** Besides those of the sites on the shelf. */
const MAX_SPARE_LABELS = 200;

export const shelvedSchema = v.object({
  key: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
  isDraft: v.boolean(),
  /** The site, as the code of its link. */
  code: v.string(),
});

export type Shelved = v.InferOutput<typeof shelvedSchema>;

export interface Shelf {
  /** The latest comes first. One that this release cannot read is passed over, and left where it is. */
  list(): (Shelved & { site: PlayerSite })[];
  /** `last` is what this tab last read or saved. If another has changed that since, this is a new draft. */
  saveDraft(site: PlayerSite, last: Shelved | null): Shelved;
  /** In place of any that was kept with the same id. */
  keep(site: PlayerSite): void;
  remove(key: string): void;
  /** Adds those that it lacks, and replaces none. Gives how many that was. */
  merge(arriving: Shelved[]): number;
  /** Notes a site's title and look, for flights on it. */
  remember(site: PlayerSite): void;
}

interface Dependencies {
  local: LocalStore;
  siteLabels: SiteLabels;
  now: () => number;
}

/** Where storage is blocked, a shelf is all that holds this visit's drafts, so each store has just one. */
const shelves = new WeakMap<LocalStore, Shelf>();

export function shelfOf(surroundings: Dependencies): Shelf {
  const shelf = shelves.get(surroundings.local) ?? createShelf(surroundings);
  shelves.set(surroundings.local, shelf);
  return shelf;
}

export function siteOn({ code }: Pick<Shelved, 'code'>): PlayerSite | null {
  try {
    return decodeSiteLink(code);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

function createShelf({ local, siteLabels, now }: Dependencies): Shelf {
  const item = local.item('sites', v.array(shelvedSchema));
  const read = (): Shelved[] => item.read() ?? [];
  const without = (key?: string): Shelved[] => read().filter((each) => each.key !== key);

  function list(): ReturnType<Shelf['list']> {
    return read().flatMap((each) => {
      const site = siteOn(each);
      return site ? [{ ...each, site }] : [];
    });
  }

  function remember(...sites: PlayerSite[]): void {
    const fresh = sites.map(({ setup, ...label }) => ({ id: setup.mission, ...label }));
    const older = (siteLabels.read() ?? []).filter(
      ({ id }) => !fresh.some((each) => each.id === id),
    );
    const shelved = new Set(
      older.length < MAX_SPARE_LABELS ? [] : list().map(({ site }) => site.setup.mission),
    );
    siteLabels.write([
      ...fresh,
      ...older.filter(({ id }, age) => age < MAX_SPARE_LABELS - 1 || shelved.has(id)),
    ]);
  }

  return {
    list,
    remember,
    saveDraft(site, last) {
      const held = read().find(({ key }) => key === last?.key);
      const isOwn = last !== null && (!held || held.code === last.code);
      const draft = {
        key: isOwn ? last.key : newId(now()),
        isDraft: true,
        code: encodeSiteLink(site),
      };
      item.write([draft, ...without(draft.key)]);
      return draft;
    },
    keep(site) {
      const key = site.setup.mission;
      item.write([{ key, isDraft: false, code: encodeSiteLink(site) }, ...without(key)]);
      remember(site);
    },
    remove: (key) => void item.write(without(key)),
    merge(arriving) {
      const all = [...read()];
      const before = all.length;
      for (const { key, isDraft, code } of arriving) {
        const isKeyTaken = all.some((each) => each.key === key);
        const isHeld = all.some((each) => each.code === code && each.isDraft === isDraft);
        // A draft that has grown apart on two devices is kept both ways.
        if (!isHeld && (isDraft || !isKeyTaken))
          all.push({ key: isKeyTaken ? newId(now()) : key, isDraft, code });
      }
      if (all.length === before) return 0;
      item.write(all);
      remember(...all.slice(before).flatMap((each) => siteOn(each) ?? []));
      return all.length - before;
    },
  };
}
