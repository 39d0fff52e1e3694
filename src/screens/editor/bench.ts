// What the editor's parts share: the draft, the view, the tool in hand and the thing that is chosen.

import type { Game } from '../../game/game.ts';
import type { Box } from '../../render/scene.ts';
import type { Point } from '../../sim/pose.ts';
import { add, type Piece } from '../../sites/edits.ts';
import type { Thing } from '../../sites/things.ts';
import { toWorld, type Camera } from './camera.ts';
import type { Draft } from './draft.ts';
import { handleNear, handlesOn, type Handle } from './handles.ts';

export type Tool = 'move' | 'ground' | Piece;

export interface Bench {
  game: Game;
  draft: Draft;
  camera: Camera;
  tool: Tool;
  chosen: Thing | null;
  /** Where the keyboard would act, in pixels. */
  cursor: Point;
  /** The part of the screen that no control covers. */
  room(): Box;
  /** Redraws the picture. It is enough while a gesture goes on. */
  redraw(): void;
  /** Saves the draft, and brings the page up to date. A control that is in use asks to be left as it is. */
  settle(keepControls?: boolean): void;
}

/** A tool that places things takes hold only of its own kind, so that a load can be put on a pad. */
export function handleAt(
  { draft: { setup }, camera, tool }: Bench,
  pixel: Point,
): Handle | undefined {
  const kindOf = ({ kind, index }: Thing): string | undefined =>
    kind === 'goal' ? setup.goals?.[index]?.kind : kind;
  const handles = handlesOn(setup, camera);
  return handleNear(
    handles.filter((each) => tool === 'move' || each.kind === 'start' || kindOf(each) === tool),
    pixel,
  );
}

/** Chooses what is there, or else places what the tool places. */
export function tap(bench: Bench, pixel: Point): void {
  const { game, draft, tool } = bench;
  bench.chosen = handleAt(bench, pixel) ?? null;
  if (bench.chosen || tool === 'move' || tool === 'ground') return;
  const added = add(draft.setup, tool, toWorld(bench.camera, pixel));
  if (!added) return game.notices.show('site', game.locale.text.workshop.editor.full);
  draft.change({ setup: added.setup });
  bench.chosen = added.thing;
}
