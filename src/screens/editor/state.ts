// The state that the editor's parts share: the draft, the camera, the tool and the selection.

import type { Game } from '../../game/game.ts';
import type { Box } from '../../render/scene.ts';
import type { Point } from '../../sim/pose.ts';
import { add, type Piece } from '../../sites/edits.ts';
import type { SiteObject } from '../../sites/objects.ts';
import { toWorld, type Camera } from './camera.ts';
import type { Draft } from './draft.ts';
import { handleNear, handlesOn, type Handle } from './handles.ts';

export type Tool = 'move' | 'ground' | Piece;

export interface EditorState {
  game: Game;
  draft: Draft;
  camera: Camera;
  tool: Tool;
  selected: SiteObject | null;
  /** Where the keyboard would act, in pixels. */
  cursor: Point;
  /** The part of the screen that no control covers. */
  freeArea(): Box;
  /** Redraws the picture. It is enough while a gesture goes on. */
  redraw(): void;
  /** Saves the draft and updates the page. `keepControls` spares a slider that is being dragged. */
  commit(keepControls?: boolean): void;
}

/** Hit testing. A placing tool picks only its own kind, so that a load can be put on a pad. */
export function handleAt(
  { draft: { setup }, camera, tool }: EditorState,
  pixel: Point,
): Handle | undefined {
  const kindOf = ({ kind, index }: SiteObject): string | undefined =>
    kind === 'goal' ? setup.goals?.[index]?.kind : kind;
  const handles = handlesOn(setup, camera);
  return handleNear(
    handles.filter((each) => tool === 'move' || each.kind === 'start' || kindOf(each) === tool),
    pixel,
  );
}

/** Selects the object at a pixel, or else places a new one with the current tool. */
export function tap(state: EditorState, pixel: Point): void {
  const { draft, tool } = state;
  state.selected = handleAt(state, pixel) ?? null;
  if (state.selected || tool === 'move' || tool === 'ground') return;
  const added = add(draft.setup, tool, toWorld(state.camera, pixel));
  if (typeof added === 'string') return draft.change({ setup: added });
  draft.change({ setup: added.setup });
  state.selected = added.object;
}
