// Toast notifications: short notices at the edge of the screen.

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
        h('p', '', message),
        offer && button(offer.acceptLabel, accept),
        offer && button(offer.declineLabel, dismiss, 'quiet'),
      );
      dismiss();
      shown.set(topic, notice);
      layer.append(notice);
      // An animation's clock stands still while its element is hidden, which a timer's would not.
      notice.style.animationDuration = `${SHOW_MS}ms`;
      notice.addEventListener('animationend', dismiss);
    },
    dismiss: (topic) => shown.get(topic)?.remove(),
    hold: (held) => void (layer.hidden = held),
  };
}
