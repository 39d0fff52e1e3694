// The store of the player's drafts and kept sites. It uses localStorage, so an edit is saved before
// the next can be made. Each change reads the stored list first, since tabs share it.

import * as v from 'valibot';
import { InputError } from '../replay/errors.ts';
import type { LinkedScript } from '../replay/recording.ts';
import { isSiteId } from '../sites/id.ts';
import { decodeSiteLink, encodeSiteLink } from '../sites/link.ts';
import { makeSite, type PlayerSite } from '../sites/site.ts';
import type { LocalStore } from './local.ts';
import { newId } from './schemas.ts';
import type { SiteLabels } from './site-labels.ts';

/** Besides the labels of stored sites. */
const MAX_SPARE_LABELS = 200;

export const storedSiteSchema = v.object({
  key: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
  isDraft: v.boolean(),
  /** The site, as the code of its link. */
  code: v.string(),
});

export type StoredSite = v.InferOutput<typeof storedSiteSchema>;

export interface SiteStore {
  /** The latest comes first. One that this release cannot read is passed over, and left where it is. */
  list(): (StoredSite & { site: PlayerSite })[];
  /** Optimistic concurrency: if another tab has saved over `last`, this makes a new draft. */
  saveDraft(site: PlayerSite, last: StoredSite | null): StoredSite;
  /** Sites with one id, and other words or another look, are each kept. */
  keep(site: PlayerSite): void;
  /** The key that this very site is kept under, if it is. */
  keyOf(site: PlayerSite): string | undefined;
  remove(key: string): void;
  /** Adds those that it lacks, and replaces none. Gives how many that was. */
  merge(arriving: StoredSite[]): number;
  /** Notes a site's title and look, for flights on it. */
  remember(site: PlayerSite): void;
  /** The same from a flight's link, which never renames a site that has a title here. */
  learnLabel(script: LinkedScript): void;
}

interface Dependencies {
  local: LocalStore;
  siteLabels: SiteLabels;
  now: () => number;
}

/** One for each LocalStore, because it alone holds this visit's drafts if storage is blocked. */
const stores = new WeakMap<LocalStore, SiteStore>();

export function siteStoreOf(dependencies: Dependencies): SiteStore {
  const siteStore = stores.get(dependencies.local) ?? createSiteStore(dependencies);
  stores.set(dependencies.local, siteStore);
  return siteStore;
}

export function siteOn({ code }: Pick<StoredSite, 'code'>): PlayerSite | null {
  try {
    return decodeSiteLink(code);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

function isSameSite(a: PlayerSite, b: PlayerSite): boolean {
  const names = ['title', 'briefing', 'look'] as const;
  return a.setup.mission === b.setup.mission && names.every((name) => a[name] === b[name]);
}

function createSiteStore({ local, siteLabels, now }: Dependencies): SiteStore {
  const item = local.item('sites', v.array(storedSiteSchema));
  const read = (): StoredSite[] => item.read() ?? [];
  const without = (key?: string): StoredSite[] => read().filter((each) => each.key !== key);

  function list(): ReturnType<SiteStore['list']> {
    return read().flatMap((each) => {
      const site = siteOn(each);
      return site ? [{ ...each, site }] : [];
    });
  }

  function keyOf(site: PlayerSite): string | undefined {
    return list().find((each) => !each.isDraft && isSameSite(each.site, site))?.key;
  }

  function freeKey(all: StoredSite[], wanted: string): string {
    return all.some(({ key }) => key === wanted) ? newId(now()) : wanted;
  }

  function remember(...sites: PlayerSite[]): void {
    const fresh = sites.map(({ setup, ...label }) => ({ id: setup.mission, ...label }));
    const older = (siteLabels.read() ?? []).filter(
      ({ id }) => !fresh.some((each) => each.id === id),
    );
    const stored = new Set(
      older.length < MAX_SPARE_LABELS ? [] : list().map(({ site }) => site.setup.mission),
    );
    siteLabels.write([
      ...fresh,
      ...older.filter(({ id }, age) => age < MAX_SPARE_LABELS - 1 || stored.has(id)),
    ]);
  }

  return {
    list,
    keyOf,
    remember,
    learnLabel({ setup, label }) {
      if (!label || !isSiteId(setup.mission)) return;
      const isKnown = siteLabels.read()?.some(({ id, title }) => id === setup.mission && title);
      if (!isKnown) remember({ ...makeSite(label, setup), setup });
    },
    saveDraft(site, last) {
      const existing = read().find(({ key }) => key === last?.key);
      const isOwn = last !== null && (!existing || existing.code === last.code);
      const draft = {
        key: isOwn ? last.key : newId(now()),
        isDraft: true,
        code: encodeSiteLink(site),
      };
      item.write([draft, ...without(draft.key)]);
      return draft;
    },
    keep(site) {
      const key = keyOf(site) ?? freeKey(read(), site.setup.mission);
      item.write([{ key, isDraft: false, code: encodeSiteLink(site) }, ...without(key)]);
      remember(site);
    },
    remove: (key) => void item.write(without(key)),
    merge(arriving) {
      const all = [...read()];
      const before = all.length;
      const kept = list().filter(({ isDraft }) => !isDraft);
      for (const { key, isDraft, code } of arriving) {
        const isStored = all.some((each) => each.code === code && each.isDraft === isDraft);
        // One site has several codes, since its fields may be in any order.
        const site = isDraft ? null : siteOn({ code });
        // If a site has diverged on two devices, both versions are kept.
        if (!isStored && !(site && kept.some((each) => isSameSite(each.site, site))))
          all.push({ key: freeKey(all, key), isDraft, code });
      }
      if (all.length === before) return 0;
      item.write(all);
      remember(...all.slice(before).flatMap((each) => siteOn(each) ?? []));
      return all.length - before;
    },
  };
}
