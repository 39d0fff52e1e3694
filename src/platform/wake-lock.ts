// A screen wake lock keeps the display on in flight. A refusal, as on a low battery, is ignored.

export function createWakeLock(): (awake: boolean) => void {
  let isWanted = false;
  let isAsking = false;
  let lock: WakeLockSentinel | null = null;

  async function update(): Promise<void> {
    // The browser drops the lock when the page is hidden.
    if (isWanted && !isAsking && (!lock || lock.released) && 'wakeLock' in navigator) {
      isAsking = true;
      lock = await navigator.wakeLock.request().catch(() => null);
      isAsking = false;
    }
    if (isWanted) return;
    void lock?.release().catch(() => null);
    lock = null;
  }

  // iOS gives the first lock only just after a tap, and a flight begins with a hold.
  addEventListener('pointerup', () => void update());
  return (awake) => {
    isWanted = awake;
    void update();
  };
}
