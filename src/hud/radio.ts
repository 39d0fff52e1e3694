// The real lander's small display, and beside it whatever is being said on the radio.

import type { Text } from '../i18n/locale.ts';
import { h, setShown, setText } from '../ui/dom.ts';

export interface Line {
  who: string;
  text: string;
}

export interface Radio {
  /** Two digits, and four. */
  program: string;
  alarm: string | null;
  line: Line | null;
}

export function createRadioPanel(): {
  element: HTMLElement;
  show(text: Text, radio?: Radio): void;
} {
  const [label, digits, who, words] = [h('small'), h('b'), h('b'), h('span')];
  const display = h('p', 'display', label, ' ', digits);
  const element = h(
    'div',
    'radio',
    display,
    h('p', { class: 'line', role: 'status' }, who, ' ', words),
  );
  return {
    element,
    show(text, radio) {
      setShown(element, radio !== undefined);
      if (!radio) return;
      const { program, alarm, line } = radio;
      display.classList.toggle('alarm', alarm !== null);
      setText(label, alarm ? text.hud.alarm : text.hud.program);
      setText(digits, alarm ?? program);
      setText(who, line?.who ?? '');
      setText(words, line?.text ?? '');
    },
  };
}
