// The site being edited, with its undo and redo stacks. It outlives the page, so they survive a
// test flight.

import type { Game } from '../../game/game.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Setup } from '../../sim/setup.ts';
import { makeSite, type PlayerSite } from '../../sites/site.ts';
import { siteStoreOf, type StoredSite } from '../../storage/site-store.ts';
import type { Camera } from './camera.ts';

const MAX_UNDO = 500;

export interface Draft {
  readonly site: PlayerSite;
  readonly setup: Setup;
  /** Where the player was looking, once they have. */
  camera: Camera | null;
  /** Changes in a row that give the same `gesture` are undone as one. */
  change(changes: Partial<PlayerSite>, gesture?: unknown): void;
  /** Takes that gesture's changes back, and leaves nothing to redo. */
  cancel(gesture: unknown): void;
  canUndo(): boolean;
  canRedo(): boolean;
  undo(): void;
  redo(): void;
  /** An unchanged draft is saved only if `isWanted`. The page then takes the draft's address. */
  save(isWanted?: boolean): void;
}

export function createDraft(game: Game, first: PlayerSite, stored: StoredSite | null): Draft {
  let site = first;
  let savedSite = first;
  let past: PlayerSite[] = [];
  let future: PlayerSite[] = [];
  let lastGesture: unknown;

  function step(from: PlayerSite[], to: PlayerSite[]): void {
    const next = from.pop();
    if (!next) return;
    to.push(site);
    site = next;
    lastGesture = undefined;
  }

  return {
    get site() {
      return site;
    },
    get setup() {
      return site.setup;
    },
    camera: null,
    change(changes, gesture) {
      const { setup, ...label } = { ...site, ...changes };
      // A briefing that the maker has not edited is kept up to date with the goals.
      const isUnedited = site.briefing === defaultBriefing(game.locale, site.setup);
      if (changes.briefing === undefined && isUnedited)
        label.briefing = defaultBriefing(game.locale, setup);
      const next = makeSite(label, setup);
      if (JSON.stringify(next) === JSON.stringify(site)) return;
      if (gesture === undefined || gesture !== lastGesture) past = [...past.slice(-MAX_UNDO), site];
      site = next;
      future = [];
      lastGesture = gesture;
    },
    cancel(gesture) {
      if (gesture === lastGesture) step(past, []);
    },
    canUndo: () => past.length > 0,
    canRedo: () => future.length > 0,
    undo: () => step(past, future),
    redo: () => step(future, past),
    save(isWanted = false) {
      if (site !== savedSite || (isWanted && !stored)) {
        const saved = siteStoreOf(game).saveDraft(site, stored);
        if (stored && saved.key !== stored.key)
          game.notices.show('site', game.locale.text.workshop.editor.forked);
        stored = saved;
        savedSite = site;
      }
      // Back may have changed the address already, and browsers limit how often a page may.
      const address = stored && `#/editor/${stored.key}`;
      if (address && location.hash !== address && location.hash.startsWith('#/editor'))
        game.router.rename(address);
    },
  };
}

/** A briefing made from a site's goals, for a maker who has not written one. */
function defaultBriefing({ text }: Locale, { goals = [], deadline }: Setup): string {
  const words = text.workshop.briefings;
  const count = (kind: string): number => goals.filter((goal) => goal.kind === kind).length;
  const parts = [
    count('gate') > 0 && words.gates,
    count('load') > 0 && words.loads,
    count('land') > 1 ? words.stops : count('load') === 0 && words.land,
    deadline !== undefined && words.deadline,
  ];
  return parts.filter(Boolean).join(' ');
}
