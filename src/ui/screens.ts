// Shows one menu screen at a time, and manages the keyboard focus when it changes.

import { byId, h, type Child } from './dom.ts';

export interface Screens {
  /** `back` is what Esc and a gamepad's B do. Pass null to give the screen back to the flight. */
  show(screen: HTMLElement | null, back?: () => void): void;
  current(): HTMLElement | null;
  goBack(): void;
  /** Returns a function that restores the scroll position and focus after the page is rebuilt. */
  bookmark(): () => void;
  /** Tells a screen reader, at once. */
  announce(message: string): void;
}

/** `name` is for scripts, as `data-screen`. The style `page` takes the whole screen. */
export function panel(
  name: string,
  style: string,
  title: Child,
  ...children: Child[]
): HTMLElement {
  const heading = h('h1', { id: 'screen-title', tabindex: -1 }, title);
  const attributes = {
    class: `panel cover ${style}`,
    'data-screen': name,
    'aria-labelledby': 'screen-title',
  };
  return h('section', attributes, heading, ...children);
}

export function createScreens(): Screens {
  const layer = byId('screen');
  let onBack: (() => void) | undefined;

  // While an input method is making a word, Esc and Enter are its own. Safari says so only by the code.
  function keepForInputMethod(event: KeyboardEvent): void {
    const isInField = event.target instanceof Element && event.target.matches('input, textarea');
    if (isInField && (event.isComposing || event.keyCode === 229)) event.stopPropagation();
  }
  addEventListener('keydown', keepForInputMethod, { capture: true });

  // On the document, to come before the flight's keys on the window.
  document.addEventListener('keydown', (event) => {
    if (event.code !== 'Escape' || event.repeat || event.defaultPrevented || !onBack) return;
    event.preventDefault();
    onBack();
  });

  return {
    show(screen, back) {
      onBack = back;
      layer.replaceChildren(...(screen ? [screen] : []));
      // Under the pause menu the controls still feel a thumb, so that it counts on resuming.
      byId('flight').inert = screen !== null && screen.dataset.screen !== 'pause';
      const firsts = ['[autofocus]', '.primary', 'h1'].map((each) =>
        screen?.querySelector<HTMLElement>(each),
      );
      firsts.find(Boolean)?.focus({ preventScroll: true });
    },
    current: () => layer.querySelector(':scope > *'),
    bookmark() {
      const stops = (): HTMLElement[] => [
        ...layer.querySelectorAll<HTMLElement>('.sheet :is(a, button)'),
      ];
      const top = layer.querySelector('.sheet')?.scrollTop;
      const focused = stops().findIndex((stop) => stop === document.activeElement);
      return () => {
        layer.querySelector('.sheet')?.scrollTo({ top });
        stops()[focused]?.focus({ preventScroll: true });
      };
    },
    goBack: () => onBack?.(),
    announce: (message) => byId('announcer').replaceChildren(h('p', '', message)),
  };
}

/** Something that the player can choose, to be shown as a button. */
export interface Option {
  label: string;
  choose: () => unknown;
}
