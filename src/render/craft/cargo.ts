// What an errand's loads look like, and where each one rides. The art is in metres from the middle
// of its base, with y up.

import type { Cargo, Done } from '../../sim/goals.ts';
import type { Point } from '../../sim/pose.ts';
import type { Scene } from '../scene.ts';
import { artOf, BLACK, GREY, SHADE, SILVER, WHITE, type Part, type SvgPath } from './art.ts';

function boxed(half: number, height: number, paths: SvgPath[]): Part {
  return { hull: [-half, 0, half, 0, half, height, -half, height], paths };
}

const CRATE = boxed(1, 1.7, [
  ['M-1 0H1V1.7H-1', '#8a3d14'],
  ['M-1 0H.5V1.7H-1', '#f47b32'],
  ['M-.55 0V1.7M.55 0V1.7M-1 1.7H1', WHITE, 0.16],
]);

const CARGO: Record<Exclude<Cargo, 'astronaut'>, Part> = {
  // A drum in foil, between two solar panels.
  seismometer: boxed(1.1, 1.4, [
    ['M-.5 .3-1.45 .55-1.6 1.5-.6 1.2', '#4a72d0'],
    ['M.5 .3 1.45 .55 1.6 1.5.6 1.2', '#27408b'],
    ['M-1 .45-1.1 1.35M1 .45 1.1 1.35M-.55 .75-1.52 1.02M.55 .75 1.52 1.02', SILVER, 0.05],
    ['M.2 1.3.5 2.2', WHITE, 0.09],
    ['M-.55 .2H.55V1.3Q0 1.55-.55 1.3', '#a06c1c'],
    ['M-.55 .2H.15V1.42Q-.2 1.45-.55 1.3', '#f0bf52'],
    ['M-.85 0H.85V.28H-.85', WHITE],
  ]),
  // A tilted tray of prisms, which throws a laser's light back to Earth.
  reflector: boxed(0.8, 1.2, [
    ['M-.8 .08H.8M.6 .1.45 1', '#d9a238', 0.16],
    ['M-.95 .2H.45L.9 1.5H-.5', WHITE],
    ['M-.78 .32H.37L.73 1.38H-.42', SHADE],
    [
      [0.5, 0.85, 1.2].map((y) => `M${y / 3 - 0.8} ${y}h.2m.14 0h.2m.14 0h.2`).join(''),
      '#bfe2ff',
      0.2,
    ],
  ]),
  // A can with a hooded mirror on top, and the cables that were cut to free it.
  camera: boxed(0.55, 2, [
    ['M.4 .5Q1 .6.9.05M.4 .3Q.7 .3.65 0', '#d9a238', 0.08],
    ['M-.45 0H.45V1.2H-.45M-.6 1.2H.6V1.75A.6.6 0 0 1-.6 1.75', '#9094a0'],
    ['M-.45 0H.18V1.2H-.45M-.6 1.2H.3V2.27A.6.6 0 0 1-.6 1.75', WHITE],
    ['M-.45 .3H.45M-.6 1.2H.6', GREY, 0.1],
    ['M-.5 1.76a.42.42 0 1 1 0 .01', BLACK],
    ['M-.36 1.76a.28.28 0 1 1 0 .01', '#4a72d0'],
    ['M-.26 1.86a.09.09 0 1 1 0 .01', '#fff'],
  ]),
  rock: {
    hull: [-1.1, 0, 1.1, 0, 1.3, 0.9, 0.5, 1.9, -0.6, 1.8, -1.3, 0.8],
    paths: [
      ['M-1.1 0H1.1L1.3.9 1 1.5.5 1.9-.6 1.8-1.3.8', '#45403a'],
      ['M-1.1 0H.2L.6.8.3 1.3.5 1.9-.6 1.8-1.3.8', '#9b9183'],
      ['M-1.3.8-.6 1.8.5 1.9-.2 1.35-.6.7-1 .3', '#e2d9c8'],
      ['M-.3.4l.3.1-.1.25-.25-.1M.7.4l.25.1-.15.2M0 1l.2.05-.1.2', WHITE],
    ],
  },
  // An open bag, heaped with it.
  soil: boxed(0.75, 1.5, [
    ['M-.7 1.15Q-.1 2.3.7 1.15', '#c4511c'],
    ['M-.7 1.15Q-.3 1.85 0 1.72L.2 1.15', '#ff9440'],
    ['M-.65 0Q-1 .4-.68 1.15H.68Q1 .4.65 0', '#9094a0'],
    ['M-.65 0Q-1 .4-.68 1.15H.25Q.5 .4.25 0', WHITE],
    ['M-.78 1.15H.78', SILVER, 0.16],
    ['M-.45 .4h.5v.35h-.5', '#ff9440'],
  ]),
  // A case of the tubes that were driven into it.
  cores: boxed(1, 1.7, [
    ['M-.7 .8V2M-.23 .8V2.15M.23 .8V1.9M.7 .8V2.05', SILVER, 0.32],
    ['M-.7 1.1V1.8M-.23 1.1V1.95M.23 1.1V1.7M.7 1.1V1.85', '#ff9440', 0.2],
    ['M-1.05 0H1.05V1H-1.05', GREY],
    ['M-1.05 0H.55V1H-1.05', '#cfd0d1'],
    ['M-1.05 .8H1.05M-.6 0V1M.6 0V1', SHADE, 0.08],
  ]),
};

export interface Load {
  /** Null for an astronaut. */
  part: Part | null;
  size: number;
  /** Where it rides, from the craft's base. */
  rack: Point;
  /** The indices of the goals that fetch it and put it down. */
  fetch: number;
  unload: number;
  /** Where in the world it waits, and where it is left. */
  from: Point;
  to: Point;
}

/** In metres: past the end of its first pad, then left of the last one's middle and toward the viewer. */
const SPOTS = { past: 2.2, left: 2.5, apart: 3.2, depth: 2.1 };

export function loadsOf({ goals = [], cargo, terrain, vehicle }: Scene): Load[] {
  const { x, y } = artOf(vehicle).rack;
  const spot = (at: number, depth: number): Point => ({ x: at, y: terrain.heightAt(at) - depth });
  const loads = goals.flatMap((goal, fetch) => {
    const pad = goal.kind === 'load' && terrain.pads[goal.pad];
    return pad ? { pad, mass: goal.mass, fetch } : [];
  });
  return loads.map(({ pad, mass, fetch }, slot) => {
    const look = cargo?.[slot];
    const unload = goals.findIndex((goal) => goal.kind === 'unload' && goal.load === fetch);
    const last = goals[unload];
    const home = (last?.kind === 'unload' && terrain.pads[last.pad]) || pad;
    return {
      part: look === 'astronaut' ? null : look ? CARGO[look] : CRATE,
      size: look ? 1 : 0.7 + 2 * mass,
      // Loads ride on the two sides in turn.
      rack: { x: slot % 2 ? -x : x, y: y + (slot >> 1) },
      fetch,
      unload,
      from: spot(pad.x + pad.width / 2 + SPOTS.past, 0),
      to: spot(home.x - SPOTS.left - SPOTS.apart * slot, SPOTS.depth),
    };
  });
}

export function isAboard({ fetch, unload }: Load, done: Done = []): boolean {
  return done[fetch] === true && !done[unload];
}
