// What the picture should hold, and how close that lets the camera come. One rule gives the lead and
// the pull-back: the place where the craft could stop is always in view.

import { fullThrust } from '../sim/dynamics.ts';
import { loadedParams } from '../sim/goals.ts';
import { clamp, ease, lerp, shortestWay, sin } from '../sim/maths.ts';
import type { Point } from '../sim/pose.ts';
import { distanceToRock, roofAbove } from '../sim/rock.ts';
import type { Telemetry } from '../sim/telemetry.ts';
import { HOPPER } from '../sim/vehicle.ts';
import { isWreck } from '../sim/verdict.ts';
import { afterHoop, destinationsOf, type Destination } from './destinations.ts';
import { floorUnder } from './rock/geometry.ts';
import type { Box, Frame, Scene } from './scene.ts';
import type { Size, View } from './view.ts';

/** The craft's least width in pixels, unless speed needs a wider view: 46 on an upright phone. */
const leastWidth = ({ width, height }: Size): number =>
  Math.max(25 + height / 40, Math.min(width, height) / 12);
/** In flight, the screen always holds this many metres. */
const CLOSEST = { width: 44, height: 50 };
/** In metres: a close-up's room for an astronaut and a flag, for a wreck, and for ground in front. */
const CLOSE_UP = { beside: 8, wreck: 18, front: 2.5, height: 17 };
/**
 * Within this many metres above the ground nearby, the craft is large and true to scale. A descent from
 * orbit is shallow, and needs the long view for longer.
 */
const LOW = { flat: 70, round: 58 };
/** Metres to each side. The highest ground within `below` is always in view. */
const NEARBY = { around: 80, below: 30 };
/** A roof is kept in view from this many metres below it, and let go by twice that. */
const HEADROOM = 32;
/** Within this many metres of rock, a floor that is further down than that may be out of view. */
const SHAFT = 36;
/** On the way to a hoop that is laid out for speed, the view holds so many seconds of flight, or metres. */
const PACE = { seconds: 6.5, most: 140 };
/** Seconds that a player takes to begin braking. */
const REACTION = 1.2;
/** No more than this many metres ahead are framed, so that the ground keeps its detail. */
const FURTHEST = 9000;
/** From higher up, it looks this many metres further for each metre of height. */
const GLIDE = 6;
/** The part of its reach by which it leans toward a place that is too far to frame. */
const LEAN = 0.5;
/** Pixels kept free inside the clear area, and the part of its width that the craft keeps from each side. */
const MARGIN = 18;
const INSET = { low: 0.12, high: 0.22 };
/** The lowest that the ground's rim goes, as a part of the screen's height. */
const HORIZON = 0.8;
/** Up to this altitude, more and more of the picture is given to a round world's land. */
const VISTA_ALTITUDE = 3000;
/** Between these altitudes, in radii, the view opens out to hold the whole of it. */
const WHOLE_WORLD = { from: 0.012, at: 0.058 };
/** In metres. From 15 km the true Moon would look flat, so it is drawn as a wide lens would show it. */
export const LENS_RADIUS = 90_000;

export interface Shot {
  /** Pixels a metre. */
  scale: number;
  /** While the camera is at some scale: the craft's place on the screen, and its own scale. */
  at(scale: number): Pick<View, 'anchor' | 'craft'>;
}

