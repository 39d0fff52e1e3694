// Vector art of each craft, in metres from the centre of its base with y up, lit from the left.

import { cos, sin } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import { createRandom } from '../../sim/random.ts';
import type { Vehicle } from '../../sim/vehicle.ts';
import { cached } from '../cache.ts';
import type { Context } from '../canvas.ts';

/** An SVG path and its colour. It is stroked if it has a width, and filled otherwise. */
export type SvgPath = readonly [path: string, colour: string, width?: number];

export interface Part {
  /** As debris: the x and y of each corner that it can lie on. */
  hull: number[];
  /** The violence of a crash, from 0 to 1, at which it breaks off. Left out, it never does. */
  strength?: number;
  /** It is the pilot, who can leave. */
  isCrew?: boolean;
  paths: SvgPath[];
}

export interface Art {
  legs: Part[];
  body: Part[];
  /** The y of the craft's base in the parts' coordinates, if that is not 0. */
  base?: number;
  /** The whole craft as one shape, for its shadow. */
  silhouette: string;
  /** The position of the right thruster. The left one mirrors it. */
  thruster: Point;
  /** The width of the nozzle, relative to the lunar module's. */
  nozzle: number;
  /** Where a load rides, on the right. */
  rack: Point;
  /** The y at which the pilot stands, in a craft with no cabin. */
  deck?: number;
}

const GOLD = '#d9a238';
const BRIGHT_GOLD = '#ffdf85';
const DARK_GOLD = '#7a5016';
export const WHITE = '#f2f1ec';
export const SILVER = '#b4b6ba';
export const GREY = '#686c75';
export const SHADE = '#383b44';
export const BLACK = '#141519';
/** Of the scraps that a crash or a lift-off tears loose. */
export const FOIL_COLOURS = [BRIGHT_GOLD, GOLD, WHITE];

/** Creases in the foil: slivers scattered between two x. */
function creases(from: number, to: number, seed: number): string {
  const random = createRandom(seed);
  const step = (): string => `${random.between(-0.22, 0.22)} ${random.between(-0.2, 0.2)} `;
  const crease = (): string =>
    `M${random.between(from, to)} ${random.between(1.7, 2.7)}l${step()}${step()}z`;
  return Array.from({ length: 26 }, crease).join('');
}

function leg(side: number, lit: string, shaded: string): Part {
  const at = (x: number, y: number): string => `${side * x} ${y} `;
  return {
    hull: [4.6 * side, 0, 3.25 * side, 2.7, 2.1 * side, 3, 2.1 * side, 1.5],
    strength: 0.3,
    paths: [
      [
        `M${at(2.1, 3)}${at(3.25, 2.65)}${at(2.1, 1.5)}${at(3.85, 1.25)}M${at(2.1, 2.3)}${at(3.25, 2.65)}`,
        shaded,
        0.11,
      ],
      [`M${at(3.8, 1.35)}${at(4.3, 0.2)}`, SILVER, 0.14],
      [`M${at(3.25, 2.65)}${at(3.95, 1)}`, lit, 0.25],
      [`M${at(3.8, 0.26)}${at(4.8, 0.26)}${at(4.62, 0)}${at(3.98, 0)}`, lit],
    ],
  };
}

const ENGINE: Part = {
  hull: [-0.78, 0.5, 0.78, 0.5, 0.4, 1.5, -0.4, 1.5],
  strength: 0,
  paths: [
    ['M-.4 1.5Q-.7 1-.78 .5H.78Q.7 1 .4 1.5', SHADE],
    ['M-.4 1.5Q-.7 1-.78 .5H-.4L-.2 1.5', GREY],
  ],
};

export const DESCENT_STAGE: Part = {
  hull: [-2.15, 1.35, 2.15, 1.35, 2.15, 3.2, -2.15, 3.2],
  paths: [
    ['M-2.15 1.35H2.15V3.05H-2.15', DARK_GOLD],
    ['M-2.15 1.35H.85V3.05H-2.15', GOLD],
    ['M-2.15 1.35H-.85V3.05H-2.15', '#f0bf52'],
    [creases(-1.9, 0.6, 1), BRIGHT_GOLD],
    [creases(-1.9, 1.9, 2), '#a06c1c'],
    ['M1 1.6H2V2.9H1M-2.15 3H2.15V3.2H-2.15', BLACK],
    ['M-1.85 2.2h.7v.45h-.7', '#fff'],
    ['M-1.85 2.28h.7m0 .14h-.7m0 .16h.7', '#c23b34', 0.07],
    ['M-1.85 2.42h.3v.23h-.3', '#27408b'],
    ['M-.26 3.1V1.1H.26V3.1M-.26 1.5H.26M-.26 1.9H.26M-.26 2.3H.26M-.26 2.7H.26', '#efe6cf', 0.07],
  ],
};

