// Buttons and sliders that edit the draft's setup.

import type { Setup } from '../../sim/setup.ts';
import type { Refusal } from '../../sites/edits.ts';
import { button, h } from '../../ui/dom.ts';
import { slider } from '../../ui/slider.ts';
import type { EditorState } from './state.ts';

export function apply(state: EditorState, setup: Setup | Refusal, selected = state.selected): void {
  if (state.draft.change({ setup })) state.selected = selected;
  state.commit();
}

export function toggleButton(
  state: EditorState,
  label: string,
  isOn: boolean,
  change: (setup: Setup) => Setup | Refusal,
): HTMLElement {
  const element = button(label, () => apply(state, change(state.draft.setup)));
  element.setAttribute('aria-pressed', String(isOn));
  return element;
}

/** A slider for one number of the setup. It has no Reset, since Undo does that. */
interface SetupSlider {
  label: string;
  value: number;
  range: [min: number, max: number, step: number];
  inWords: (value: number) => string;
  change: (setup: Setup, value: number) => Setup;
}

export function setupSlider(
  state: EditorState,
  { label, value, range: [min, max, step], inWords, change }: SetupSlider,
): HTMLElement {
  const { draft } = state;
  const element = slider({
    label,
    value,
    inWords,
    // A value from a file may be beyond the usual range.
    range: { min, max: Math.max(max, value), step },
    onChange(next) {
      // A value that is refused has the slider made again, where it was.
      state.commit(draft.change({ setup: change(draft.setup, next) }, element));
    },
  });
  return h('div', 'dial', element);
}
