// Line icons. Each is one SVG path on a 24 by 24 grid. A page keeps those that only it uses.

import { button, h, link, svg } from './dom.ts';

export const ICONS = {
  back: 'M15 5l-7 7 7 7',
  next: 'm9 5 7 7-7 7',
  menu: 'M3 11l9-8 9 8M6 9v11h4v-6h4v6h4V9',
  share: 'M12 15V4M8 7l4-4 4 4M7 11H5v9h14v-9h-2',
  link: 'm9 15 6-6M11 6l1-1a4.9 4.9 0 0 1 7 7l-1 1M13 18l-1 1a4.9 4.9 0 0 1-7-7l1-1',
  save: 'M12 4v11M8 11l4 4 4-4M5 20h14',
  add: 'M12 5v14M5 12h14',
  close: 'm7 7 10 10M17 7 7 17',
  reset: 'M5 4v5h5M5 9a7.6 7.6 0 1 1-.3 5',
  edit: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  sliders: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6',
  settings:
    'M10 3h4l.5 3 1.5.8 2.8-1 2 3.4-2.3 2v1.6l2.3 2-2 3.4-2.8-1-1.5.8-.5 3h-4l-.5-3-1.5-.8-2.8 1-2-3.4 2.3-2v-1.6l-2.3-2 2-3.4 2.8 1L9.5 6zM12 9.5a2.5 2.5 0 1 0 .01 0',
  medal: 'M12 3a6 6 0 1 0 .01 0M8.5 14 7 21l5-2 5 2-1.5-7',
  streak: 'M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2-5l2 2c1-2 2-5 2-9z',
  help: 'M12 3a9 9 0 1 0 .01 0M9.5 9.5A2.5 2.5 0 1 1 12 12v1.5M12 16.5v.1',
};

export function icon(path: string): SVGElement {
  return svg(
    'svg',
    { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' },
    svg('path', { d: path }),
  );
}

export function iconButton(path: string, label: string, onPress: () => unknown): HTMLButtonElement {
  return named(button(icon(path), onPress, 'square'), label);
}

export function iconLink(path: string, label: string, href: string): HTMLAnchorElement {
  return named(link(icon(path), href, 'square'), label);
}

/** A link that shows its name beside its icon. */
export function pictured(path: string, label: string, href: string, style = ''): HTMLElement {
  return h('a', { class: `button ${style}`, href }, icon(path), label);
}

/** Gives a control its whole name, for a screen reader and for a mouse that rests on it. */
export function named<Control extends HTMLElement>(control: Control, label: string): Control {
  control.setAttribute('aria-label', label);
  control.title = label;
  return control;
}
