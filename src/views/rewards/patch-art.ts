// The design of each patch: a shape, and a picture that is cut to it. Both lie within 50 units of
// the centre, with y down.

import type { PatchId } from '../../progress/patches.ts';
import { TAU } from '../../render/canvas.ts';
import { createRandom } from '../../sim/random.ts';
import { craft, placed, type Drawing } from './drawing.ts';

/** Each runs clockwise from the top, since progress is shown along it. */
const ROUND = 'M0-46A46 46 0 0 1 0 46 46 46 0 0 1 0-46z';
const SHIELD = 'M0-46Q22-46 42-39V3Q42 34 0 47-42 34-42 3V-39Q-22-46 0-46z';
const HEXAGON = 'M0-47 43-23.5V23.5L0 47-43 23.5V-23.5z';

const CREAM = '#f7f1dc';
const YELLOW = '#ffd45a';
const DUST = '#c9c5b8';
const SHADOW = '#8a877f';
const GREEN = '#8fe8a6';

const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const crater = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r / 3} 0 1 0 ${2 * r} 0a${r} ${r / 3} 0 1 0 ${-2 * r} 0`;
const sparkle = (x: number, y: number, r: number): string =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}`;
const repeat = (count: number, each: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => each(at)).join('');

/** Wedges that spread from a point. */
function rays(x: number, y: number, count: number): string {
  const edge = (at: number): string =>
    `${x + 150 * Math.cos((TAU * at) / count)} ${y + 150 * Math.sin((TAU * at) / count)}`;
  return repeat(count, (at) => `M${x} ${y} ${edge(at)} ${edge(at + 0.5)}z`);
}

/** A colour, a paler shape on it, and stars. */
function sky(colour: string, glow: string, seed: number): Drawing {
  const random = createRandom(seed);
  const star = (at: number): string =>
    (at < 4 ? sparkle : disc)(random.between(-38, 38), random.between(-40, 2), at < 4 ? 2.6 : 0.6);
  return [
    ['M-50-50H50V50H-50', colour],
    [glow, '#ffffff1c'],
    [repeat(14, star), CREAM],
  ];
}

/** Its radius is 10. */
export const EARTH: Drawing = [
  [disc(0, 0, 10), '#3f93ea'],
  ['M-5-8Q0-10 2-7T-1-3Q3-3 3 1T-1 8Q-3 5-3 1-8 1-8-3z', '#6fc77f'],
  ['M-8 3.5q3 2 6 1M1-5q3-1 6 1.5M2 5q2 0 4-2M-6-6.5q2-1 4-.5', '#fff', 1.3],
  ['M3-9.54A10 10 0 0 1 0 10Q10 1 3-9.54', '#0a184a99'],
];

const WAVES = 'q11 2 14-7q-1 7 4 7'.repeat(7);

const BRACE: Drawing = [['M-22-17q-7 0-7 7v4q0 6-6 6 6 0 6 6v4q0 7 7 7', YELLOW, 3]];

const WING: Drawing = [
  ['M7 6Q30 8 36-12L8-6z', '#c9922e'],
  [
    repeat(5, (at) => `M8 ${at - 4}Q${24 - at} ${3 * at - 5} ${35 - 2.2 * at} ${7.5 * at - 29}`),
    '#c9922e',
    7,
  ],
  [
    repeat(5, (at) => `M8 ${at - 5}Q${24 - at} ${3 * at - 6} ${35 - 2.2 * at} ${7.5 * at - 30}`),
    CREAM,
    4.6,
  ],
];

const COLUMBIA: Drawing = [
  ['M-21-2.5-30-6V6L-21 2.5', '#686c75'],
  ['M-22-7H0V7H-22', '#b4b6ba'],
  ['M-22-7H0V0H-22', '#f2f1ec'],
  ['M0-7 11-1.8V1.8L0 7', '#8d93a1'],
  ['M0-7 11-1.8V0H0', '#dfe6f2'],
  ['M-17-7V7M-5-7V7M-13-3h4M3-2.5h2', '#383b44', 0.9],
  ['M0-7V7', '#d9a238', 1.4],
];

const ROVER: Drawing = [
  ['M11-5V-17M-15-5h30', '#f2f1ec', 1.4],
  ['M5-21Q10-13 17-19z', YELLOW],
  ['M-16-11h6v6h-6M10-9h6v4h-6', '#d9a238'],
  ['M-8-18h4v10h-4', '#b4b6ba'],
  ['M-3-15V-8H3L5-6M-2-14l6 2', '#f2f1ec', 3.4],
  [disc(-2.5, -19.5, 3), '#f2f1ec'],
  [disc(-1.2, -19.5, 1.8), '#d9a238'],
  [disc(-11, 0, 5) + disc(11, 0, 5), '#22242b'],
  [disc(-11, 0, 2) + disc(11, 0, 2), DUST],
  ['M-17.5-1a6.5 6.5 0 0 1 11-4M5.5-4a6.5 6.5 0 0 1 11 0', '#f0683a', 1.8],
];

