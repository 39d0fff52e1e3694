// How a craft breaks up. A slow crash breaks a leg or tips the craft over, and a fast one takes it
// apart. Loads tumble out, and anyone who rides in the open jumps clear.

import { clamp, lerp } from '../../sim/maths.ts';
import { place, type Point, type Pose } from '../../sim/pose.ts';
import { createRandom } from '../../sim/random.ts';
import { distanceToRock } from '../../sim/rock.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import { artOf, type Part } from '../craft/art.ts';
import { STANCES } from '../craft/astronaut.ts';
import { isAboard, loadsOf } from '../craft/cargo.ts';
import { ORBIT, violenceOf } from '../craft/craft.ts';
import { floorUnder } from '../rock/geometry.ts';
import type { Scene } from '../scene.ts';
import { poseAt, secondsOf, tumble, type Body } from './debris.ts';
import { groundAround, type Ground } from './ground.ts';
import { contactBetween, edgesAround, type Edge } from './obstacles.ts';
import { createWalk, leap, onCraft, standingRoom, type Move, type Walk } from './walk.ts';

/** In m/s, away from another craft. */
const RECOIL = 0.4;
/** In metres. A piece that is larger than this from its centre is heavy, and is thrown less far. */
const HEAVY = 1.8;
/** Rock within this many metres may be in the way of a jump. */
const JUMP = 14;

/** Some parts that stay together. */
interface Shape {
  parts: Part[];
  size: number;
  /** Its centre of mass, in the parts' own coordinates and from the craft's base. */
  centre: Point;
  offset: Point;
  /** Each part's corners, from that centre. */
  hulls: Point[][];
}

interface Piece extends Shape {
  depth: number;
  track: Pose[];
}

export interface Wreck {
  /** Null in orbit. */
  ground: Ground | null;
  rock: Edge[];
  /** It struck rock, and not the ground or another craft. */
  isOnRock: boolean;
  /** The middle of the craft as it struck, which is in the open. */
  middle: Point;
  violence: number;
  /** The sideways speed that is left after the blow. */
  drift: number;
  pieces: Piece[];
  walks: Walk[];
}

/** The same crash always breaks up the same way. */
export function wreckOf(scene: Scene, lander: Telemetry): Wreck {
  const { legs, body, base = 0, deck } = artOf(scene.vehicle);
  const { terrain, vehicle } = scene;
  const isOnRock = lander.reason === 'rock';
  const ground = lander.altitude > ORBIT && !isOnRock ? null : groundAround(terrain, lander);
  const rock = edgesAround(terrain, lander);
  const upright = { x: 0, height: 0, angle: lander.angle };
  const [middle = { x: 0, y: 0 }] = place(upright, [{ x: 0, y: vehicle.reach / 2 }]);
  const random = createRandom(lander.tick);
  const violence = violenceOf(lander);
  const drift = ground ? clamp(lander.vx / 2, -3, 3) : -RECOIL;
  // The craft falls toward the leg that took the blow.
  const way = Math.sign(lander.reason === 'drift' ? drift : lander.angle || drift) || random.sign();
  const parts = [...legs, ...body].filter(({ isCrew }) => !isCrew);
  const loose = parts.filter(
    (part) => part === legs.at(way < 0 ? 0 : -1) || violence >= (part.strength ?? Infinity),
  );
  const aboard = loadsOf(scene).filter((load) => isAboard(load, lander.done));

  function launch(shape: Shape, motion: Pick<Body, 'vx' | 'vy' | 'spin'>, depth: number): Piece {
    const { angle } = lander;
    const [own = middle] = place(upright, [shape.offset]);
    const { x, y } = contactBetween(rock, middle, own) ? middle : own;
    const start = { x, height: y, angle, corners: shape.hulls.flat(), ...motion };
    return { ...shape, depth, track: tumble(start, ground && ((at) => ground(at) - depth), rock) };
  }

  /** It flies off on its own side, or either way from the middle. */
  function fling(shape: Shape): Piece {
    const side = Math.abs(shape.offset.x) > 1 ? Math.sign(shape.offset.x) : random.sign();
    const force = (least: number): number =>
      lerp(1.6, 5, violence) * random.between(least, 2 * least);
    const isHeavy = shape.hulls.flat().some(({ x, y }) => Math.hypot(x, y) > HEAVY);
    const motion = {
      vx: (isHeavy ? 0.5 : 1) * (drift / 2 + side * force(0.3)),
      vy: force(0.65),
      spin: side * force(0.4),
    };
    return launch(shape, motion, random.between(0.4, 1.6));
  }

  const origin = { x: 0, y: -base };
  const isTipped = ground && lander.reason !== 'sink';
  // The further it leans already, the less it takes to lay it on its side.
  const shove = clamp(1 - Math.abs(lander.angle) / 40, 0.2, 1);
  const blow = {
    vx: isTipped ? way * Math.max(2 * shove, Math.abs(drift)) : drift,
    vy: 0.4 + 2.6 * violence,
    spin: way * (isTipped ? 0.95 * shove : 0.3 + 0.5 * violence),
  };
  const kept = parts.filter((part) => !loose.includes(part));
  const pieces = [
    launch(shapeOf(kept, origin), blow, 0.15),
    ...loose.map((part) => fling(shapeOf([part], origin))),
    ...aboard.flatMap(({ part, rack, size }) => (part ? fling(shapeOf([part], rack, size)) : [])),
  ];
  const seats = aboard.flatMap(({ part, rack }) => (part ? [] : rack));
  if (deck) seats.unshift({ x: 0, y: deck });
  const isNearRock = distanceToRock(terrain.rocks, { x: lander.x, y: lander.height }, JUMP) < JUMP;
  const walks = seats.flatMap((seat, index) => {
    if (isNearRock) return rideDown(scene, lander, { rock, track: pieces[0]?.track ?? [] }, index);
    return ground ? jumpClear(ground, lander, seat, index) : [];
  });
  return { ground, rock, isOnRock, middle, violence, drift, pieces, walks };
}

