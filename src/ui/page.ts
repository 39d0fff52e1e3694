// A full page of menu, with a way back at its top, and the controls that such pages share.

import './styles/pages.css';
import { more } from '../i18n/text.ts';
import { button, h, type Child } from './dom.ts';
import { panel, showScreen } from './screen.ts';

export function showPage(title: string, back: () => void, ...children: Child[]): HTMLElement {
  const page = panel(
    'page',
    title,
    button(more.back, back, 'back'),
    h('div', 'sheet', ...children),
  );
  showScreen(page, back);
  return page;
}

export function section(title: Child, ...children: Child[]): HTMLElement {
  return h('section', 'stack', h('h2', '', title), ...children);
}

export function field(label: string, control: HTMLElement, note?: string): HTMLElement {
  return h('label', 'field', h('span', '', label, note && h('small', '', note)), control);
}

export function toggle(isOn: boolean, onChange: (isOn: boolean) => void): HTMLInputElement {
  const box = h('input', { type: 'checkbox', role: 'switch', checked: isOn });
  box.addEventListener('change', () => onChange(box.checked));
  return box;
}

export function choice<Value extends string>(
  options: [value: Value, label: string][],
  chosen: Value,
  onChange: (value: Value) => unknown,
): HTMLSelectElement {
  const option = ([value, label]: [Value, string]): HTMLElement =>
    h('option', { value, selected: value === chosen }, label);
  const list = h('select', '', ...options.map(option));
  list.addEventListener('change', () => void onChange(list.value as Value));
  return list;
}

export function slider(
  range: { min: number; max: number; step: number },
  value: number,
  onInput: (value: number) => void,
): HTMLInputElement {
  const input = h('input', { type: 'range', ...range, value });
  input.addEventListener('input', () => onInput(input.valueAsNumber));
  return input;
}
