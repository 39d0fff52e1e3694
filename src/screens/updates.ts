// Tells the player about offline play and updates. Notices wait for the end of a flight.

import type { Game } from '../game/game.ts';
import { isSandboxed } from '../platform/install.ts';
import { installOffline } from '../platform/offline.ts';

export function watchForUpdates(game: Game): void {
  // The development server has no service worker, and the single file needs none.
  if (import.meta.env.MODE !== 'production') return;
  const { notices, settings } = game;
  void installOffline({
    ready: () => notices.show('offline', game.locale.text.offline.ready),
    interrupted: () => notices.show('offline', game.locale.text.offline.interrupted),
    update(accept) {
      const { offline, later } = game.locale.text;
      notices.show('offline', offline.update, {
        accept,
        acceptLabel: offline.accept,
        declineLabel: later,
      });
    },
    unavailable() {
      // There, the notice about storage says this too.
      if (isSandboxed() || settings.current.learned.includes('no-offline')) return;
      notices.show('offline', game.locale.text.offline.unavailable);
      settings.learn('no-offline');
    },
  });
}
