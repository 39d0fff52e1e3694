// The paints to choose from, each shown on the lander.

import './patch.css';
import type { Game } from '../../game/game.ts';
import { paintNamed } from '../../game/paints.ts';
import { PAINTS, type PaintName, type Patch } from '../../progress/patches.ts';
import { button, h, link, svg } from '../../ui/dom.ts';
import { named } from '../../ui/icons.ts';
import { craft, toSvg } from './drawing.ts';
import { patchAddress, patchPicture } from './patch.ts';

export function paintedLander(name: string): SVGElement {
  const attributes = { class: 'painted', viewBox: '-5 -8.4 10 10', 'aria-hidden': 'true' };
  return svg('svg', attributes, ...toSvg(craft(), paintNamed(name)));
}

/** One that is not earned leads to the patch that it comes with. */
export function paintPicker({ settings, locale: { text } }: Game, patches: Patch[]): HTMLElement {
  const swatches = PAINTS.map((name) => {
    const patch = patches.find(({ paint }) => paint === name);
    if (patch?.level !== 'locked') {
      const swatch = button(paintedLander(name), () => choose(name), 'swatch');
      return named(swatch, text.paint.names[name]);
    }
    const swatch = link(paintedLander(name), patchAddress(patch), 'swatch locked');
    swatch.append(patchPicture({ ...patch, level: 'earned' }));
    const label = text.paint.locked(text.paint.names[name], text.patches[patch.id]);
    return named(swatch, label);
  });

  function showChoice(): void {
    for (const [at, swatch] of swatches.entries())
      if (swatch instanceof HTMLButtonElement)
        swatch.setAttribute('aria-pressed', String(PAINTS[at] === settings.current.paint));
  }
  function choose(paint: PaintName): void {
    settings.change({ paint });
    showChoice();
  }
  showChoice();
  return h(
    'div',
    { class: 'swatches', role: 'group', 'aria-label': text.paint.title },
    ...swatches,
  );
}
