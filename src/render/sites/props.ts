// Things that stand at the sites, in metres with y up. They stand in front of the rim, out of the way.

import type { Pen } from '../canvas.ts';
import { drawPart, type Marking } from '../craft/art.ts';
import { nearby, onGround, type Shot } from '../shot.ts';

const SHADOW = '#000a';
/** Larger than life, or they would be specks until the last few metres. */
const ENLARGED = 1.5;
/** Metres below the rim in the picture. */
const FORWARD = 7;

export const SURVEYOR: Marking[] = [
  ['M-2 0 2.1-.1 4-.5 8-.6 8.4-1.2 6-1.2 5.6-.8 1-.6', SHADOW],
  ['M-2 0-.7 1.2H.7L2 0M-2 0-.5.6H.5L2 0M0 .6.2-.3M-.7 1.2 0 2 .7 1.2M0 1.2V3.2', '#ece6d6', 0.11],
  ['M-2.3 0h.6M1.7 0h.6M-.1-.3h.6', '#ece6d6', 0.16],
  ['M-.9.8h.7v.7h-.7M-.1 3.1-1.3 2.7-1.2 3.5 0 3.9', '#fff'],
  ['M.15.75h.7v.6h-.7', '#d9a238'],
  ['M.1 3 1.5 3.3 1.3 4 .05 3.6', '#2b4590'],
];

export const CART: Marking[] = [
  ['M-1 0H1L4.5-.5 1-.6', SHADOW],
  ['M-.9.5H.9V1.3H-.9', '#f2f1ec'],
  ['M-.7 1.3H.2V1.7H-.7', '#d9a238'],
  ['M.9.7 2.1 1.2M.8.5V0', '#ddd', 0.09],
  ['M-.7.35a.4.4 0 1 1 0 .01', '#222'],
];

export const ROVER: Marking[] = [
  ['M-1.6 0H1.6L5.5-.5 6-.9 1-.7', SHADOW],
  ['M-1.6.6H1.6M-.7.6-.9 1.5M0 .6-.2 1.5M1.2.6V2.1', '#f2f1ec', 0.13],
  ['M.7.65h.9v.45H.7M.7 2.5Q1 1.8 1.8 2.2', '#e8b84a'],
  ['M-1.55.4a.42.42 0 1 1 0 .01M.7.4a.42.42 0 1 1 0 .01', '#2a2b30'],
  ['M-1.65.6q.5.6 1 0M.6.6q.5.6 1 0', '#b5653a', 0.14],
];

export const HOUSE_ROCK: Marking[] = [
  ['M-1-.3 3 .3 12-.2 13-1.2 4-1.2', SHADOW],
  ['M-3.4 0-3 2.4-1.4 3.7 1.8 3.4 3.2 1.8 3.4 0 0-.4', '#33322f'],
  ['M-3.4 0-3 2.4-1.4 3.7.7 3.5.2 1.6.6-.3', '#8f8b83'],
  ['M-3.2 1.2-3 2.4-1.4 3.7-.2 3.55-1.6 2.2', '#e6e1d6'],
];

export const SPLIT_ROCK: Marking[] = [
  ['M-9-.6q2 .9 5 .2 1-.8-2-.9z', '#b8683a99'],
  ['M-2-.3 4 .2 12-.3 11-1.1 3-1.1', SHADOW],
  ['M-3.6 0-3 2.2-.6 3.4-.2-.2M.4-.2.7 2.7 2.8 2 4 0', '#2b2928'],
  ['M-3.6 0-3 2.2-.6 3.4-1.5 1.2-1.3-.2M.4-.2.7 2.7 1.7 2.3 1.3-.1', '#a39890'],
  ['M-3.3 1.1-3 2.2-.6 3.4-2.2 1.8', '#ddd3ca'],
];

/** Draws a prop some metres to the right of the place to land. */
export function standing(markings: Marking[], offset: number): (pen: Pen, shot: Shot) => void {
  return (pen, shot) => {
    const { scale } = shot.view;
    const place = nearby(shot, shot.scene.targetX + offset);
    const { x } = onGround(shot, place);
    // On a slope it stands low enough to keep its whole outline under the rim.
    const y = Math.max(...[-6, 0, 6, 12].map((aside) => onGround(shot, place + aside).y));
    pen.save();
    pen.transform(ENLARGED * scale, 0, 0, -ENLARGED * scale, x, y + FORWARD * scale);
    if (shot.scene.deepShadow) pen.globalAlpha = 0.3;
    drawPart(pen, { markings });
    pen.restore();
  };
}
