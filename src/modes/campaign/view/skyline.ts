// A site's ground in silhouette, with a pin at each place that its missions land.

import type { Setup } from '../../../sim/setup.ts';
import { createTerrain } from '../../../sim/terrain.ts';
import { svg } from '../../../ui/svg.ts';

/** The stretch of the field that is shown, in metres. It is the same for all, to compare them. */
const VIEW = { left: 200, width: 400, top: 190, height: 160 };
const METRES_PER_POINT = 2;
const PIN_HEIGHT = 24;

export function skyline(setups: Setup[]): SVGElement {
  const viewBox = `${VIEW.left} ${-VIEW.top} ${VIEW.width} ${VIEW.height}`;
  const picture = svg('svg', {
    class: 'skyline',
    viewBox,
    preserveAspectRatio: 'none',
    'aria-hidden': 'true',
  });
  if (!setups[0]) return picture;

  const { heightAt } = createTerrain(setups[0].terrain);
  const at = (x: number): string => `${x} ${(-heightAt(x)).toFixed(1)}`;
  const rim = Array.from({ length: VIEW.width / METRES_PER_POINT + 3 }, (_, index) =>
    at(VIEW.left + (index - 1) * METRES_PER_POINT),
  );
  const pins = setups.map(({ targetX }) => `M${at(targetX)}v${-PIN_HEIGHT}`);
  picture.append(
    svg('path', { d: `M0 0L${rim.join('L')}V0z` }),
    svg('path', { class: 'target', d: pins.join('') }),
  );
  return picture;
}
