// Makes Back pause a flight, by giving the flight a second history entry to fall back from.

const UPPER = 'flight-upper';
const LOWER = 'flight-lower';

/** The address of the upper entry, while it is the current one. */
let upperAddress: string | null = null;
let onBack: (() => void) | null = null;

/** While a handler is set, Back calls it and stays on the page. */
export function catchBack(handler: (() => void) | null): void {
  onBack = handler;
  if (!handler) return;
  if (history.state !== UPPER) {
    history.replaceState(LOWER, '');
    history.pushState(UPPER, '');
  }
  upperAddress = location.href;
}

addEventListener('popstate', () => {
  const cameFrom = upperAddress;
  upperAddress = history.state === UPPER ? location.href : null;
  if (cameFrom === null || history.state !== LOWER) return;
  // A run changes its address as it goes, and the two entries must stay one page.
  history.replaceState(LOWER, '', cameFrom);
  // With no flight to pause, this press of Back has done nothing yet, so it goes on.
  if (onBack) onBack();
  else history.back();
});
