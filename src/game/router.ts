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
  /** Opens an address afresh, even if it is the present one. */
  go(address: string): void;
  /** The same, in place of the present page, so that Back does not return to that. */
  replace(address: string): void;
  /** Shows another page at the present address. */
  show(page: ShowPage): void;
  /** Gives the present page another address, for a reload to come back to. */
  rename(address: string): void;
  /** Steps back where it can, so that the system's Back does not reopen the menu just closed. */
  backToTitle(): void;
  /** While a handler is set, Back calls it and stays on the page. */
  catchBack(handler: (() => void) | null): void;
}

// Back is caught by giving a page two entries in the history, to fall from the upper to the lower.
const UPPER = 'flight-upper';
const LOWER = 'flight-lower';

export function createRouter(screens: Screens): Router {
  let load: (visit: Visit) => Promise<ShowPage> = () => Promise.resolve(() => ({}));
  let address = location.hash;
  let visit = new AbortController();
  let cameFromTitle = false;
  let isOnUpper = history.state === UPPER;
  let onBack: (() => void) | null = null;

  function close(): void {
    const { page } = router;
    visit.abort();
    visit = new AbortController();
    router.page = {};
    page.leave?.();
    screens.show(null);
  }

  async function open(): Promise<void> {
    address = location.hash;
    isOnUpper = history.state === UPPER;
    close();
    const { signal } = visit;
    try {
      const show = await load({ address: parseAddress(address), signal });
      if (!signal.aborted) router.page = show();
    } catch (error) {
      // A page that the player has given up waiting for may fail as it likes.
      if (!signal.aborted) throw error;
    }
  }

  function moveTo(next: string): void {
    cameFromTitle = parseAddress(address).name === '';
    if (next !== address) history.pushState(null, '', next);
    void open();
  }

  function onHistoryMoved(): void {
    const fellFromUpper = isOnUpper && history.state === LOWER;
    isOnUpper = history.state === UPPER;
    if (fellFromUpper) {
      // The page may have been renamed, and its two entries must stay one page.
      history.replaceState(LOWER, '', address);
      // With nothing to catch it, this press of Back has done nothing yet, so it goes on.
      if (onBack) onBack();
      else history.back();
    } else if (location.hash !== address) {
      cameFromTitle = false;
      void open();
    }
  }

  const router: Router = {
    page: {},
    start(loader) {
      load = loader;
      for (const type of ['popstate', 'hashchange']) addEventListener(type, onHistoryMoved);
      addEventListener('click', (event) => followLink(event, moveTo));
      return open();
    },
    go: moveTo,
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
      history.replaceState(history.state, '', next);
      address = location.hash;
    },
    backToTitle() {
      if (cameFromTitle) history.back();
      else moveTo(TITLE_ADDRESS);
      cameFromTitle = false;
    },
    catchBack(handler) {
      onBack = handler;
      if (!handler || isOnUpper) return;
      history.replaceState(LOWER, '');
      history.pushState(UPPER, '');
      isOnUpper = true;
    },
  };
  return router;
}

/** A link to the present address opens it afresh too, which the browser alone would not do. */
function followLink(event: MouseEvent, go: (address: string) => void): void {
  const link = event.target instanceof Element ? event.target.closest('a[href^="#"]') : null;
  const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!(link instanceof HTMLAnchorElement) || wantsNewTab || event.defaultPrevented) return;
  event.preventDefault();
  go(link.hash);
}