/** One of seven, from a thin crescent to the full Moon, on a ring. */
function phase(day: number): string {
  const turn = (TAU * (day + 1)) / 7;
  const [x, y, bulge] = [28 * Math.sin(turn), -28 * Math.cos(turn), 7 - 2 * (day + 1)];
  return `M${x} ${y - 7}a7 7 0 0 1 0 14a${Math.abs(bulge)} 7 0 0 ${Number(bulge < 0)} 0-14`;
}

export const DESIGNS: Record<PatchId, { shape: string; picture: () => Drawing }> = {
  // The first footprints.
  tranquility: {
    shape: ROUND,
    picture: () => [
      ...sky('#1b3a86', disc(-5, 6, 33), 3),
      [disc(-5, 6, 23), '#ffffff1c'],
      placed(EARTH, 23, -21, 0.95),
      ['M-50 19Q0 10 50 19V50H-50', DUST],
      [`M-24 18H14L46 24H-6z${crater(-26, 27, 6)}`, SHADOW],
      ['M-6 25h1.5M0 28h2M-5 32h2.5M4 35h3M-2 40h3.5', '#6d6a63', 2.6],
      placed(craft(), -5, 19, 5.2),
    ],
  },
  // The Ocean of Storms, and the lightning that struck the rocket.
  procellarum: {
    shape: ROUND,
    picture: () => [
      ...sky('#0b5560', rays(-20, -14, 12), 12),
      ['M-13-46-31-8H-20L-28 22-4-18H-16L1-46', YELLOW],
      [`M-56 20${WAVES}V50H-56`, '#5fa3a6'],
      placed(craft(undefined, true), 15, -2, 3.9, 14),
      [`M-65 30${WAVES}V50H-56`, '#a9d2cc'],
      [`M-56 39${WAVES}V50H-56`, CREAM],
    ],
  },
  // Cone crater, and Shepard's golf shot.
  'fra-mauro': {
    shape: ROUND,
    picture: () => [
      ...sky('#b4481a', rays(14, 10, 14), 14),
      ['M-50 32-16 28 2 4H27L50 34V50H-50', DUST],
      ['M18 5H27L50 34V50H30L21 26 24 18z', SHADOW],
      [crater(14.5, 4, 12.5), '#57544e'],
      [crater(-6, 36, 6) + crater(10, 25, 3), SHADOW],
      ['M14 5V-25', CREAM, 1.8],
      ['M14-26 33-19 14-12', YELLOW],
      [repeat(7, (at) => disc(3.6 * at - 26, 0.9 * (at - 7) ** 2 - 30, 0.6 + at / 9)), CREAM],
      [disc(2, -29, 3.2), '#fff'],
      placed(craft('hopper'), -23, 30, 4),
    ],
  },
  // The rille winds out from under the Apennines.
  hadley: {
    shape: ROUND,
    picture: () => [
      ...sky('#47268f', disc(0, 10, 40), 15),
      ['M-50 12-27-16-11 2 2-6 12 1 29-20 50 8V20H-50', '#cbb8f2'],
      ['M-27-16-11 2-4 14H-24L-29-2zM29-20 50 8V14H32L26-3zM2-6 12 1 6 14z', '#7c5cc4'],
      ['M-50 12H50V50H-50', DUST],
      ['M2 12Q-14 16 2 23T-22 50H22Q34 27 12 20T7 12', SHADOW],
      ['M5 12Q-8 16 7 22T-8 50H22Q34 27 12 20T7 12', '#2a1758'],
      [crater(-24, 22, 6) + crater(31, 19, 4), SHADOW],
      placed(craft('hopper', true), -2, -14, 4.6, 22),
    ],
  },
  // The rover's Grand Prix.
  descartes: {
    shape: ROUND,
    picture: () => [
      ...sky('#9c1f3d', rays(-50, 26, 26), 16),
      ['M-50 14-8 8-2 0H10L17-9H28L36-18H50V40H-50', '#d9707f'],
      ['M-50 30Q-20 18 6 23T50 20V50H-50', DUST],
      [repeat(20, (at) => `M${5 * at - 50} ${31 + 5 * (at % 2)}h5v5h-5zm0 10h5v5h-5z`), '#22242b'],
      [repeat(20, (at) => `M${5 * at - 50} ${36 - 5 * (at % 2)}h5v5h-5zm0 10h5v5h-5z`), CREAM],
      [repeat(6, (at) => disc(-19 - 3.4 * at, 4 + 0.8 * (at - 4) ** 2, 1.4 + at / 3)), CREAM],
      placed(ROVER, 3, 11, 1.3, -12),
    ],
  },
  // The last crew's valley, and its orange soil.
  'taurus-littrow': {
    shape: ROUND,
    picture: () => [
      ...sky('#101a45', disc(0, -14, 27), 17),
      placed(EARTH, 0, -14, 2),
      ['M-50-16-35-12-8 26H-50M50-20 34-8 8 26H50', '#a9a7b4'],
      ['M-35-12-8 26H-26L-34 8zM50-20 41-13 38 6 28 26H50', '#5d5d75'],
      ['M-50 26Q0 19 50 26V50H-50', '#f0833a'],
      [`M-14 29H16L34 35H-2z${crater(-16, 36, 5)}`, '#b4511c'],
      placed(craft(), 0, 30, 4.2),
    ],
  },
  // Sunlight down the shaft, and a lamp in the cave.
  pit: {
    shape: ROUND,
    picture: () => [
      ...sky('#16213f', disc(-12, -30, 22), 8),
      placed(EARTH, 20, -33, 0.6),
      ['M-50-21H50V50H-50', '#1a1020'],
      ['M-27-21H-3L9 34H-22z', '#ffe9a833'],
      ['M-3 10 50 2V30z', '#ffd45a80'],
      ['M-50-23H-26L-24-12-31-2-38 14-50 20zM-3-23H50V0L38 3 30-3 22 1 12-5 2-7-5-14z', '#a2643c'],
      ['M-50-23H-26M-3-23H50', DUST, 3.5],
      ['M-50 26-26 33-8 30 12 34 30 29 50 32V50H-50', '#a2643c'],
      placed(craft('hopper', true), -9, 15, 4, 16),
    ],
  },
  eagle: {
    shape: SHIELD,
    picture: () => [
      ...sky('#14275e', rays(0, -4, 16), 11),
      ['M-50 22Q0 10 50 22V50H-50', CREAM],
      ['M-24 19V50M-12 17.5V50M0 17V50M12 17.5V50M24 19V50', '#c23b34', 6],
      ['M-50 22Q0 10 50 22', '#d9a238', 4],
      placed(WING, 0, -4),
      { transform: 'translate(0 -4) scale(-1 1)', parts: WING },
      [sparkle(0, -33, 7), YELLOW],
      placed(craft(), 0, 15, 5),
    ],
  },
  docking: {
    shape: SHIELD,
    picture: () => [
      ...sky('#0c0f2b', disc(14, -20, 25), 21),
      placed(EARTH, 14, -20, 1.7),
      [disc(-14, 84, 62), DUST],
      [crater(-12, 30, 7) + crater(8, 35, 4), SHADOW],
      placed(
        [
          placed(COLUMBIA, -8, 0),
          placed(craft('ascent-stage'), 22, 0, 5, -90),
          [sparkle(3.5, -6, 5), YELLOW],
        ],
        1,
        2,
        1.1,
        16,
      ),
    ],
  },
  // From pad to pad, on one tank.
  run: {
    shape: HEXAGON,
    picture: () => [
      ...sky('#14593c', rays(16, -12, 12), 5),
      ['M-50 16H-26L-21 10-16 22H-2L4 14 10 24H34L50 8V50H-50', DUST],
      ['M-21 10-16 22-19 32zM4 14 10 24 5 40z', SHADOW],
      ['M-39 16h11M-15 22h12M12 24h18', GREEN, 3],
      ['M-34 12Q-24-22-9 18Q-8-8 2-16', YELLOW, 1.8],
      placed(craft(undefined, true), 19, -2, 3.7, -10),
    ],
  },
  // A lander between a program's braces, over the curve of a control loop that settles.
  autopilot: {
    shape: HEXAGON,
    picture: () => [
      ...sky('#0d4a5c', rays(0, -6, 16), 31),
      ['M-50 17H50V50H-50', '#07262f'],
      ['M-40 28H40', '#ffffff55', 0.8],
      ['M-30 38C-24 38-23 20-17 20S-10 33-4 33 2 25.5 8 25.5 13 29 19 29 24 28 40 28', GREEN, 2],
      placed(BRACE, 0, -8),
      { transform: 'translate(0 -8) scale(-1 1)', parts: BRACE },
      placed(craft(undefined, true), 0, 1, 3.5),
    ],
  },
  // A week of the Moon's phases.
  streak: {
    shape: HEXAGON,
    picture: () => [
      ['M-50-50H50V50H-50', '#8c1f6b'],
      [rays(0, 0, 14), '#ffffff1c'],
      [
        repeat(7, (day) =>
          disc(28 * Math.sin((TAU * day) / 7), -28 * Math.cos((TAU * day) / 7), 7),
        ),
        '#45093a',
      ],
      [repeat(7, phase), CREAM],
      ['M1-17Q2-8 9-2T0 16Q-15 13-10-3-8 1-5 1-8-10 1-17', '#ff9a3c'],
      ['M0-2Q9 8 0 14-8 9 0-2', '#fff3c0'],
    ],
  },
};
