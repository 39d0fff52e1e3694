// Keeps the screen on in flight. The browser drops the lock when the page is hidden; that also
// pauses the flight, so resuming asks again.

export function createWakeLock(): (awake: boolean) => void {
  let lock: Promise<WakeLockSentinel | null> | null = null;
  return (awake) => {
    void lock?.then((sentinel) => sentinel?.release()).catch(() => null);
    // A refusal, as on a low battery, is no reason to stop playing.
    lock = awake && 'wakeLock' in navigator ? navigator.wakeLock.request().catch(() => null) : null;
  };
}
