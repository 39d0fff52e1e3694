// Helpers that build HTML and SVG elements. Strings always become text, never markup.

import { isPalm } from './touches.ts';

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

function fill<Made extends Element>(
  element: Made,
  attributes: Attributes,
  children: Child[],
): Made {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) continue;
    element.setAttribute(name, value === true ? '' : String(value));
  }
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

/** Takes a tag, then its class names or all its attributes, then its children. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: string | Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const all = typeof attributes === 'string' ? { class: attributes || undefined } : attributes;
  return fill(document.createElement(tag), all, children);
}

export function button(label: Child, onPress: () => unknown, style = ''): HTMLButtonElement {
  const element = h('button', { class: `button ${style}`, type: 'button' }, label);
  element.addEventListener('click', () => void onPress());
  return element;
}

export function link(label: Child, href: string, style = ''): HTMLAnchorElement {
  return h('a', { class: `button ${style}`, href }, label);
}

/** A button for use in flight. While a thumb holds the stick, a second finger's tap gives no click. */
export function flightButton(style: string, onPress: () => void): HTMLButtonElement {
  const element = h('button', { class: `button ${style}`, type: 'button' });
  element.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || isPalm(event)) return;
    event.preventDefault();
    onPress();
  });
  // The finger's own click would land on whatever the press has just put under it.
  element.addEventListener('touchend', (event) => {
    if (event.cancelable) event.preventDefault();
  });
  // A click with no count comes from a keyboard or a screen reader.
  element.addEventListener('click', (event) => {
    if (event.detail === 0) onPress();
  });
  return element;
}

// Writing what is already there still costs a layout, so the HUD writes through these.

export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function setAttribute(element: Element, name: string, value: string | null): void {
  if (element.getAttribute(name) === value) return;
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

export function setShown(element: HTMLElement, shown: boolean): void {
  element.toggleAttribute('hidden', !shown);
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`index.html has no #${id}.`);
  return element;
}

export function svg(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}
