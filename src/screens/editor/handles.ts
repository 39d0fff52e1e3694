// The editor's SVG overlay: a drag handle on each object, the autopilot's path, and the cursor.

import type { Point } from '../../sim/pose.ts';
import type { Setup } from '../../sim/setup.ts';
import {
  isSameObject,
  objectsOn,
  type PlacedObject,
  type SiteObject,
} from '../../sites/objects.ts';
import { svg } from '../../ui/dom.ts';
import type { Trial } from '../workshop/trial.ts';
import { toScreen, type Camera } from './camera.ts';

/** In pixels: how near a finger must come, and how far apart the handles under one pad hang. */
const REACH = 30;
const DROP = { first: 16, each: 30 };
/** Seconds of flight that the start's arrow stands for. */
const ARROW_SECONDS = 4;

export interface Handle extends PlacedObject {
  pixel: Point;
  /** A gate can also be taken by its middle. */
  grip: Point;
}

export function handlesOn(setup: Setup, camera: Camera): Handle[] {
  const hung = new Map<number, number>();
  function dropOf({ kind, index }: SiteObject): number {
    if (kind === 'start') return -Math.max(12, 3 * camera.scale);
    if (kind === 'rock') return 0;
    const goal = kind === 'goal' ? setup.goals?.[index] : undefined;
    if (!goal) return DROP.first;
    // It sits on top of a gate, since it would hide a small one.
    if (!('pad' in goal)) return -DROP.first - ('size' in goal ? goal.size / 2 : 0) * camera.scale;
    const place = (hung.get(goal.pad) ?? 0) + 1;
    hung.set(goal.pad, place);
    return DROP.first + place * DROP.each;
  }
  return objectsOn(setup).map((object) => {
    const { x, y } = toScreen(camera, object.at, setup.terrain.width);
    const pixel = { x, y: y + dropOf(object) };
    const isGate = object.kind === 'goal' && setup.goals?.[object.index]?.kind === 'gate';
    return { ...object, pixel, grip: isGate ? { x, y } : pixel };
  });
}

export function handleNear(handles: Handle[], { x, y }: Point): Handle | undefined {
  const gap = ({ pixel, grip }: Handle): number =>
    Math.min(...[pixel, grip].map((at) => Math.hypot(at.x - x, at.y - y)));
  return handles.filter((handle) => gap(handle) <= REACH).sort((a, b) => gap(a) - gap(b))[0];
}

interface Shown {
  setup: Setup;
  camera: Camera;
  selected: SiteObject | null;
  trial: Trial | null;
  cursor: Point;
}

export function drawHandles({ setup, camera, selected, trial, cursor }: Shown): SVGElement[] {
  const group = (style: string, { x, y }: Point, ...parts: SVGElement[]): SVGElement =>
    svg('g', { class: style, transform: `translate(${x} ${y})` }, ...parts);
  const ring = (r: number, style?: string): SVGElement => svg('circle', { r, class: style });
  const line = (d: string): SVGElement => svg('path', { d });

  function faceOf({ kind, index }: SiteObject): SVGElement[] {
    if (kind === 'goal')
      return [ring(11), svg('text', { y: 5 }, setup.anyOrder ? '•' : String(index + 1))];
    if (kind === 'rock')
      return [ring(11), line('M-4-2-7 0l3 2M4-2l3 2-3 2M-2-4 0-7l2 3M-2 4l2 3 2-3')];
    if (kind !== 'start') return [ring(11), line('M-3-4-7 0l4 4M3-4l4 4-4 4')];
    const { vx, vy } = setup.start;
    const tip = 26 + ARROW_SECONDS * Math.hypot(vx, vy) * camera.scale;
    const transform = `rotate(${(Math.atan2(-vy, vx) * 180) / Math.PI})`;
    const arrow = svg('path', { d: `M26 0H${tip}m-5-4 5 4-5 4`, transform });
    return [ring(24, 'open'), ...(vx || vy ? [arrow] : [])];
  }

  /** Its outline shows where a rock is even underground, or in the dark. */
  function outlineOf(handle: Handle): SVGElement[] {
    const rock = handle.kind === 'rock' && setup.terrain.rocks?.[handle.index];
    if (!rock) return [];
    const { at } = handle;
    const corners = rock.map(({ x, height }) =>
      [x - at.x, at.y - height].map((metres) => metres * camera.scale),
    );
    const style = `outline ${isSameObject(handle, selected) ? 'chosen' : ''}`;
    return [group(style, handle.pixel, line(`M${corners.join('L')}z`))];
  }

  const handles = handlesOn(setup, camera);
  const path =
    trial?.path.map(({ x, height }) => toScreen(camera, { x, y: height }, setup.terrain.width)) ??
    [];
  // Where the path goes round the far side of the world, the line is broken.
  const isJump = ({ x }: Point, step: number): boolean =>
    Math.abs(x - (path[step - 1]?.x ?? Infinity)) > (setup.terrain.width * camera.scale) / 2;
  const end = trial?.canBeDone ? undefined : path.at(-1);
  return [
    ...handles.flatMap(outlineOf),
    svg('path', {
      class: 'flown',
      d: path.map((at, step) => `${isJump(at, step) ? 'M' : 'L'}${at.x} ${at.y}`).join(''),
    }),
    ...(end ? [group('cross', end, line('M-7-7 7 7M7-7-7 7'))] : []),
    ...handles.map((handle) =>
      group(
        `handle ${handle.kind} ${isSameObject(handle, selected) ? 'chosen' : ''}`,
        handle.pixel,
        ...faceOf(handle),
      ),
    ),
    ...(selected ? [] : [group('cursor', cursor, line('M-14 0h9m10 0h9M0-14v9m0 10v9'))]),
  ];
}
