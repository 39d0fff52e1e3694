// The keyboard on the site itself. Arrows move the cursor or the chosen thing, and Enter is a tap.

import { clamp, wrap } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import { move, remove } from '../../sites/edits.ts';
import { drawGround } from '../../sites/ground.ts';
import { isSameThing, thingsOn, type Thing } from '../../sites/things.ts';
import { tap, type Bench } from './bench.ts';
import { moved, toScreen, toWorld } from './camera.ts';
import { nameOf } from './inspector.ts';

const ARROWS = new Map<string, Point>([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: 1 }],
  ['ArrowDown', { x: 0, y: -1 }],
]);
/** Metres a press, and with Shift. */
const STRIDE = { long: 5, short: 1 };
/** Far enough to get a thing off a pad that holds it, or across to the next. */
const MOST_STRIDES = 400;

export function listenToKeys(surface: HTMLElement, bench: Bench): void {
  const { game, draft } = bench;
  const { format } = game.locale;
  const words = game.locale.text.workshop.editor;
  /** Set while the pen is down, so that a whole line is undone as one. */
  let stroke: object | null = null;

  /** The view follows whatever would leave it. */
  function follow(name: string, at: Point): void {
    const { terrain } = draft.setup;
    const pixel = toScreen(bench.camera, at, terrain.width);
    const { left, top, right, bottom } = bench.room();
    bench.cursor = { x: clamp(pixel.x, left, right), y: clamp(pixel.y, top, bottom) };
    bench.camera = moved(bench.camera, draft.setup, pixel, bench.cursor);
    game.screens.announce(
      words.place(
        name,
        format.length(wrap(at.x, terrain.width)),
        format.length(at.y - terrain.base),
      ),
    );
  }

  function moveCursor(by: Point): void {
    const from = toWorld(bench.camera, bench.cursor);
    const to = { x: from.x + by.x, y: from.y + by.y };
    if (stroke) draft.change({ setup: drawGround(draft.setup, from, to) }, stroke);
    follow(words.cursor, to);
  }

  function moveThing(thing: Thing, by: Point): void {
    const { setup } = draft;
    const placeOf = (): Point | undefined =>
      thingsOn(draft.setup).find((each) => isSameThing(each, thing))?.at;
    const from = placeOf();
    if (!from) return;
    for (let strides = 1; strides <= MOST_STRIDES && draft.setup === setup; strides++) {
      draft.change(
        { setup: move(setup, thing, { x: from.x + strides * by.x, y: from.y + strides * by.y }) },
        thing,
      );
    }
    follow(nameOf(bench, thing), placeOf() ?? from);
  }

  function useTool(): void {
    if (bench.chosen) bench.chosen = null;
    else if (bench.tool !== 'ground') tap(bench, bench.cursor);
    else {
      stroke = stroke ? null : {};
      game.screens.announce(stroke ? words.pen.down : words.pen.up);
    }
    if (bench.chosen) game.screens.announce(nameOf(bench, bench.chosen));
  }

  surface.addEventListener('blur', () => (stroke = null));
  surface.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (bench.tool !== 'ground') stroke = null;
    const [way, { chosen }] = [ARROWS.get(event.key), bench];
    const stride = event.shiftKey ? STRIDE.short : STRIDE.long;
    const by = way && { x: way.x * stride, y: way.y * stride };
    if (by && chosen) moveThing(chosen, by);
    else if (by) moveCursor(by);
    else if (event.key === 'Enter' || event.key === ' ') useTool();
    else if (chosen && (event.key === 'Delete' || event.key === 'Backspace')) {
      draft.change({ setup: remove(draft.setup, chosen) });
      bench.chosen = null;
    } else return;
    event.preventDefault();
    surface.classList.add('by-keys');
    surface.classList.toggle('drawing', stroke !== null);
    bench.settle();
  });
  surface.addEventListener('pointerdown', () => surface.classList.remove('by-keys'));
}
