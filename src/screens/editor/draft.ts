// The site being edited, with its undo and redo stacks. It outlives the page, so they survive a
// test flight.

import type { Game } from '../../game/game.ts';
import type { Setup } from '../../sim/setup.ts';
import type { Refusal } from '../../sites/edits.ts';
import { refitFailures } from '../../sites/failure-edits.ts';
import type { SiteLabel } from '../../sites/label.ts';
import { makeSite, type PlayerSite } from '../../sites/site.ts';
import { siteStoreOf, type StoredSite } from '../../storage/site-store.ts';
import type { Camera } from './camera.ts';
import { defaultBriefing } from './presets.ts';
import { editorWords } from './words.ts';

const MAX_UNDO = 500;

/** An edit that was refused changes nothing, and the maker is told why. */
type Changes = Partial<SiteLabel> & { setup?: Setup | Refusal };

export interface Draft {
  readonly site: PlayerSite;
  readonly setup: Setup;
  /** Where the player was looking, once they have. */
  camera: Camera | null;
  /** Changes in a row that give the same `gesture` are undone as one. False if refused. */
  change(changes: Changes, gesture?: unknown): boolean;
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
      const { text } = game.locale;
      const { setup: edited, ...label } = { ...site, ...changes };
      const setup = typeof edited === 'string' ? edited : refitFailures(site.setup, edited);
      if (typeof setup === 'string') {
        game.notices.show('site', editorWords(game).refused[setup]);
        return false;
      }
      // A briefing that the maker has not edited is kept up to date with the goals.
      const isUnedited = site.briefing === defaultBriefing(text, site.setup);
      if (changes.briefing === undefined && isUnedited)
        label.briefing = defaultBriefing(text, setup);
      const next = makeSite(label, setup);
      if (JSON.stringify(next) === JSON.stringify(site)) return true;
      if (gesture === undefined || gesture !== lastGesture) past = [...past.slice(-MAX_UNDO), site];
      site = next;
      future = [];
      lastGesture = gesture;
      return true;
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
        if (stored && saved.key !== stored.key) game.notices.show('site', editorWords(game).forked);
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
