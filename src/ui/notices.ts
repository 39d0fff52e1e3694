// Toast notifications: short notices at the edge of the screen.

import { withoutBidiControls } from '../i18n/format.ts';
import { button, byId, h } from './dom.ts';

interface Offer {
  accept: () => void;
  acceptLabel: string;
  declineLabel: string;
}

export interface Notices {
  /** One with an offer stays until it is answered. A notice replaces any other on its topic. */
  show(topic: string, message: string, offer?: Offer): void;
  dismiss(topic: string): void;
  /** While they are held, as in flight, they wait out of sight. */
  hold(held: boolean): void;
}

/** Long enough to read slowly, twice. */
const SHOW_MS = 7000;
/** Seconds. A notice that is hidden sooner than this only flashed by, so it is shown again. */
const GLIMPSE = 0.4;

export function createNotices(): Notices {
  const layer = byId('notices');
  const shown = new Map<string, HTMLElement>();

  return {
    show(topic, message, offer) {
      const dismiss = (): void => shown.get(topic)?.remove();
      function accept(): void {
        dismiss();
        offer?.accept();
      }
      const notice = h(
        'div',
        `notice cover ${topic} ${offer ? 'offer' : ''}`,
        h('p', '', withoutBidiControls(message)),
        offer && button(offer.acceptLabel, accept),
        offer && button(offer.declineLabel, dismiss, 'quiet'),
      );
      dismiss();
      shown.set(topic, notice);
      layer.append(notice);
      // An animation starts when its element comes into sight, and is cancelled if that is hidden.
      notice.style.animationDuration = `${SHOW_MS}ms`;
      notice.addEventListener('animationend', dismiss);
      notice.addEventListener('animationcancel', ({ elapsedTime }) => {
        if (elapsedTime > GLIMPSE) notice.remove();
      });
    },
    dismiss: (topic) => shown.get(topic)?.remove(),
    hold: (held) => void (layer.hidden = held),
  };
}
