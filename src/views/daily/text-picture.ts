// A course's line in characters, for a message: bars for the ground, with its hoops and rock among them.

import { lerp } from '../../sim/maths.ts';
import type { Setup } from '../../sim/setup.ts';
import { createTerrain } from '../../sim/terrain.ts';
import { objectsOn, unwrapper } from '../../sites/objects.ts';
import { extent } from '../../ui/chart.ts';

const BARS = '▁▂▃▄▅▆▇█';
/** With the marks among them, they still fit one line of a phone's chat. */
const COLUMNS = 12;
/** Metres. Ground that rises less is not made to look steep. */
const LEAST_RISE = 30;

export function textPicture(setup: Setup): string {
  const { heightAt } = createTerrain(setup.terrain);
  const along = unwrapper(setup);
  const objects = objectsOn(setup).map((object) => ({ ...object, x: along(object.at.x) }));
  const { from, to } = extent(objects.filter(({ kind }) => kind !== 'rock').map(({ x }) => x));
  const columnOf = (x: number): number => Math.round(((x - from) / (to - from)) * (COLUMNS - 1));
  const heights = Array.from({ length: COLUMNS }, (_, column) =>
    heightAt(lerp(from, to, column / (COLUMNS - 1))),
  );
  const up = extent(heights);
  const rise = Math.max(LEAST_RISE, up.to - up.from);

  function markAt(column: number): string {
    const here = objects.filter(({ x }) => columnOf(x) === column);
    if (here.some(({ kind }) => kind === 'rock')) return '∩';
    const isGate = here.some(
      ({ kind, index }) => kind === 'goal' && setup.goals?.[index]?.kind === 'gate',
    );
    return isGate ? '○' : '';
  }
  const barOf = (height: number): string =>
    BARS.charAt(Math.round(((height - up.from) / rise) * (BARS.length - 1)));
  return heights.map((height, column) => barOf(height) + markAt(column)).join('');
}
