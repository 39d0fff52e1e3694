// The state that the editor's parts share: the draft, the camera, the tool and the selection.

import type { Game } from '../../game/game.ts';
import type { Box } from '../../render/scene.ts';
import type { Point } from '../../sim/pose.ts';
import type { Setup } from '../../sim/setup.ts';
import { add, type Piece } from '../../sites/edits.ts';
import { isSameObject, type SiteObject } from '../../sites/objects.ts';
import { isRockKind, ROCK_KINDS, rockAt } from '../../sites/rock-edits.ts';
import { toWorld, type Camera } from './camera.ts';
import type { Draft } from './draft.ts';
import { handleNear, handlesOn, type Handle } from './handles.ts';

export type Tool = 'move' | 'ground' | Piece;

/** These share one button. */
export const ROCK_TOOLS: Tool[] = ['boulders', ...ROCK_KINDS];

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
  { draft: { setup }, camera, tool, selected }: EditorState,
  pixel: Point,
): Handle | undefined {
  const kindOf = ({ kind, index }: SiteObject): string | undefined =>
    kind === 'goal' ? setup.goals?.[index]?.kind : kind;
  const handles = handlesOn(setup, camera);
  const wanted = isRockKind(tool) ? 'rock' : tool;
  const near = handleNear(
    handles.filter((each) => tool === 'move' || each.kind === 'start' || kindOf(each) === wanted),
    pixel,
  );
  // A cave can fill the screen, and a drag on it must still pan. So only a chosen rock is dragged whole.
  const isOnChosen = isSameObject(rockUnder(setup, camera, pixel), selected);
  return near ?? handles.find((each) => isOnChosen && isSameObject(each, selected));
}

/** Its index is -1 if there is none. */
function rockUnder(setup: Setup, camera: Camera, pixel: Point): SiteObject {
  return { kind: 'rock', index: rockAt(setup, toWorld(camera, pixel)) };
}

/** Selects the object at a pixel, or else places a new one with the current tool. */
export function tap(state: EditorState, pixel: Point): void {
  const { draft, tool } = state;
  const rock = rockUnder(draft.setup, state.camera, pixel);
  // A second tap lets a rock go, since there may be no sky to tap.
  const isPicked = tool === 'move' && rock.index >= 0 && !isSameObject(rock, state.selected);
  state.selected = handleAt({ ...state, selected: null }, pixel) ?? (isPicked ? rock : null);
  if (state.selected || tool === 'move' || tool === 'ground') return;
  const added = add(draft.setup, tool, toWorld(state.camera, pixel));
  if (typeof added === 'string') draft.change({ setup: added });
  else if (draft.change({ setup: added.setup })) state.selected = added.object;
}
