// Asks the browser not to clear the logbook when it tidies up after sites.

/** For when the player has just chosen to save something, and a prompt would make sense. */
export function askToPersist(): void {
  // Plain HTTP has no storage manager. A refusal changes nothing, so the answer is not needed.
  globalThis.navigator?.storage?.persist?.().catch(() => {});
}

/** For the end of a flight. Firefox would put a prompt over the result; the others decide alone. */
export function askToPersistQuietly(): void {
  if (!globalThis.navigator?.userAgent.includes('Firefox/')) askToPersist();
}
