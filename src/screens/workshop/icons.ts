// The icons of the workshop and its editor, with the common ones.

import { ICONS as COMMON } from '../../ui/icons.ts';

export const ICONS = {
  ...COMMON,
  undo: 'M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  redo: 'm15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3',
  zoomOut: 'M5 12h14',
  fit: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  remove: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5',
  flip: 'M12 3v18M8.5 7v10H3zM15.5 7v10H21z',
  lab: 'M9 3h6M10 3v6L4 20h16L14 9V3M7 15h10',
  earlier: 'M19 12H5m6-6-6 6 6 6',
  later: 'M5 12h14m-6-6 6 6-6 6',
  move: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3',
  ground: 'M2 18c4 0 4-11 8-11s3 8 6 8 3-3 6-3',
  pad: 'M3 11v6h18v-6M12 5v7m-3-3 3 3 3-3',
  boulders: 'M2 19l2-6 4-2 4 3 1 5zM14 13l2-5 4 1 2 10h-6',
  gate: 'M12 3a4.5 9 0 0 0 0 18 4.5 9 0 0 0 0-18M2 12h11m7 0h2',
  load: 'M5 8h14v12H5zM5 8l2-4h10l2 4M10 12h4',
};