const ASCENT_STAGE: Part = {
  hull: [-1.3, 3.2, 1.3, 3.2, 2, 4.4, 1.1, 5.9, -1.1, 5.9, -2.2, 4.2],
  strength: 0.55,
  paths: [
    [
      'M-1.3 3.2-2.1 3.6-2.2 4.4-1.6 4.9-1.3 5.7-.6 6.1H.6L1.3 5.7 1.5 4.9 1.95 4.4V3.7L1.3 3.2',
      SHADE,
    ],
    ['M-1.3 3.2-2.1 3.6-2.2 4.4-1.6 4.9-1.3 5.7-.6 6.1H0V3.2', WHITE],
    ['M-1.3 3.2-2.1 3.6-1.5 4-1.1 3.7M-.5 6.1v.25h.6V6.1', SILVER],
    ['M.1 6.35h.4V6.1L1.3 5.7 1.15 4.2.7 3.3H0', GREY],
    ['M-.7 3.3-1.2 4.2-1.1 5.3-.4 5.9H.35V3.3', '#cfd0d1'],
    ['M-.3 4.4-.22 5.9H.3L.4 4.4', WHITE],
    ['M-.4 5.35-1.1 5.25-.45 4.55M.48 5.35 1.12 5.25.52 4.55M-.42 3.3H.46V4.2H-.42', BLACK],
    ['M-.3 3.4H.34V4.1H-.3M-.5 5.26-.85 5.2-.52 4.9', '#566273'],
    ['M-1.7 4.7h-.95m.35-.42v.84', WHITE, 0.17],
    ['M1.6 4.7h1.05m-.35-.42v.84', GREY, 0.17],
  ],
};

const ANTENNAS: Part = {
  hull: [-1.9, 6.2, 1, 5.8, 1.4, 6.6, -1.3, 6.8],
  strength: 0.15,
  paths: [
    ['M-1.1 5.7-1.55 6.4M0 6V6.6M1 5.8 1.4 6.6m-.2.1.4-.2', SILVER, 0.07],
    ['M-1.95 6.25Q-1.3 6.15-1.3 6.8zM-.33 6.66a.33.33 0 1 1 0 .01', WHITE],
    ['M0 6.33a.33.33 0 0 1 0 .66Q.15 6.6 0 6.33', GREY],
  ],
};

export const LUNAR_MODULE_ART: Art = {
  legs: [leg(-1, BRIGHT_GOLD, GOLD), leg(1, GOLD, DARK_GOLD)],
  body: [ENGINE, ANTENNAS, ASCENT_STAGE, DESCENT_STAGE],
  silhouette:
    'M-4.7 0-3.3 2.8-2.1 3.1-2.2 4.5-1.2 6 0 7 1.2 6 2 4.5 2.1 3.1 3.3 2.8 4.7 0H3.9L3.2 1.5.8 1.2V.4H-.8V1.2L-3.2 1.5-3.9 0',
  thruster: { x: 2.35, y: 4.7 },
  nozzle: 1,
  rack: { x: 3.2, y: 2.75 },
};

export function pathOf(text: string): Path2D {
  return cached(text, () => new Path2D(text));
}

/** Gives the colour to use in place of one of the art's own. */
export type Paint = (colour: string) => string;

export function drawPart(ctx: Context, part: Pick<Part, 'paths'>, paint?: Paint): void {
  for (const [text, own, width] of part.paths) {
    const colour = paint?.(own) ?? own;
    if (width) {
      ctx.strokeStyle = colour;
      ctx.lineWidth = width;
      ctx.stroke(pathOf(text));
    } else {
      ctx.fillStyle = colour;
      ctx.fill(pathOf(text));
    }
  }
}

/** Metres up the whole lander at which the two stages part. */
export const JOINT = 3.2;

