// Keeps one page open at a time, and keeps it in step with the address and the browser's history.

import type { Action } from '../input/device.ts';
import type { Briefing, Telemetry } from '../sim/telemetry.ts';
import type { Screens } from '../ui/screens.ts';
import { parseAddress, TITLE_ADDRESS, type Address } from './addresses.ts';

/** What a route has put on screen. */
export interface Page {
  leave?(): void;
  act?(action: Action): void;
  /** The player has gone: to another app, or by unplugging the pad. */
  interrupt?(): void;
  /** It shows something of today, so it is opened afresh when the day turns. */
  isDated?: boolean;
  /** The flight on screen, for `window.apollo11`. */
  flight?(): { briefing: Briefing; telemetry: Telemetry };
}

/** Puts a page on screen. All the waiting is over by the time that it is called. */
export type ShowPage = () => Page;

export interface Visit {
  address: Address;
  /** Aborted once the player has gone elsewhere. */
  signal: AbortSignal;
}

export interface Router {
  page: Page;
  start(load: (visit: Visit) => Promise<ShowPage>): Promise<void>;
  /** Opens an address afresh, even if it is the present one. Back then shows `comeBack`, if given. */
  go(address: string, comeBack?: ShowPage): void;
  /** The same, in place of the present page, so that Back does not return to that. */
  replace(address: string): void;
  /** Shows another page at the present address. */
  show(page: ShowPage): void;
  /** Gives the present page another address, for a reload to come back to. */
  rename(address: string): void;
  /** Goes back to where the player was, or to the title if they came straight here. */
  back(): void;
  /** The name of the route that Back leads to, if it stays in the game. */
  cameFrom(): string | null;
  /** While a handler is set, Back calls it and stays on the page. */
  catchBack(handler: (() => void) | null): void;
}

/** What each entry in the browser's history knows of itself. */
interface Entry {
  id: number;
  from: string | null;
  /** Back is caught by giving a page two entries, to fall from the upper to the lower. */
  half?: 'upper' | 'lower';
}

export function createRouter(screens: Screens): Router {
  let load: (visit: Visit) => Promise<ShowPage> = () => Promise.resolve(() => ({}));
  let address = location.hash;
  let entry = presentEntry(null);
  let visit = new AbortController();
  let onBack: (() => void) | null = null;
  /** Where each route's page was scrolled to when it was last left. */
  const bookmarks = new Map<string, { id: number; restore: () => void }>();
  let kept: { id: number; show: ShowPage } | null = null;

  function close(): void {
    const { page } = router;
    visit.abort();
    visit = new AbortController();
    router.page = {};
    page.leave?.();
    screens.show(null);
  }

  async function open(): Promise<void> {
    const left = parseAddress(address).name;
    bookmarks.set(left, { id: entry.id, restore: screens.bookmark() });
    address = location.hash;
    entry = presentEntry(left);
    close();
    const { signal } = visit;
    const comeBack = kept?.id === entry.id && kept.show;
    if (comeBack) kept = null;
    try {
      const show = comeBack || (await load({ address: parseAddress(address), signal }));
      if (signal.aborted) return;
      router.page = show();
      const bookmark = bookmarks.get(parseAddress(address).name);
      if (bookmark?.id === entry.id) bookmark.restore();
    } catch (error) {
      // A page that the player has given up waiting for may fail as it likes.
      if (!signal.aborted) throw error;
    }
  }

  function onHistoryMoved(): void {
    const next = history.state as Entry | null;
    if (next?.id !== entry.id) {
      if (next || location.hash !== address) return void open();
      // The same address was entered again, which wipes the entry and changes nothing else.
      return history.replaceState(entry, '');
    }
    const hasFallen = entry.half === 'upper' && next.half === 'lower';
    entry = next;
    // The page may have been renamed, and its two entries must stay one page.
    history.replaceState(entry, '', address);
    // With nothing to catch it, this press of Back has done nothing yet, so it goes on.
    if (hasFallen) (onBack ?? (() => history.back()))();
  }

  const router: Router = {
    page: {},
    start(loader) {
      load = loader;
      for (const type of ['popstate', 'hashchange']) addEventListener(type, onHistoryMoved);
      addEventListener('click', (event) => followLink(event, router));
      return open();
    },
    go(next, comeBack) {
      if (comeBack) kept = { id: entry.id, show: comeBack };
      if (next !== address) history.pushState(null, '', next);
      void open();
    },
    replace(next) {
      router.rename(next);
      void open();
    },
    show(page) {
      try {
        close();
      } finally {
        router.page = page();
      }
    },
    rename(next) {
      history.replaceState(entry, '', next);
      address = location.hash;
    },
    back() {
      if (entry.from === null) return router.go(TITLE_ADDRESS);
      history.go(entry.half === 'upper' ? -2 : -1);
    },
    cameFrom: () => entry.from,
    catchBack(handler) {
      onBack = handler;
      if (!handler || entry.half === 'upper') return;
      history.replaceState({ ...entry, half: 'lower' }, '');
      entry = { ...entry, half: 'upper' };
      history.pushState(entry, '');
    },
  };
  return router;
}

/** A new entry is marked with the route that it was reached from. */
function presentEntry(from: string | null): Entry {
  const known = history.state as Entry | null;
  const entry = known?.id === undefined ? { id: Math.random(), from } : known;
  history.replaceState(entry, '');
  return entry;
}

/** A link to the present address opens it afresh too, which the browser alone would not do. */
function followLink(event: MouseEvent, router: Router): void {
  const link = event.target instanceof Element ? event.target.closest('a[href^="#"]') : null;
  const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!(link instanceof HTMLAnchorElement) || wantsNewTab || event.defaultPrevented) return;
  event.preventDefault();
  router.go(link.hash);
}
