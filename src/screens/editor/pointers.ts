// Fingers and the mouse. One draws, drags a thing, pans or taps. Two pan and zoom, whatever the tool.

import { lerp } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import { move } from '../../sites/edits.ts';
import { drawGround } from '../../sites/ground.ts';
import { handleAt, tap, type Bench } from './bench.ts';
import { moved, toWorld } from './camera.ts';

/** Pixels. A press that strays less is a tap. */
const TAP = 8;
/** Pixels. An edit that has gone less far when a second finger lands was only the start of a pinch. */
const PINCH_GRACE = 40;
/** Pixels of the wheel that double the zoom. */
const WHEEL = 400;

interface Gesture {
  from: Point;
  strayed: number;
  drag(from: Point, to: Point): void;
  tap?(): void;
}

/** The function returned ends whatever gesture is going on, and keeps what it has done. */
export function listenToPointers(surface: HTMLElement, bench: Bench): () => void {
  const { draft } = bench;
  const down = new Map<number, Point>();
  let gesture: Gesture | null = null;

  function pan(from: Point, to: Point, zoom?: number): void {
    bench.camera = moved(bench.camera, draft.setup, from, to, zoom);
  }

  function begin(start: Point, isPanOnly: boolean): Gesture {
    const world = (pixel: Point): Point => toWorld(bench.camera, pixel);
    const begun: Gesture = { from: start, strayed: 0, drag: pan };
    if (isPanOnly) return begun;
    if (bench.tool === 'ground') {
      begun.drag = (from, to) =>
        draft.change({ setup: drawGround(draft.setup, world(from), world(to)) }, begun);
      begun.tap = () => begun.drag(start, start);
      return begun;
    }
    begun.tap = () => tap(bench, start);
    const [handle, before, grip] = [handleAt(bench, start), draft.setup, world(start)];
    if (!handle) return begun;
    // It keeps its distance from the finger, and each move starts afresh, so it leaves no trace on its way.
    begun.drag = (_, to) => {
      const at = { x: handle.at.x + world(to).x - grip.x, y: handle.at.y + world(to).y - grip.y };
      bench.chosen = handle;
      draft.change({ setup: move(before, handle, at) }, begun);
    };
    return begun;
  }

  function onDown(event: PointerEvent): void {
    // The first of a new set of touches, so any others were lifted unheard.
    if (event.isPrimary) down.clear();
    surface.focus({ preventScroll: true });
    surface.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pixelOf(event));
    if (gesture && down.size > 1 && gesture.strayed < PINCH_GRACE) draft.cancel(gesture);
    gesture = begin(pixelOf(event), down.size > 1 || event.button !== 0 || event.shiftKey);
    bench.redraw();
  }

  function onMove(event: PointerEvent): void {
    const [from, to] = [down.get(event.pointerId), pixelOf(event)];
    if (!from || !gesture) return;
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    gesture.strayed = Math.max(gesture.strayed, gap(gesture.from, to));
    if (other) pan(between(from, other), between(to, other), gap(to, other) / gap(from, other));
    else if (gesture.strayed < TAP) return;
    else gesture.drag(from, to);
    down.set(event.pointerId, to);
    bench.redraw();
  }

  function onUp(event: PointerEvent): void {
    if (!down.delete(event.pointerId) || down.size > 0) return;
    if (event.type === 'pointerup' && gesture && gesture.strayed < TAP) gesture.tap?.();
    finish();
  }

  function finish(): void {
    if (!gesture) return;
    down.clear();
    gesture = null;
    bench.settle();
  }

  surface.addEventListener('pointerdown', onDown);
  surface.addEventListener('pointermove', onMove);
  surface.addEventListener('pointerup', onUp);
  surface.addEventListener('pointercancel', onUp);
  surface.addEventListener('contextmenu', (event) => event.preventDefault());
  // Left to the browser, a quick stroke swallows the next tap, and a tap clicks whatever it has opened.
  surface.addEventListener('touchstart', (event) => event.cancelable && event.preventDefault());
  surface.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      const at = pixelOf(event);
      pan(at, { ...at, x: at.x - event.deltaX }, 2 ** (-event.deltaY / WHEEL));
      bench.redraw();
    },
    { passive: false },
  );
  return finish;
}

function pixelOf({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}

/** Never 0, so that it can divide. */
function gap(a: Point, b: Point): number {
  return Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));
}

function between(a: Point, b: Point): Point {
  return { x: lerp(a.x, b.x, 0.5), y: lerp(a.y, b.y, 0.5) };
}
