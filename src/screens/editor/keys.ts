// The editor's keyboard input. Arrows move the cursor or the selected object, and Enter is a tap.

import { clamp, wrap } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import { move, remove, drawGround } from '../../sites/edits.ts';
import { isSameObject, objectsOn, type SiteObject } from '../../sites/objects.ts';
import { moved, toScreen, toWorld } from './camera.ts';
import { nameOf } from './controls.ts';
import { tap, type EditorState } from './state.ts';
import { editorWords } from './words.ts';

const ARROWS = new Map<string, Point>([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: 1 }],
  ['ArrowDown', { x: 0, y: -1 }],
]);
/** Metres a press, and with Shift. */
const STRIDE = { long: 5, short: 1 };
/** Far enough to move an object off the pad that it snaps to, or across to the next. */
const MOST_STRIDES = 400;

/** The key's own letter or sign, or on a layout such as Russian, the Latin one that shares its key. */
export function shortcutOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  const isLatin = /^[ -~]+$/.test(key);
  // On AZERTY the digits need Shift.
  const isDigit = code.startsWith('Digit') && !'+-='.includes(key);
  return (isLatin && !isDigit ? key : code.replace(/^(Key|Digit)/, '')).toLowerCase();
}

export function listenToKeys(surface: HTMLElement, state: EditorState): void {
  const { game, draft } = state;
  const { format } = game.locale;
  const words = editorWords(game);
  /** Set while the pen is down, so that a whole line is undone as one. */
  let stroke: object | null = null;

  function setPen(isDown: boolean): void {
    stroke = isDown ? {} : null;
    surface.classList.toggle('drawing', isDown);
  }

  /** Moves the cursor to a place, pans to keep it in view, and announces it. */
  function follow(name: string, at: Point): void {
    const { terrain } = draft.setup;
    const pixel = toScreen(state.camera, at, terrain.width);
    const { left, top, right, bottom } = state.freeArea();
    state.cursor = { x: clamp(pixel.x, left, right), y: clamp(pixel.y, top, bottom) };
    state.camera = moved(state.camera, draft.setup, pixel, state.cursor);
    game.screens.announce(
      words.place(
        name,
        format.length(wrap(at.x, terrain.width)),
        format.length(at.y - terrain.base),
      ),
    );
  }

  function moveCursor(by: Point): void {
    const from = toWorld(state.camera, state.cursor);
    const to = { x: from.x + by.x, y: from.y + by.y };
    if (stroke) draft.change({ setup: drawGround(draft.setup, from, to) }, stroke);
    follow(words.cursor, to);
  }

  function moveObject(object: SiteObject, by: Point): void {
    const { setup } = draft;
    const placeOf = (): Point | undefined =>
      objectsOn(draft.setup).find((each) => isSameObject(each, object))?.at;
    const from = placeOf();
    if (!from) return;
    for (let strides = 1; strides <= MOST_STRIDES && draft.setup === setup; strides++) {
      draft.change(
        { setup: move(setup, object, { x: from.x + strides * by.x, y: from.y + strides * by.y }) },
        object,
      );
    }
    follow(nameOf(state, object), placeOf() ?? from);
  }

  function useTool(): void {
    if (state.selected) state.selected = null;
    else if (state.tool !== 'ground') tap(state, state.cursor);
    else {
      setPen(!stroke);
      game.screens.announce(stroke ? words.pen.down : words.pen.up);
    }
    if (state.selected) game.screens.announce(nameOf(state, state.selected));
  }

  surface.addEventListener('blur', () => setPen(false));
  surface.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (state.tool !== 'ground') setPen(false);
    const way = ARROWS.get(event.key);
    const { selected } = state;
    const stride = event.shiftKey ? STRIDE.short : STRIDE.long;
    const by = way && { x: way.x * stride, y: way.y * stride };
    if (by && selected) moveObject(selected, by);
    else if (by) moveCursor(by);
    else if (event.key === 'Enter' || event.key === ' ') useTool();
    else if (selected && (event.key === 'Delete' || event.key === 'Backspace')) {
      draft.change({ setup: remove(draft.setup, selected) });
      state.selected = null;
    } else return;
    event.preventDefault();
    surface.classList.add('by-keys');
    state.commit();
  });
  surface.addEventListener('pointerdown', () => surface.classList.remove('by-keys'));
}
