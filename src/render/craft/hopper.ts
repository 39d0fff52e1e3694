// The hopper, in metres from the centre of its base with y up: a frame, two tanks, and a pilot in the open.

import type { Art, Part } from './art.ts';

const WHITE = '#f2f1ec';
const SILVER = '#b4b6ba';
const GREY = '#686c75';
const ORANGE = '#f0683a';

function leg(side: number, colour: string): Part {
  const at = (x: number, y: number): string => `${side * x} ${y} `;
  return {
    centre: [2.5 * side, 0.9],
    rest: 0.3,
    paths: [
      [`M${at(0.9, 1.25)}${at(2.75, 0.8)}`, GREY, 0.11],
      [`M${at(1.7, 1.75)}${at(2.5, 1.5)}${at(3.1, 0.2)}`, colour, 0.18],
      [`M${at(2.65, 0.22)}${at(3.55, 0.22)}${at(3.4, 0)}${at(2.8, 0)}`, ORANGE],
    ],
  };
}

function tank(x: number, lit: string, shaded: string): Part {
  return {
    centre: [x, 2.3],
    rest: 0.7,
    paths: [
      [`M${x - 0.72} 2.3a.72.72 0 1 1 0 .01`, shaded],
      [`M${x - 0.7} 2.38a.56.56 0 1 1 0 .01`, lit],
      [`M${x - 0.72} 2.25H${x + 0.72}`, WHITE, 0.12],
    ],
  };
}

const FRAME: Part = {
  centre: [0, 1.3],
  rest: 0.5,
  paths: [
    ['M-.3 1.3Q-.5.9-.58.5H.58Q.5.9.3 1.3', '#383b44'],
    ['M-.3 1.3Q-.5.9-.58.5H-.28L-.12 1.3', GREY],
    ['M-1.9 1.7-1.4 1.15H1.4L1.9 1.7', GREY],
    ['M-1.9 1.7-1.4 1.15H.3V1.7', SILVER],
    ['M-.75 1.7V3.1H.75V1.7M1.5 3 1.7 4.1M-1.9 2.9h-.4M1.9 2.9h.4', SILVER, 0.09],
    ['M1.7 4.1h.6l-.66-.4', ORANGE],
  ],
};

const PILOT: Part = {
  centre: [0, 3],
  rest: 0.5,
  paths: [
    ['M-.55 2.7H.55V3.95H-.55', GREY],
    ['M-.22 1.8V2.7M.22 1.8V2.7M-.4 3.5-.7 3.1M.4 3.5.7 3.1', '#d8d8d4', 0.32],
    ['M-.42 2.6H.42V3.7H-.42M-.42 4.05a.42.42 0 1 1 0 .01', WHITE],
    ['M-.28 4.05a.28.24 0 1 1 0 .01', '#d9a238'],
    ['M-.2 3H.2V3.3H-.2', '#27408b'],
  ],
};

export const HOPPER_ART: Art = {
  legs: [leg(-1, WHITE), leg(1, SILVER)],
  body: [FRAME, tank(-1.4, '#ff8f5c', ORANGE), tank(1.4, ORANGE, '#8f3519'), PILOT],
  silhouette: 'M-3.5 0-2.1 2.6-.7 3 0 4.5.7 3 2.1 2.6 3.5 0H2.8L2 1.1H-2L-2.8 0',
  thruster: { x: 2.2, y: 2.9 },
  nozzle: 0.75,
};
