// The fine lines of each craft, which are drawn over its art only when the camera is close. They are
// mostly see-through, so that they suit any paint.

import type { Vehicle } from '../../sim/vehicle.ts';
import { BLACK, GREY, SHADE, SILVER, WHITE, type SvgPath } from './art.ts';

const SEAM = '#0000003c';
const GLINT = '#ffffff90';

/** The four nozzles of a cluster of thrusters. One points at the viewer. */
function nozzles(x: number, y: number): string {
  const outward = Math.sign(x);
  return (
    `M${x} ${y + 0.1}l-.16 .42h.32zM${x} ${y - 0.1}l-.16-.42h.32z` +
    `M${x + 0.05 * outward} ${y}l${0.4 * outward} .16v-.32z`
  );
}

const CABIN: SvgPath[] = [
  [
    'M-1.6 4.9-1.15 4.75M-2.15 4-1.5 4-1.55 4.85M-1.3 5.7-.75 5.6M-1.15 4.3H1.15M-.6 5.7H1M.75 4.3.6 3.3M1.5 4.9 1.2 4.7M1.5 4.2V3.5',
    SEAM,
    0.035,
  ],
  ['M-.4 5.35-1.1 5.25-.45 4.55zM.48 5.35 1.12 5.25.52 4.55z', SILVER, 0.04],
  ['M-.85 5.16-.62 4.9M.62 5.22H.85', GLINT, 0.04],
  ['M-.05 5.02a.1.1 0 1 1 0 .01M.12 3.7h.14v.06h-.14', SHADE],
  [nozzles(-2.3, 4.7), '#cfd0d1'],
  [nozzles(2.3, 4.7), GREY],
  ['M-2.39 4.7a.09.09 0 1 1 0 .01M2.21 4.7a.09.09 0 1 1 0 .01', BLACK],
];

const LUNAR_MODULE: SvgPath[] = [
  ...CABIN,
  ['M-.85 1.35V3M.85 1.35V3M-2.15 1.4H2.15M-.7 .7H.7M-.6 1H.6', SEAM, 0.04],
  ['M1.15 2.55h.7M1.15 2.35h.7M1.15 1.85h.3', '#ffffff60', 0.07],
  ['M-1.62 6.5-1.85 6.75M-.2 6.75l.1.1', GLINT, 0.04],
  // The front leg, which carries the ladder.
  ['M0 1.1V.4M0 1-.9 1.4M0 1 .9 1.4', SILVER, 0.11],
  ['M-.55 .52H.55L.36 .28H-.36', '#a06c1c'],
  ['M-.55 .52H.2L.12 .28H-.36', '#ffdf85'],
  ['M-.5 3.2H.54M-.5 3.2V3.65M.54 3.2V3.65', '#efe6cf', 0.06],
];

const HOPPER: SvgPath[] = [
  ['M-1.9 2.55q.1.25.38.3M.95 2.55q.1.25.38.3', GLINT, 0.08],
  ['M-1.4 1.58V3.02M1.4 1.58V3.02M-1.4 1.2-.9 1.65-.4 1.2.1 1.65.6 1.2 1.1 1.65', SEAM, 0.04],
  ['M-.53 .68H.53M-.45 .92H.45', SEAM, 0.04],
  ['M-2.2 2.9l-.13 .32h.26zM-2.2 2.9l-.13-.32h.26z', WHITE],
  ['M2.2 2.9l-.13 .32h.26zM2.2 2.9l-.13-.32h.26z', GREY],
];

export function detailsOf({ look }: Vehicle): SvgPath[] {
  if (look === 'ascent-stage') return CABIN;
  return look === 'hopper' ? HOPPER : LUNAR_MODULE;
}
