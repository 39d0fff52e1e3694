// The workshop's icons. Each is one SVG path on a 24 by 24 grid.

import { button, svg } from '../../ui/dom.ts';

const PATHS = {
  back: 'M15 5l-7 7 7 7',
  undo: 'M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  redo: 'm15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3',
  details: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6',
  share: 'M12 15V4M8 7l4-4 4 4M7 11H5v9h14v-9h-2',
  zoomIn: 'M12 5v14M5 12h14',
  zoomOut: 'M5 12h14',
  fit: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  remove: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5',
  earlier: 'M19 12H5m6-6-6 6 6 6',
  later: 'M5 12h14m-6-6 6 6-6 6',
  move: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3',
  ground: 'M2 18c4 0 4-11 8-11s3 8 6 8 3-3 6-3',
  pad: 'M3 11v6h18v-6M12 5v7m-3-3 3 3 3-3',
  boulders: 'M2 19l2-6 4-2 4 3 1 5zM14 13l2-5 4 1 2 10h-6',
  gate: 'M12 3a4.5 9 0 0 0 0 18 4.5 9 0 0 0 0-18M2 12h11m7 0h2',
  load: 'M5 8h14v12H5zM5 8l2-4h10l2 4M10 12h4',
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): SVGElement {
  return svg(
    'svg',
    { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' },
    svg('path', { d: PATHS[name] }),
  );
}

export function iconButton(
  name: IconName,
  label: string,
  onPress: () => unknown,
): HTMLButtonElement {
  const element = button(icon(name), onPress, 'square');
  element.setAttribute('aria-label', label);
  element.title = label;
  return element;
}