/** Every box of the world here is in metres from the centre of the craft's base, with y down. */
export function shotOf(scene: Scene, frame: Frame, screen: Size, clear: Box): Shot {
  const { lander } = frame;
  const { span, reach: tall } = scene.vehicle;
  const area = areaOf(screen, clear);
  const toRock = distanceToRock(scene.terrain.rocks, { x: lander.x, y: lander.height }, Infinity);
  const clearance = Math.min(toRock, clearanceOf(scene, lander, NEARBY.around));
  const low = scene.params.radius > 0 ? LOW.round : LOW.flat;
  if (lander.status !== 'flying' && clearance < low) {
    const box = frame.closeUp ?? closeUpOf(scene, lander);
    return { scale: fit(box, area), at: (scale) => ({ anchor: anchorFor([box], area, scale) }) };
  }

  const least = leastWidth(screen) / Math.max(span, HOPPER.span);
  const closest = Math.min(screen.width / CLOSEST.width, screen.height / CLOSEST.height);
  // High up, the view may open out by this much, and the craft is enlarged to make up for it.
  const opening = Math.max(1, clearance / low) ** 3;
  const inset = Math.min(INSET.high, INSET.low * opening) * (area.right - area.left);
  const ahead = area.right - area.left - inset;
  const below = Math.max(1, area.bottom - area.top - tall * least);
  const fitAround = (box: Box): number =>
    Math.min(fit(box, area), ahead / Math.max(box.right, -box.left), below / box.bottom);

  const body = { left: -span / 2, right: span / 2, top: -tall, bottom: 0 };
  const stop = stoppingPoint(scene, lander, REACTION);
  const lead = leadOf(scene, frame, stop.x);
  const roof = headroomOf(scene, lander, stop.x);
  // Between the controls of a tiny screen, the ground ahead is seen past the area's side.
  const across = Math.max(ahead, screen.width / 2) / (Math.abs(lead) + span / 2);
  const down = (area.bottom - area.top) / (Math.abs(stop.y) + tall);
  // Beside rock the craft is not enlarged, so the floor of a deep shaft must wait.
  const drop = clamp(
    clearanceOf(scene, lander, NEARBY.below),
    0,
    SHAFT * Math.max(1, toRock / SHAFT) ** 2,
  );
  const toGround =
    Math.max(area.bottom - area.top, screen.height / 2) / (drop + Math.max(tall, roof));
  // Until the flight begins, there is nothing to brake for.
  const safe = lander.tick > 0 ? Math.min(across, down, toGround) : Infinity;
  const reach = ahead / Math.min(least, safe) + GLIDE * Math.max(0, clearance - low);
  // From the least important to the most.
  const subjects = [
    groundBelow(scene, lander, stop.x),
    moved(body, { x: lead, y: 0 }),
    ...placesAhead(scene, frame, stop.x, reach),
    { left: 0, right: 0, top: -roof, bottom: drop },
    moved(body, stop),
    body,
  ];
  const wanted = Math.max(least / opening, Math.min(closest, fitAround(union(subjects))));
  return {
    scale: Math.min(safe, wanted),
    at(scale) {
      const craft = clamp(least, scale, scale * opening);
      const half = Math.max(inset, (span / 2) * craft) / scale;
      const drawn = { left: -half, right: half, top: (-tall * craft) / scale, bottom: 0 };
      return { craft, anchor: anchorFor([...subjects, drawn], area, scale) };
    },
  };
}

/** The part of the screen that subjects are kept in. */
function areaOf(screen: Size, { left, top, right, bottom }: Box): Box {
  const lowest = Math.min(bottom - MARGIN, Math.max(HORIZON * screen.height, (top + bottom) / 2));
  return { left: left + MARGIN, top: top + MARGIN, right: right - MARGIN, bottom: lowest };
}

function fit(box: Box, area: Box): number {
  return Math.min(
    (area.right - area.left) / (box.right - box.left),
    (area.bottom - area.top) / (box.bottom - box.top),
  );
}

/** Centres the subjects, low down, so that the sky gets what is spare. If not all fit, the last wins. */
function anchorFor(subjects: Box[], area: Box, scale: number): Point {
  const all = union(subjects);
  let x = (area.left + area.right - (all.left + all.right) * scale) / 2;
  let y = area.bottom - all.bottom * scale;
  for (const box of subjects) {
    x = keepIn(x, area.left - box.left * scale, area.right - box.right * scale);
    y = keepIn(y, area.top - box.top * scale, area.bottom - box.bottom * scale);
  }
  return { x, y };
}

/** For a subject that is too large, the limits cross, and it fills the area instead. */
function keepIn(value: number, a: number, b: number): number {
  return clamp(value, Math.min(a, b), Math.max(a, b));
}

/** Metres ahead. Going by speed, and not by the hoop's distance, keeps the zoom steady from hoop to hoop. */
function leadOf(scene: Scene, frame: Frame, stopX: number): number {
  const isPaced = destinationsOf(scene, frame).some(
    ({ goal }) => goal?.kind === 'gate' && goal.speed,
  );
  const lead = clamp(frame.lander.vx * PACE.seconds, -PACE.most, PACE.most);
  return isPaced && Math.abs(lead) > Math.abs(stopX) ? lead : stopX;
}

