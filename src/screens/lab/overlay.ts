// A recorded landing, overlaid with the same commands under other values.

import type { Locale } from '../../i18n/locale.ts';
import { compareRecordings } from '../../replay/compare.ts';
import type { Recording } from '../../replay/recording.ts';
import { lerp, shortestWay } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import { createTerrain } from '../../sim/terrain.ts';
import { chart, extent } from '../../ui/chart.ts';
import { h } from '../../ui/dom.ts';
import { labWords } from './words.ts';

const GROUND_POINTS = 120;
/** Metres of ground to show beyond the two paths. */
const MARGIN = 15;

export function overlay(locale: Locale, recorded: Recording, changed: Recording): HTMLElement {
  const { format } = locale;
  const words = labWords(locale);
  const { targetX } = recorded.setup;
  const terrain = createTerrain(recorded.setup.terrain);
  const point = ({ x, height }: { x: number; height: number }): Point => ({
    x: format.toLengthUnit(shortestWay(targetX, x, terrain.width)),
    y: format.toLengthUnit(height - terrain.heightAt(targetX)),
  });

  const both = [...recorded.states, ...changed.states];
  const { from, to } = extent(both.map(({ x }) => shortestWay(targetX, x, terrain.width)));
  const left = Math.max(from - MARGIN, 1 - terrain.width / 2);
  const right = Math.min(to + MARGIN, terrain.width / 2 - 1);
  const ground = Array.from({ length: GROUND_POINTS + 1 }, (_, index) => {
    const x = targetX + lerp(left, right, index / GROUND_POINTS);
    return point({ x, height: terrain.heightAt(x) });
  });

  const { parting, widest } = compareRecordings(recorded, changed);
  const all = [...ground, ...both.map(point)];
  const axes = {
    x: { label: format.lengthUnit, ...extent(all.map(({ x }) => x)) },
    y: { label: format.lengthUnit, ...extent(all.map(({ y }) => y)) },
  };
  const gap =
    parting && words.partAt(format.number(parting.time, 1), format.length(widest.distance, 1));
  const { status } = changed.result.final;
  return h(
    'div',
    'stack',
    chart(format, words.overlay, axes, [
      { label: '', style: 'ground', points: ground },
      { label: words.defaults, style: 'other', points: recorded.states.map(point) },
      { label: words.yours, style: 'main', points: changed.states.map(point) },
      { label: '', style: 'ring', points: parting ? [point(parting.a)] : [] },
    ]),
    h(
      'p',
      'ends',
      h('b', status === 'landed' ? 'safe' : 'unsafe', words.endsAs[status]),
      ' ',
      h('small', '', gap),
    ),
  );
}
