// The service worker: installs the game for offline play, and finds updates.

import { Workbox } from 'workbox-window';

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

interface Installed {
  workbox: Workbox;
  registration: ServiceWorkerRegistration;
}

export async function installOffline(callbacks: OfflineCallbacks): Promise<void> {
  try {
    let installed = await install(callbacks);
    if (!installed) callbacks.interrupted();
    for (let wait = FIRST_RETRY_MS; !installed; wait = Math.min(2 * wait, CHECK_EVERY_MS)) {
      await new Promise((retry) => {
        setTimeout(retry, wait);
        addEventListener('online', retry, { once: true });
      });
      installed = await install(callbacks);
    }
    watchUpdates(installed, callbacks);
  } catch {
    // Plain HTTP, a sandboxed frame and some in-app browsers have no service workers.
    callbacks.unavailable();
  }
}

/** Null if a download failed. */
async function install(callbacks: OfflineCallbacks): Promise<Installed | null> {
  // A Workbox registers only once, so each try has its own.
  const workbox = new Workbox('./sw.js');
  const registration = await workbox.register().catch((error: unknown) => {
    // As with fetch, a network error is a TypeError.
    if (error instanceof TypeError) return undefined;
    throw error;
  });
  if (!registration) return null;
  if (registration.active) return { workbox, registration };

  // The worker is watched directly, since another tab may have begun this install.
  const worker = registration.installing ?? registration.waiting;
  while (worker && !['activated', 'redundant'].includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener('statechange', changed, { once: true }));
  }
  if (worker?.state !== 'activated') return null;
  callbacks.ready();
  return { workbox, registration };
}

function watchUpdates({ workbox, registration }: Installed, callbacks: OfflineCallbacks): void {
  function accept(): void {
    // Another tab may have activated the new version already.
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    workbox.messageSkipWaiting();
  }
  // workbox-window stops listening after an update that it takes for another tab's, such as a
  // download that was cut off, so the registration is watched directly.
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
    if (!document.hidden) workbox.update().catch(() => null);
  };
  setInterval(check, CHECK_EVERY_MS);
  document.addEventListener('visibilitychange', check);
}
