// Form controls and sections, for settings pages and lists.

import { h, type Child } from './dom.ts';
import { icon, ICONS } from './icons.ts';

/** A name, with its note at the far end. */
export function checklistRow(href: string, name: string, note: Child): HTMLElement {
  return h('a', { class: 'button item', href }, h('b', '', name), ' ', h('span', '', note));
}

export function section(title: Child, ...children: Child[]): HTMLElement {
  return h('section', 'stack', h('h2', '', title), ...children);
}

/** A section that shows only its icon and its title until it is pressed. */
export function fold(path: string, title: string, ...children: Child[]): HTMLDetailsElement {
  const summary = h('summary', '', icon(path), title, icon(ICONS.next));
  return h('details', 'fold', summary, h('div', 'stack', ...children));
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
