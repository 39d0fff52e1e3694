// The editor's controls for rock: which kind to place, and the size of a chosen piece.

import { boxOf } from '../../sites/objects.ts';
import { ROCK_KINDS, stretchRock } from '../../sites/rock-edits.ts';
import { button, h } from '../../ui/dom.ts';
import { setupSlider } from './inputs.ts';
import type { EditorState } from './state.ts';
import { editorWords } from './words.ts';

/** In metres. A larger rock from a mission or a file can still be made half as large again. */
const SIZES = { least: 10, x: 300, height: 120 };

export function rockChooser(state: EditorState): HTMLElement[] {
  const names = editorWords(state.game).rocks;
  const buttons = (['boulders', ...ROCK_KINDS] as const).map((kind) => {
    const element = button(names[kind], () => {
      state.tool = kind;
      state.commit();
    });
    element.setAttribute('aria-pressed', String(kind === state.tool));
    return element;
  });
  return [h('div', 'values kinds', ...buttons)];
}

export function rockControls(state: EditorState, index: number): HTMLElement[] {
  const { draft, game } = state;
  const words = editorWords(game);
  const { rocks, width } = draft.setup.terrain;
  const shape = rocks?.[index];
  if (!shape) return [];
  const { left, right, bottom, top } = boxOf(shape);
  const stretcher = (label: string, axis: 'x' | 'height', value: number): HTMLElement =>
    setupSlider(state, {
      label,
      value,
      range: [SIZES.least, Math.min(width, Math.max(SIZES[axis], Math.round(1.5 * value))), 1],
      inWords: game.locale.format.length,
      change: (now, size) => stretchRock(now, index, { shape, axis, size }),
    });
  return [
    stretcher(words.width, 'x', right - left),
    stretcher(words.height, 'height', top - bottom),
  ];
}
