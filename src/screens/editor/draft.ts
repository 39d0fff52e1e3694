// The site that is being edited, with its history. It outlives the page, so a test flight costs no undo.

import type { Game } from '../../game/game.ts';
import type { Setup } from '../../sim/setup.ts';
import { makeSite, type PlayerSite } from '../../sites/site.ts';
import { shelfOf, type Shelved } from '../../storage/shelf.ts';
import type { Camera } from './camera.ts';
import { plainBriefing } from './briefing.ts';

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
  /** One that has never been changed is saved only if `isWanted`. The page then takes its address. */
  save(isWanted?: boolean): void;
}

export function createDraft(game: Game, first: PlayerSite, shelved: Shelved | null): Draft {
  let [site, savedSite] = [first, first];
  let [past, future]: [PlayerSite[], PlayerSite[]] = [[], []];
  let lastGesture: unknown;

  function step(from: PlayerSite[], to: PlayerSite[]): void {
    const next = from.pop();
    if (!next) return;
    to.push(site);
    [site, lastGesture] = [next, undefined];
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
      // A briefing that the maker has left alone follows the goals.
      if (
        changes.briefing === undefined &&
        site.briefing === plainBriefing(game.locale, site.setup)
      )
        label.briefing = plainBriefing(game.locale, setup);
      const next = makeSite(label, setup);
      if (JSON.stringify(next) === JSON.stringify(site)) return;
      if (gesture === undefined || gesture !== lastGesture) past = [...past.slice(-MAX_UNDO), site];
      [site, future, lastGesture] = [next, [], gesture];
    },
    cancel(gesture) {
      if (gesture === lastGesture) step(past, []);
    },
    canUndo: () => past.length > 0,
    canRedo: () => future.length > 0,
    undo: () => step(past, future),
    redo: () => step(future, past),
    save(isWanted = false) {
      if (site !== savedSite || (isWanted && !shelved)) {
        const saved = shelfOf(game).saveDraft(site, shelved);
        if (shelved && saved.key !== shelved.key)
          game.notices.show('site', game.locale.text.workshop.editor.forked);
        [shelved, savedSite] = [saved, site];
      }
      // Back may have changed the address already, and browsers limit how often a page may.
      const address = shelved && `#/editor/${shelved.key}`;
      if (address && location.hash !== address && location.hash.startsWith('#/editor'))
        game.router.rename(address);
    },
  };
}
