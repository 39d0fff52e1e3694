// The editor's pointer gestures. One pointer draws, drags, pans or taps. Two pan and pinch to zoom.
// A palm does nothing.

import { isBroad } from '../../input/fingers.ts';
import { lerp } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import { move, drawGround } from '../../sites/edits.ts';
import { moved, toWorld } from './camera.ts';
import { handleAt, tap, type EditorState } from './state.ts';

/** Pixels. A press that strays less is a tap. */
const TAP_SLOP = 8;
/** Pixels. An edit that has gone less far when a second finger lands was only the start of a pinch. */
const PINCH_GRACE = 40;
/** Pixels of the wheel that double the zoom. */
const WHEEL = 400;

interface Gesture {
  from: Point;
  travelled: number;
  drag(from: Point, to: Point): void;
  tap?(): void;
}

/** The function returned ends whatever gesture is going on, and keeps what it has done. */
export function listenToPointers(surface: HTMLElement, state: EditorState): () => void {
  const { draft } = state;
  const down = new Map<number, Point>();
  let gesture: Gesture | null = null;

  function pan(from: Point, to: Point, zoom?: number): void {
    state.camera = moved(state.camera, draft.setup, from, to, zoom);
  }

  function begin(start: Point, isPanOnly: boolean): Gesture {
    const world = (pixel: Point): Point => toWorld(state.camera, pixel);
    const begun: Gesture = { from: start, travelled: 0, drag: pan };
    if (isPanOnly) return begun;
    if (state.tool === 'ground') {
      begun.drag = (from, to) =>
        draft.change({ setup: drawGround(draft.setup, world(from), world(to)) }, begun);
      begun.tap = () => begun.drag(start, start);
      return begun;
    }
    begun.tap = () => tap(state, start);
    const handle = handleAt(state, start);
    const before = draft.setup;
    const grip = world(start);
    if (!handle) return begun;
    // The object keeps its offset from the finger. Each move is applied to the setup from before
    // the drag, so passing over a pad changes nothing.
    begun.drag = (_, to) => {
      const at = { x: handle.at.x + world(to).x - grip.x, y: handle.at.y + world(to).y - grip.y };
      state.selected = handle;
      draft.change({ setup: move(before, handle, at) }, begun);
    };
    return begun;
  }

  function onDown(event: PointerEvent): void {
    if (isBroad(event)) return event.stopImmediatePropagation();
    // A primary pointer starts a new set of touches, so any others ended without an event.
    if (event.isPrimary) down.clear();
    if (down.size > 0 && gesture?.drag !== pan && (gesture?.travelled ?? 0) >= PINCH_GRACE) return;
    surface.focus({ preventScroll: true });
    surface.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pixelOf(event));
    if (gesture && down.size > 1) draft.cancel(gesture);
    gesture = begin(pixelOf(event), down.size > 1 || event.button !== 0 || event.shiftKey);
    state.redraw();
  }

  function onMove(event: PointerEvent): void {
    const from = down.get(event.pointerId);
    const to = pixelOf(event);
    if (!from || !gesture) return;
    // A palm lands small and spreads, but so does a finger that presses harder as it draws.
    if (isBroad(event) && (down.size > 1 || gesture.travelled < PINCH_GRACE)) {
      if (down.size === 1) draft.cancel(gesture);
      return onUp(event);
    }
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    gesture.travelled = Math.max(gesture.travelled, gap(gesture.from, to));
    if (other) pan(between(from, other), between(to, other), gap(to, other) / gap(from, other));
    else if (gesture.travelled < TAP_SLOP) return;
    else gesture.drag(from, to);
    down.set(event.pointerId, to);
    state.redraw();
  }

  function onUp(event: PointerEvent): void {
    if (!down.delete(event.pointerId) || down.size > 0) return;
    if (event.type === 'pointerup' && gesture && gesture.travelled < TAP_SLOP) gesture.tap?.();
    finish();
  }

  function finish(): void {
    if (!gesture) return;
    down.clear();
    gesture = null;
    state.commit();
  }

  surface.addEventListener('pointerdown', onDown);
  surface.addEventListener('pointermove', onMove);
  surface.addEventListener('pointerup', onUp);
  surface.addEventListener('pointercancel', onUp);
  surface.addEventListener('contextmenu', (event) => event.preventDefault());
  // Left to the browser, a quick stroke swallows the next tap, and a tap clicks whatever it has opened.
  surface.addEventListener('touchstart', (event) => {
    if (event.cancelable) event.preventDefault();
  });
  surface.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      const at = pixelOf(event);
      pan(at, { ...at, x: at.x - event.deltaX }, 2 ** (-event.deltaY / WHEEL));
      state.redraw();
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
