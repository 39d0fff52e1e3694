// The one menu that is on screen, if any, and where the focus goes when it changes.

import { byId, h, type Child } from './dom.ts';

const layer = byId('screen');
const announcer = byId('announcer');
let onBack: (() => void) | undefined;

/** A panel beside the live scene, or with the style `page`, one that takes the whole screen. */
export function panel(style: string, title: Child, ...children: Child[]): HTMLElement {
  const heading = h('h1', { id: 'screen-title', tabindex: -1 }, title);
  const attributes = { class: `panel ${style}`, 'aria-labelledby': 'screen-title' };
  return h('section', attributes, heading, ...children);
}

/** `back` is what Esc and a gamepad's B do. Pass null to give the screen back to the flight. */
export function showScreen(screen: HTMLElement | null, back?: () => void): void {
  onBack = back;
  layer.replaceChildren(...(screen ? [screen] : []));
  byId('flight').inert = screen !== null;
  const first = screen?.querySelector<HTMLElement>('.primary') ?? screen?.querySelector('h1');
  first?.focus({ preventScroll: true });
}

export function currentScreen(): Element | null {
  return layer.firstElementChild;
}

export function goBack(): void {
  onBack?.();
}

/** Tells a screen reader, at once. */
export function announce(message: string): void {
  announcer.replaceChildren(h('p', '', message));
}

// On the document, to come before the flight's keys on the window.
document.addEventListener('keydown', (event) => {
  if (event.code !== 'Escape' || event.repeat || event.defaultPrevented || !onBack) return;
  event.preventDefault();
  onBack();
});
