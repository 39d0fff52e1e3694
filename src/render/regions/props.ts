// The look of each region: where the Earth is, and the prop beside the landing site. Props are in
// metres with y up. The region's hills are in scenery/landscapes.ts.

import type { Region } from '../../sim/regions.ts';
import type { Context } from '../canvas.ts';
import { drawPart, type SvgPath } from '../craft/art.ts';
import { nearby, onGround, type RenderState } from '../state.ts';

const SHADOW = '#000a';
/** Larger than life, or they would be specks until the last few metres. */
const ENLARGED = 1.35;
/** Metres below the rim in the picture, and to the left of the place to land. */
const FORWARD = 7;
const ASIDE = 9;

const SURVEYOR: SvgPath[] = [
  ['M-2 0 2.1-.1 4-.5 8-.6 8.4-1.2 6-1.2 5.6-.8 1-.6', SHADOW],
  ['M-2 0-.7 1.2H.7L2 0M-2 0-.5.6H.5L2 0M0 .6.2-.3M-.7 1.2 0 2 .7 1.2M0 1.2V3.2', '#ece6d6', 0.11],
  ['M-2.3 0h.6M1.7 0h.6M-.1-.3h.6', '#ece6d6', 0.16],
  ['M-.9.8h.7v.7h-.7M-.1 3.1-1.3 2.7-1.2 3.5 0 3.9', '#fff'],
  ['M.15.75h.7v.6h-.7', '#d9a238'],
  ['M.1 3 1.5 3.3 1.3 4 .05 3.6', '#2b4590'],
];

const CART: SvgPath[] = [
  ['M-1 0H1L4.5-.5 1-.6', SHADOW],
  ['M-.9.5H.9V1.3H-.9', '#f2f1ec'],
  ['M-.7 1.3H.2V1.7H-.7', '#d9a238'],
  ['M.9.7 2.1 1.2M.8.5V0', '#ddd', 0.09],
  ['M-.7.35a.4.4 0 1 1 0 .01', '#222'],
];

const ROVER: SvgPath[] = [
  ['M-1.6 0H1.6L5.5-.5 6-.9 1-.7', SHADOW],
  ['M-1.6.6H1.6M-.7.6-.9 1.5M0 .6-.2 1.5M1.2.6V2.1', '#f2f1ec', 0.13],
  ['M.7.65h.9v.45H.7M.7 2.5Q1 1.8 1.8 2.2', '#e8b84a'],
  ['M-1.55.4a.42.42 0 1 1 0 .01M.7.4a.42.42 0 1 1 0 .01', '#2a2b30'],
  ['M-1.65.6q.5.6 1 0M.6.6q.5.6 1 0', '#b5653a', 0.14],
];

const HOUSE_ROCK: SvgPath[] = [
  ['M-1-.3 2.4.2 6 .1 8.5-.3 9-.7 7-.8 6.5-1 3-.9', SHADOW],
  [
    'M-2.7 0-2.6.9-2.2 1.3-2.3 1.9-1.5 2.3-1 2.9.2 2.7.9 2.9 1.8 2.3 2 1.6 2.5 1.2 2.6 0 1.2-.3-.4-.4-1.5-.2',
    '#2c2b29',
  ],
  [
    'M-2.7 0-2.6.9-2.2 1.3-2.3 1.9-1.5 2.3-1 2.9.2 2.7.9 2.9.7 2.1.9 1.5.3 1 .5.3 0-.35-1.5-.2',
    '#7f7b74',
  ],
  [
    'M-2.7 0-2.6.9-2.2 1.3-1.7.7-1.9.2M-2.3 1.9-1.5 2.3-1 2.9.2 2.7-.5 2.2-.9 1.6-1.5 1.7M-.9.9-.3 1.3-.2.6-.7.1',
    '#d6d1c6',
  ],
  ['M-2.2 1.3-1.3 1.2-1.1.4-1.3-.2M.2 2.7-.1 1.8.3 1', '#3b3936', 0.08],
];

const SPLIT_ROCK: SvgPath[] = [
  ['M-2-.3 3 .2 7 0 9-.4 8.4-.8 5.5-.7 5-1 2-.9', SHADOW],
  [
    'M-3 0-2.8.9-2.3 1.2-2.2 1.9-1.3 2.4-.6 2.8-.3 1.9-.4 1-.1-.2-1.6-.3M.3-.2.2.8.6 1.3.6 2.1 1.5 2 2.3 1.4 2.4.8 3 0 1.7-.3',
    '#252322',
  ],
  [
    'M-3 0-2.8.9-2.3 1.2-2.2 1.9-1.3 2.4-.6 2.8-1 1.8-.9 1.1-1.4.6-1.2-.25M.3-.2.2.8.6 1.3.6 2.1 1.5 2 1.2 1.3 1.4.7 1-.2',
    '#7e7570',
  ],
  [
    'M-3 0-2.8.9-2.3 1.2-2.2.4M-2.2 1.9-1.3 2.4-.6 2.8-1.4 1.8-1.9 1.4M.6 1.3.6 2.1 1.3 2',
    '#cfc5bc',
  ],
];

export function drawProp(ctx: Context, state: RenderState, paths: SvgPath[]): void {
  const { scale } = state.view;
  const place = nearby(state, state.scene.targetX) - ASIDE;
  const { x } = onGround(state, place);
  // On a slope it stands low enough to keep its whole outline under the rim.
  const y = Math.max(...[-3, 0, 3].map((offset) => onGround(state, place + offset).y));
  ctx.save();
  ctx.transform(ENLARGED * scale, 0, 0, -ENLARGED * scale, x, y + FORWARD * scale);
  if (state.scene.deepShadow) ctx.globalAlpha = 0.3;
  drawPart(ctx, { paths });
  ctx.restore();
}

interface Look {
  /** Its place as parts of the screen, and its phase from -1 (new) to 1 (full). */
  earth: { x: number; y: number; phase: number };
  /** Something that stands beside the place to land. */
  prop?: SvgPath[];
}

export const LOOKS: Record<Region, Look> = {
  classic: { earth: { x: 0.17, y: 0.24, phase: 0.35 } },
  tranquility: { earth: { x: 0.11, y: 0.32, phase: 0.2 } },
  procellarum: { earth: { x: 0.62, y: 0.2, phase: -0.3 }, prop: SURVEYOR },
  'fra-mauro': { earth: { x: 0.12, y: 0.3, phase: -0.05 }, prop: CART },
  hadley: { earth: { x: 0.14, y: 0.22, phase: 0.1 }, prop: ROVER },
  descartes: { earth: { x: 0.84, y: 0.34, phase: 0.6 }, prop: HOUSE_ROCK },
  'taurus-littrow': { earth: { x: 0.45, y: 0.2, phase: 0.85 }, prop: SPLIT_ROCK },
  pit: { earth: { x: 0.11, y: 0.32, phase: 0.2 } },
};
