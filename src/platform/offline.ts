// The service worker: installs the game for offline play, and finds updates.

import { Workbox } from 'workbox-window';

interface OfflineCallbacks {
  ready(): void;
  unavailable(): void;
  /** Calling `accept` reloads this tab, and no other, into the new version. */
  update(accept: () => void): void;
}

const CHECK_EVERY_MS = 60 * 60 * 1000;

export async function installOffline(callbacks: OfflineCallbacks): Promise<void> {
  if (!('serviceWorker' in navigator)) return callbacks.unavailable();
  const workbox = new Workbox('./sw.js');
  const isFirstInstall = !navigator.serviceWorker.controller;

  let activations = 0;
  workbox.addEventListener('activated', () => {
    activations++;
    if (isFirstInstall && activations === 1) callbacks.ready();
  });

  const registration = await workbox.register().catch(() => undefined);
  if (!registration) return callbacks.unavailable();

  function accept(): void {
    // Another tab may have activated the new version already.
    if (!registration?.waiting) return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    workbox.messageSkipWaiting();
  }
  // workbox-window stops listening after an update that it takes for another tab's, such as a
  // download that was cut off, so the registration is watched directly.
  function offerIfWaiting(): void {
    if (registration?.waiting && registration.active) callbacks.update(accept);
  }
  function watchInstall(): void {
    registration?.installing?.addEventListener('statechange', offerIfWaiting);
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
