// A small slider for one number of the setup. It has no Reset, since Undo does that.

import type { Setup } from '../../sim/setup.ts';
import { h } from '../../ui/dom.ts';
import { slider } from '../../ui/slider.ts';
import type { Bench } from './bench.ts';

interface Dial {
  label: string;
  value: number;
  range: [min: number, max: number, step: number];
  inWords: (value: number) => string;
  change: (setup: Setup, value: number) => Setup;
}

export function dial(
  bench: Bench,
  { label, value, range: [min, max, step], inWords, change }: Dial,
): HTMLElement {
  const { draft } = bench;
  const element = slider({
    label,
    value,
    inWords,
    range: { min, max, step },
    onChange(next) {
      draft.change({ setup: change(draft.setup, next) }, element);
      bench.settle(true);
    },
  });
  return h('div', 'dial', element);
}
