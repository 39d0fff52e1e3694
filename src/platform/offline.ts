// The service worker: installs the game for offline play, and finds updates.

interface OfflineCallbacks {
  ready(): void;
  /** The download failed, and will be tried again. Called once at most. */
  interrupted(): void;
  unavailable(): void;
  /** Calling `accept` reloads this tab, and no other, into the new version. */
  update(accept: () => void): void;
}

const CHECK_EVERY_MS = 60 * 60 * 1000;
/** Each wait after a failed install is twice the last, up to the time between checks. */
const FIRST_RETRY_MS = 5000;

export async function installOffline(callbacks: OfflineCallbacks): Promise<void> {
  try {
    let registration = await install(callbacks);
    if (!registration) callbacks.interrupted();
    for (let wait = FIRST_RETRY_MS; !registration; wait = Math.min(2 * wait, CHECK_EVERY_MS)) {
      await new Promise((retry) => {
        setTimeout(retry, wait);
        addEventListener('online', retry, { once: true });
      });
      registration = await install(callbacks);
    }
    watchUpdates(registration, callbacks);
  } catch {
    // Plain HTTP, a sandboxed frame and some in-app browsers have no service workers.
    callbacks.unavailable();
  }
}

/** Null if a download failed. */
async function install(callbacks: OfflineCallbacks): Promise<ServiceWorkerRegistration | null> {
  const registration = await navigator.serviceWorker.register('./sw.js').catch((error: unknown) => {
    // As with fetch, a network error is a TypeError.
    if (error instanceof TypeError) return null;
    throw error;
  });
  if (registration === null || registration.active) return registration;

  const worker = registration.installing ?? registration.waiting;
  while (worker && !['activated', 'redundant'].includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener('statechange', changed, { once: true }));
  }
  if (worker?.state !== 'activated') return null;
  callbacks.ready();
  return registration;
}

function watchUpdates(registration: ServiceWorkerRegistration, callbacks: OfflineCallbacks): void {
  function accept(): void {
    // Another tab may have activated the new version already.
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    registration.waiting.postMessage({ type: 'SKIP_WAITING' });
  }
  function offerIfWaiting(): void {
    if (registration.waiting) callbacks.update(accept);
  }
  function watchInstall(): void {
    registration.installing?.addEventListener('statechange', offerIfWaiting);
  }
  registration.addEventListener('updatefound', watchInstall);
  watchInstall();
  offerIfWaiting();

  // An installed game can stay open for days, asleep for most of them. Offline, a check just fails.
  const check = (): void => {
    if (!document.hidden) registration.update().catch(() => null);
  };
  setInterval(check, CHECK_EVERY_MS);
  document.addEventListener('visibilitychange', check);
}
