// Short notices at the edge of the screen. They wait while a flight is under way.

import { text } from '../i18n/text.ts';
import { button, byId, h } from './dom.ts';

export interface Offer {
  label: string;
  accept(): void;
}

/** Long enough to read slowly, twice. */
const SHOW_MS = 7000;

const layer = byId('notices');
const shown = new Map<string, HTMLElement>();

/** One with an offer stays until it is answered. A notice replaces any other on its topic. */
export function notify(topic: string, message: string, offer?: Offer): void {
  function accept(): void {
    dismiss(topic);
    offer?.accept();
  }
  const notice = h(
    'div',
    `notice ${topic} ${offer ? 'offer' : ''}`,
    h('p', '', message),
    offer && button(offer.label, accept),
    offer && button(text.later, () => dismiss(topic), 'quiet'),
  );
  dismiss(topic);
  shown.set(topic, notice);
  layer.append(notice);
  // An animation's clock stands still while its element is hidden, which a timer's would not.
  notice.style.animationDuration = `${SHOW_MS}ms`;
  notice.addEventListener('animationend', () => dismiss(topic));
}

export function dismiss(topic: string): void {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

export function holdNotices(held: boolean): void {
  layer.hidden = held;
}
