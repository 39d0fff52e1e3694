// Tells the player about offline play and updates. Notices wait for the end of a flight.

import { text } from '../i18n/text.ts';
import { installOffline } from '../platform/offline.ts';
import { learn, settings } from '../storage/settings.ts';
import { notify } from '../ui/notices.ts';

export function startOffline(): void {
  // The development server has no service worker, and the single file needs none.
  if (import.meta.env.MODE !== 'production') return;
  void installOffline({
    ready: () => notify('offline', text.offline.ready),
    update: (accept) =>
      notify('offline', text.offline.update, { label: text.offline.accept, accept }),
    unavailable() {
      if (!settings.learned.includes('no-offline')) notify('offline', text.offline.unavailable);
      learn('no-offline');
    },
  });
}