/** Metres up to just inside the highest roof from here to where the craft could stop, or 0. */
function headroomOf({ terrain }: Scene, { x, height }: Telemetry, stopX: number): number {
  const rooms = [0, 0.5, 1].map((part) => {
    const room = roofAbove(terrain.rocks, { x: x + part * stopX, y: height }) - height + 2;
    return Math.min(room, HEADROOM) * ease(2 - room / HEADROOM);
  });
  return Math.max(...rooms);
}

/** The craft's height above the highest ground or rock below it, within some metres to each side. */
function clearanceOf(
  { terrain }: Scene,
  { x, height, altitude }: Telemetry,
  reach: number,
): number {
  const parts = [-1, -0.75, -0.5, -0.25, 0.25, 0.5, 0.75, 1];
  const floors = parts.map((part) => floorUnder(terrain, { x: x + part * reach, y: height }));
  return Math.min(altitude, height - Math.max(...floors));
}

function closeUpOf({ vehicle: { span } }: Scene, { reason, altitude }: Telemetry): Box {
  const { beside, wreck, front, height } = CLOSE_UP;
  const [left, right] = isWreck(reason) ? [-wreck, wreck] : [-span / 2, span / 2 + beside];
  return { left, right, top: front - height, bottom: altitude + front };
}

/** Where full thrust would stop the drift and the fall, or gravity the climb. */
export function stoppingPoint(scene: Scene, lander: Telemetry, reaction: number): Point {
  const { vx, vy, fuel, altitude } = lander;
  const params = loadedParams(scene, lander);
  const thrust = fullThrust(params, fuel);
  const distance = (speed: number, braking: number): number =>
    speed * (reaction + Math.abs(speed) / (2 * Math.max(0.1, braking)));
  const across = distance(vx, thrust * sin(Math.min(90, params.maxTilt)));
  const down = distance(-vy, vy > 0 ? params.gravity : thrust - params.gravity);
  return { x: clamp(across, -FURTHEST, FURTHEST), y: clamp(down, -LOW.flat, altitude) };
}

/** The destination nearest to where the craft could stop. Far beyond `reach`, the view only leans to it. */
function placesAhead(scene: Scene, frame: Frame, stopX: number, reach: number): Box[] {
  const { lander } = frame;
  const wayTo = ({ x }: Destination): number => shortestWay(lander.x, x, scene.terrain.width);
  const furthest = Math.min(reach, FURTHEST);
  return destinationsOf(scene, frame)
    .sort((a, b) => Math.abs(wayTo(a) - stopX) - Math.abs(wayTo(b) - stopX))
    .slice(0, 1)
    .flatMap((place) => [...afterHoop(scene, place), place])
    .map((place) => {
      const way = wayTo(place);
      const weight = ease(2 - Math.abs(way) / furthest);
      const lean = LEAN * furthest * Math.sign(way);
      const level = lander.height + (scene.params.radius > 0 ? way ** 2 / (2 * LENS_RADIUS) : 0);
      return {
        left: lerp(lean, way - place.width / 2, weight),
        right: lerp(lean, way + place.width / 2, weight),
        top: (level - place.high - scene.vehicle.reach) * weight,
        bottom: (level - place.low) * weight,
      };
    });
}

/** Here and where the craft could stop, so that the view does not close in on a ridge that it is leaving. */
function groundBelow(
  { params: { radius }, terrain }: Scene,
  lander: Telemetry,
  stopX: number,
): Box {
  const { x, height, altitude } = lander;
  const depthAt = (at: number): number => height - floorUnder(terrain, { x: at, y: height });
  const deepest = Math.max(terrain.rocks.length > 0 ? depthAt(x) : altitude, depthAt(x + stopX));
  if (radius === 0) return { left: 0, right: 0, top: 0, bottom: deepest };
  const { from, at } = WHOLE_WORLD;
  const world = ease((altitude / radius - from) / (at - from)) ** 2 * 2.05 * (radius + altitude);
  const vista = altitude * (1 + 0.7 * ease(altitude / VISTA_ALTITUDE));
  return { left: -world / 2, right: world / 2, top: 0, bottom: Math.max(vista, world) };
}

function moved({ left, top, right, bottom }: Box, { x, y }: Point): Box {
  return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
}

function union(boxes: Box[]): Box {
  return boxes.reduce((a, b) => ({
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  }));
}