/** `origin` is where the parts' own coordinates begin, from the craft's base. */
function shapeOf(parts: Part[], origin: Point, size = 1): Shape {
  const outlines = parts.map(({ hull }) => cornersOf(hull));
  const corners = outlines.flat();
  const mean = (axis: keyof Point): number =>
    corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
  const centre = { x: mean('x'), y: mean('y') };
  const hulls = outlines.map((outline) =>
    outline.map(({ x, y }) => ({ x: size * (x - centre.x), y: size * (y - centre.y) })),
  );
  const offset = { x: origin.x + size * centre.x, y: origin.y + size * centre.y };
  return { parts, size, centre, offset, hulls };
}

function cornersOf(hull: number[]): Point[] {
  return hull.flatMap((x, index) => (index % 2 ? [] : { x, y: hull[index + 1] ?? 0 }));
}

function jumpClear(ground: Ground, lander: Telemetry, seat: Point, index: number): Walk {
  return createWalk(ground, [
    [0, onCraft(ground, lander, seat)],
    leap(2.4, standingRoom(ground, 6.5) + 1.7 * index, 2, 3.5),
    ...DISMAY,
  ]);
}

const DISMAY: Move[] = [
  [0.2],
  [0.4, { facing: 'front', stance: STANCES.stand }],
  [0.3],
  [0.4, { stance: STANCES.dismay }],
];

/** Seconds between the keyframes of a ride. */
const RIDE_STEP = 1 / 30;

/** Beside rock there may be nowhere to jump to. So a rider holds on until the wreck is down, and then hops off. */
function rideDown(
  { terrain }: Scene,
  lander: Telemetry,
  { rock, track }: { rock: Edge[]; track: Pose[] },
  index: number,
): Walk {
  const rest = poseAt(track, Infinity);
  const ground: Ground = (x) =>
    floorUnder(terrain, { x: lander.x + x, y: lander.height + rest.height + 2 }) - lander.height;
  const poses = Array.from({ length: secondsOf(track) / RIDE_STEP }, (_, step) =>
    poseAt(track, step * RIDE_STEP),
  );
  const down = poses.findLastIndex(
    ({ x, height }) => Math.hypot(x - rest.x, height - rest.height) > 1.5,
  );
  const ride = poses.slice(0, down + 2).map(({ x, height }, step): Move => {
    const seat = x + 0.6 * index;
    const lift = height - ground(seat);
    return [step && RIDE_STEP, { x: seat, lift, stance: STANCES.ride }];
  });
  const isFree = (aside: number): boolean =>
    Math.abs(ground(rest.x + aside) - ground(rest.x)) < 0.6 * Math.abs(aside) &&
    !contactBetween(
      rock,
      { x: rest.x, y: rest.height + 1 },
      { x: rest.x + 1.3 * aside, y: ground(rest.x + aside) + 3 },
    );
  const aside = [5, -5, 3, -3].find(isFree) ?? 0;
  return createWalk(ground, [
    ...ride,
    leap(1.4, rest.x + aside * (1 - 0.3 * index), 0.5, 1),
    ...DISMAY,
  ]);
}
