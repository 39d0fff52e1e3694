// A slider that shows its value and may have a Reset. Scrolling past it changes nothing.

import { h } from './dom.ts';
import { iconButton, ICONS } from './icons.ts';
import { isPalm } from './touches.ts';

interface Slider {
  label: string;
  range: { min: number; max: number; step: number };
  value: number;
  /** The name of its button, and the value that this goes back to. */
  reset?: { label: string; to: number };
  inWords: (value: number) => string;
  onChange: (value: number) => void;
}

/** A finger that has gone this many pixels sideways is sliding, and not scrolling. */
const SLIDING = 10;

export function slider(options: Slider): HTMLElement {
  const { label, range, reset, inWords, onChange } = options;
  let { value } = options;
  const input = h('input', { type: 'range', ...range, value, 'aria-label': label });
  const reading = h('b');
  const resetButton =
    reset && iconButton(ICONS.reset, `${reset.label} ${label}`, () => resetTo(reset.to));

  function show(): void {
    input.valueAsNumber = value;
    input.setAttribute('aria-valuetext', inWords(value));
    reading.textContent = inWords(value);
    resetButton?.toggleAttribute('disabled', value === reset?.to);
  }

  function resetTo(standard: number): void {
    input.focus();
    set(standard);
  }

  function set(next: number): void {
    if (next === value) return;
    value = next;
    show();
    onChange(value);
  }

  // A browser moves the knob as soon as a finger lands. That is held back until the finger has
  // shown what it means: by sliding, by lifting, or by being taken over to scroll the page.
  let touch: { x: number; wanted: number } | null = null;
  input.addEventListener('input', () => {
    if (!touch) return set(input.valueAsNumber);
    touch.wanted = input.valueAsNumber;
    show();
  });
  input.addEventListener('pointerdown', (event) => {
    if (isPalm(event)) return;
    touch = event.pointerType === 'touch' ? { x: event.clientX, wanted: value } : null;
  });
  function accept(event: PointerEvent): void {
    if (isPalm(event)) return;
    if (touch) set(touch.wanted);
    touch = null;
  }
  input.addEventListener('pointermove', (event) => {
    if (touch && Math.abs(event.clientX - touch.x) > SLIDING) accept(event);
  });
  input.addEventListener('pointerup', accept);
  for (const type of ['touchend', 'touchcancel'])
    input.addEventListener(type, () => (touch = null));

  show();
  return h('div', 'parameter', h('span', '', label, ' ', reading), input, resetButton);
}