const ASCENT_STAGE_ART: Art = {
  legs: [],
  body: [
    {
      hull: [-1.9, 6.2, 1, 5.8, 0.5, 7, -0.5, 7],
      strength: 0,
      paths: [
        ['M-.5 6H.5V7H-.5', GREY],
        ['M-.5 6H.1V7H-.5', '#cfd0d1'],
        ['M-.55 6.93H.55', GOLD, 0.14],
        ['M-1.1 5.7-1.55 6.4M1 5.8 1.4 6.6m-.2.1.4-.2', SILVER, 0.07],
        ['M-1.95 6.25Q-1.3 6.15-1.3 6.8z', WHITE],
      ],
    },
    { hull: ASCENT_STAGE.hull, paths: ASCENT_STAGE.paths },
  ],
  base: JOINT,
  silhouette: 'M-1.3 0-2.1.8-2.1 2-1.2 3.3 0 3.8 1.2 3.3 2.1 2 2.1.8 1.3 0',
  thruster: { x: 2.35, y: 4.7 - JOINT },
  nozzle: 0.6,
  rack: { x: 2.8, y: 0.5 },
};

// The hopper is a frame, two tanks, and a pilot in the open.
const ORANGE = '#f0683a';

function hopperLeg(side: number, colour: string): Part {
  const at = (x: number, y: number): string => `${side * x} ${y} `;
  return {
    hull: [3.4 * side, 0, 2.5 * side, 1.5, 1.7 * side, 1.75, 0.9 * side, 1.25],
    strength: 0.3,
    paths: [
      [`M${at(0.9, 1.25)}${at(2.75, 0.8)}`, GREY, 0.11],
      [`M${at(1.7, 1.75)}${at(2.5, 1.5)}${at(3.1, 0.2)}`, colour, 0.18],
      [`M${at(2.65, 0.22)}${at(3.55, 0.22)}${at(3.4, 0)}${at(2.8, 0)}`, ORANGE],
    ],
  };
}

function tank(x: number, lit: string, shaded: string): Part {
  return {
    hull: [0, 60, 120, 180, 240, 300].flatMap((at) => [x + 0.72 * cos(at), 2.3 + 0.72 * sin(at)]),
    strength: 0.35,
    paths: [
      [`M${x - 0.72} 2.3a.72.72 0 1 1 0 .01`, shaded],
      [`M${x - 0.7} 2.38a.56.56 0 1 1 0 .01`, lit],
      [`M${x - 0.72} 2.25H${x + 0.72}`, WHITE, 0.12],
    ],
  };
}

const FRAME: Part = {
  hull: [-0.6, 0.5, 0.6, 0.5, 1.9, 1.7, 1.7, 3.1, -1.7, 3.1, -1.9, 1.7],
  paths: [
    ['M-.3 1.3Q-.5.9-.58.5H.58Q.5.9.3 1.3', SHADE],
    ['M-.3 1.3Q-.5.9-.58.5H-.28L-.12 1.3', GREY],
    ['M-1.9 1.7-1.4 1.15H1.4L1.9 1.7', GREY],
    ['M-1.9 1.7-1.4 1.15H.3V1.7', SILVER],
    ['M-.75 1.7V3.1H.75V1.7M1.5 3 1.7 4.1M-1.9 2.9h-.4M1.9 2.9h.4', SILVER, 0.09],
    ['M1.7 4.1h.6l-.66-.4', ORANGE],
  ],
};

const PILOT: Part = {
  hull: [],
  isCrew: true,
  paths: [
    ['M-.44 2.95H.44V4H-.44', GREY],
    [
      'M-.22 1.9-.17 2.9M.22 1.9.17 2.9M-.3 3.45-.56 3.1-.6 2.7M.3 3.45.56 3.1.6 2.7',
      '#d8d8d4',
      0.3,
    ],
    ['M-.34 2.65H.34V3.55H-.34M-.35 3.85a.35.35 0 1 1 0 .01', WHITE],
    ['M-.27 3.85a.27.22 0 1 1 0 .01', '#b9801f'],
    ['M-.17 3.2H.17V3.42H-.17M-.42 1.7H-.06V1.95H-.42M.06 1.7H.42V1.95H.06', '#5f7590'],
  ],
};

const HOPPER_ART: Art = {
  legs: [hopperLeg(-1, WHITE), hopperLeg(1, SILVER)],
  body: [FRAME, tank(-1.4, '#ff8f5c', ORANGE), tank(1.4, ORANGE, '#8f3519'), PILOT],
  silhouette: 'M-3.5 0-2.1 2.6-.7 3 0 4.5.7 3 2.1 2.6 3.5 0H2.8L2 1.1H-2L-2.8 0',
  thruster: { x: 2.2, y: 2.9 },
  nozzle: 0.75,
  rack: { x: 2.75, y: 1.55 },
  deck: 1.7,
};

export function artOf({ look }: Vehicle): Art {
  if (look === 'ascent-stage') return ASCENT_STAGE_ART;
  return look === 'hopper' ? HOPPER_ART : LUNAR_MODULE_ART;
}
