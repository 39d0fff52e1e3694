// A patch as the player holds it: faded with its progress round the rim, earned, or bordered in gold.

import './patch.css';
import type { Locale } from '../../i18n/locale.ts';
import type { Patch } from '../../progress/patches.ts';
import { svg } from '../../ui/dom.ts';
import { toSvg } from './drawing.ts';
import { DESIGNS } from './patch-art.ts';

/** It has no name for a screen reader, since the words are always beside it. */
export function patchPicture({ id, level, have, need }: Patch): SVGElement {
  const { shape, picture } = DESIGNS[id];
  const clip = `clip-${Math.random()}`;
  const rim = (style: string, dashes?: string): SVGElement =>
    svg('path', { d: shape, class: style, pathLength: 100, 'stroke-dasharray': dashes });
  const border =
    level === 'locked'
      ? [rim('outline', '1 1'), have > 0 && rim('progress', `${(100 * have) / need} 100`)]
      : [rim('backing'), rim('border'), rim('stitches', '0.4 0.6')];
  return svg(
    'svg',
    {
      class: 'patch-picture',
      'data-level': level,
      viewBox: '-51 -51 102 102',
      'aria-hidden': 'true',
    },
    svg('clipPath', { id: clip }, svg('path', { d: shape })),
    svg(
      'g',
      { class: 'cloth', 'clip-path': `url(#${clip})` },
      ...toSvg(picture()),
      svg('path', { d: 'M-50-50 50 50', class: 'threads' }),
    ),
    ...border,
  );
}

/** How far along the player is toward the patch, or toward its gold border once it is earned. */
export function patchProgress({ text, format }: Locale, patch: Patch): string {
  const share = `${format.number(patch.have)}/${format.number(patch.need)}`;
  return text.patch.progress[patch.task](share);
}

export function patchAddress({ id }: Pick<Patch, 'id'>): string {
  return `#/patch/${id}`;
}
