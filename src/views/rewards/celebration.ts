// The moment at which a flight earns a patch, or turns one gold.

import './celebration.css';
import type { Game } from '../../game/game.ts';
import type { Patch } from '../../progress/patches.ts';
import { h } from '../../ui/dom.ts';
import { paintedLander } from './paints.ts';
import { patchPicture } from './patch.ts';

/** The stars and the medal come first. */
const DELAY_MS = 1600;

export function celebration({ locale: { text }, feedback }: Game, patches: Patch[]): HTMLElement {
  const rows = patches.map((patch) => {
    const news = patch.level === 'gold' ? text.patch.turnedGold : text.patch.earned;
    return h(
      'div',
      'stamped',
      h('span', 'burst', patchPicture(patch)),
      h('p', '', h('small', '', news), ' ', text.patches[patch.id]),
      patch.paint && h('p', 'gift', paintedLander(patch.paint), h('small', '', text.paint.earned)),
    );
  });
  const element = h('div', { class: 'celebration', role: 'status' }, ...rows);
  element.style.setProperty('--after', `${DELAY_MS}ms`);
  setTimeout(() => element.isConnected && feedback.celebrate('patch'), DELAY_MS);
  return element;
}
