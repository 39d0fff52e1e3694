// A hash router. The part of the address after # says which page is open, and only one is open at a
// time. The router keeps that page in step with the address and with the browser's history.

import type { Action } from '../input/input.ts';
import type { Briefing, Telemetry } from '../sim/telemetry.ts';
import type { Screens } from '../ui/screens.ts';
import { parseAddress, TITLE_ADDRESS, type Address } from './addresses.ts';

/** What a route has put on screen. */
export interface Page {
  /** Cleans up, as the page is closed. */
  leave?(): void;
  /** Handles a key or button such as Pause. */
  act?(action: Action): void;
  /** The player has switched to another app, or has unplugged the gamepad. */
  interrupt?(): void;
  /** Handles files that are dropped on it, in place of opening the first. */
  takeFiles?(files: File[]): void;
  /** It draws the picture itself. Behind any other page, a demonstration flight plays. */
  hasOwnScene?: boolean;
  /** It shows something about today, so it must be opened again at midnight. */
  reopensAtMidnight?: boolean;
  /** The flight on screen, for `window.apollo11`. */
  flight?(): { briefing: Briefing; telemetry: Telemetry };
}

/** Puts a page on screen at once. A route returns one of these when it has finished loading. */
export type ShowPage = () => Page;

export interface Visit {
  address: Address;
  /** Aborted if the player goes elsewhere, so that slow loading can stop. */
  signal: AbortSignal;
}

export interface Router {
  page: Page;
  /** `load` finds the route for an address, and loads it. */
  start(load: (visit: Visit) => Promise<ShowPage>): Promise<void>;
  /** Opens an address, even the current one. Back then shows `pageOnBack`, if given, and loads nothing. */
  go(address: string, pageOnBack?: ShowPage): void;
  /** Opens an address in place of the current history entry, so that Back does not return to that. */
  replace(address: string): void;
  /** Shows another page, and leaves the address as it is. */
  show(page: ShowPage): void;
  /** Changes the address, and leaves the page as it is. A reload then opens the new address. */
  rename(address: string): void;
  /** Goes back to where the player was, or to the title if they came straight here. */
  back(): void;
  /** The name of the route that Back leads to, or null if Back would leave the game. */
  cameFrom(): string | null;
  /** While a handler is set, Back calls it and stays on the page. A flight uses this to pause. */
  catchBack(handler: (() => void) | null): void;
}

/** What the router stores in `history.state` for each entry in the browser's history. */
interface Entry {
  id: number;
  /** The name of the route that it was reached from. */
  from: string | null;
  /**
   * Browsers do not let a site cancel Back. So `catchBack` pushes a second entry with the same id, a guard. Back
   * then only moves from the guard to the entry before it, which is still the same page.
   */
  isGuard?: boolean;
}

export function createRouter(screens: Screens, onShown: (page: Page) => unknown): Router {
  let load: (visit: Visit) => Promise<ShowPage> = () => Promise.resolve(() => ({}));
  let address = location.hash;
  let entry = currentEntry(null);
  let loading = new AbortController();
  let onBack: (() => void) | null = null;
  /** For each route, how to restore the scroll position and the focus that it was left with. */
  const bookmarks = new Map<string, { entryId: number; restore: () => void }>();
  let returnTo: { entryId: number; show: ShowPage } | null = null;

  function closePage(): void {
    const { page } = router;
    loading.abort();
    loading = new AbortController();
    router.page = {};
    page.leave?.();
    screens.show(null);
  }

  function showPage(show: ShowPage): void {
    router.page = show();
    onShown(router.page);
  }

  async function openCurrentAddress(): Promise<void> {
    const previousRoute = parseAddress(address).name;
    bookmarks.set(previousRoute, { entryId: entry.id, restore: screens.bookmark() });
    address = location.hash;
    entry = currentEntry(previousRoute);
    closePage();
    const { signal } = loading;
    const pageOnBack = returnTo?.entryId === entry.id ? returnTo.show : null;
    if (pageOnBack) returnTo = null;
    try {
      const show = pageOnBack ?? (await load({ address: parseAddress(address), signal }));
      if (signal.aborted) return;
      showPage(show);
      const bookmark = bookmarks.get(parseAddress(address).name);
      if (bookmark?.entryId === entry.id) bookmark.restore();
    } catch (error) {
      // An error does not matter if the player has already gone elsewhere.
      if (!signal.aborted) throw error;
    }
  }

  /** The player has pressed Back or Forward, or has typed an address. */
  function onHistoryChange(): void {
    const next = history.state as Entry | null;
    if (!next && location.hash === address) {
      // Entering the same address again clears the entry's state, and changes nothing else.
      history.replaceState(entry, '');
    } else if (next?.id === entry.id) {
      moveWithinPage(next);
    } else {
      void openCurrentAddress();
    }
  }

  function moveWithinPage(next: Entry): void {
    const wentBack = entry.isGuard && !next.isGuard;
    entry = next;
    // The page may have been renamed, and both of its entries must have the same address.
    history.replaceState(entry, '', address);
    if (!wentBack) return;
    // If nothing catches Back any longer, the player still expects to leave the page.
    if (onBack) onBack();
    else history.back();
  }

  const router: Router = {
    page: {},
    start(loader) {
      load = loader;
      for (const type of ['popstate', 'hashchange']) addEventListener(type, onHistoryChange);
      addEventListener('click', (event) => followLink(event, router));
      return openCurrentAddress();
    },
    go(next, pageOnBack) {
      if (pageOnBack) returnTo = { entryId: entry.id, show: pageOnBack };
      if (next !== address) history.pushState(null, '', next);
      void openCurrentAddress();
    },
    replace(next) {
      router.rename(next);
      void openCurrentAddress();
    },
    show(page) {
      try {
        closePage();
      } finally {
        // This is also how an error is shown, so it must work even if closing the old page fails.
        showPage(page);
      }
    },
    rename(next) {
      history.replaceState(entry, '', next);
      address = location.hash;
    },
    back() {
      if (entry.from === null) router.go(TITLE_ADDRESS);
      else history.go(entry.isGuard ? -2 : -1);
    },
    cameFrom: () => entry.from,
    catchBack(handler) {
      onBack = handler;
      if (!handler || entry.isGuard) return;
      entry = { ...entry, isGuard: true };
      history.pushState(entry, '');
    },
  };
  return router;
}

/** The browser's current history entry. A new one is given an id, and the route that led to it. */
function currentEntry(from: string | null): Entry {
  const known = history.state as Entry | null;
  const entry = known?.id === undefined ? { id: Math.random(), from } : known;
  history.replaceState(entry, '');
  return entry;
}

/** The browser does nothing for a link to the current address, so the router follows links itself. */
function followLink(event: MouseEvent, router: Router): void {
  const link = event.target instanceof Element ? event.target.closest('a[href^="#"]') : null;
  const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!(link instanceof HTMLAnchorElement) || wantsNewTab || event.defaultPrevented) return;
  event.preventDefault();
  router.go(link.hash);
}
