// The editor's page: the site across the whole screen, with a bar above it and the tools below.

import '../../ui/styles/full-page.css';
import '../workshop/workshop.css';
import './editor.css';
import type { Game } from '../../game/game.ts';
import type { Page } from '../../navigation/router.ts';
import { flightIn, slotOf } from '../../progress/progress.ts';
import { clamp } from '../../sim/maths.ts';
import { siteAddress } from '../../sites/link.ts';
import { isSameObject, objectsOn } from '../../sites/objects.ts';
import { isRockKind } from '../../sites/rock-edits.ts';
import { button, h, setText, svg } from '../../ui/dom.ts';
import { icon, iconButton } from '../../ui/icons.ts';
import { panel } from '../../ui/screens.ts';
import { ICONS } from '../workshop/icons.ts';
import { trySite, type Trial } from '../workshop/trial.ts';
import { fitted, middleOf, moved } from './camera.ts';
import { rulesDrawer, shareDrawer, inspector } from './controls.ts';
import type { Draft } from './draft.ts';
import { drawHandles, handlesOn } from './handles.ts';
import { listenToKeys, shortcutOf } from './keys.ts';
import { pictureFor } from './picture.ts';
import { listenToPointers } from './pointers.ts';
import { rockChooser } from './rock-controls.ts';
import { ROCK_TOOLS, type EditorState, type Tool } from './state.ts';
import { editorWords } from './words.ts';

const TOOLS = ['move', 'ground', 'pad', 'boulders', 'gate', 'load'] as const;
const DRAWERS = { details: rulesDrawer, share: shareDrawer };
const ZOOM_STEP = 1.5;
/** Pixels kept between the selected object and its controls. */
const CLEARANCE = 20;
/** Debounce: a slider changes the site all the time, so the autopilot's trial waits for a pause. */
const TRIAL_DEBOUNCE_MS = 250;

type Drawer = keyof typeof DRAWERS;

export function editorPage(game: Game, draft: Draft): Page {
  const { locale, router } = game;
  const { workshop } = locale.text;
  const words = editorWords(game);
  const picture = pictureFor(game);
  const handles = svg('svg', { class: 'handles', 'aria-hidden': 'true' });
  const surface = h(
    'div',
    {
      class: 'surface',
      role: 'application',
      tabindex: 0,
      autofocus: true,
      'aria-label': words.surface,
      'aria-describedby': 'editor-keys',
    },
    picture.element,
    handles,
  );
  const freeArea = h('div', 'room');
  const controls = h('div', 'tray');
  const hint = h('p', 'tip');
  const verdict = h('p', { class: 'verdict', role: 'status' });
  let drawer: Drawer | null = null;
  let trial: { id: string; result: Trial | null; job: AbortController } | null = null;
  let frame = 0;
  /** The kind of rock that was last chosen. */
  let rockTool: Tool = 'boulders';

  const state: EditorState = {
    game,
    draft,
    camera: draft.camera ?? { x: 0, y: 0, scale: 1 },
    tool: 'move',
    selected: null,
    cursor: { x: 0, y: 0 },
    freeArea: () => freeArea.getBoundingClientRect(),
    redraw() {
      if (frame === 0) frame = requestAnimationFrame(draw);
    },
    commit,
  };

  function draw(): void {
    frame = 0;
    const result = trial?.id === draft.setup.mission ? trial.result : null;
    picture.draw(draft.site, state.camera);
    handles.replaceChildren(...drawHandles({ ...state, setup: draft.setup, trial: result }));
  }

  function commit(keepControls = false): void {
    draft.save();
    if (!objectsOn(draft.setup).some((object) => isSameObject(object, state.selected)))
      state.selected = null;
    if (state.selected) drawer = null;
    undo.setAttribute('aria-disabled', String(!draft.canUndo()));
    redo.setAttribute('aria-disabled', String(!draft.canRedo()));
    if (ROCK_TOOLS.includes(state.tool)) rockTool = state.tool;
    for (const [tool, element] of tools)
      element.setAttribute('aria-pressed', String(toolOn(tool) === state.tool));
    for (const [name, element] of drawers)
      element.setAttribute('aria-expanded', String(name === drawer));
    setText(
      hint,
      drawer || state.selected ? '' : words.hints[isRockKind(state.tool) ? 'gate' : state.tool],
    );
    if (!keepControls) showControls();
    revealSelected();
    if (trial?.id !== draft.setup.mission) scheduleTrial();
    state.redraw();
  }

  /** Rebuilds the controls, and keeps the keyboard focus at the same position among them. */
  function showControls(): void {
    const stops = (): HTMLElement[] => [
      ...controls.querySelectorAll<HTMLElement>('button, input, textarea, select'),
    ];
    const place = stops().findIndex((stop) => stop === document.activeElement);
    const offersRock = !state.selected && state.tool === rockTool;
    controls.dataset.shows = drawer ? 'drawer' : state.selected || offersRock ? 'thing' : 'list';
    const build = drawer ? DRAWERS[drawer] : offersRock ? rockChooser : inspector;
    controls.replaceChildren(...build(state));
    if (place >= 0) (stops()[place] ?? surface).focus();
  }

  /** Pans the view, so that the selected object's controls never hide it. */
  function revealSelected(): void {
    const at = handlesOn(draft.setup, state.camera).find((each) =>
      isSameObject(each, state.selected),
    )?.pixel;
    if (!at) return;
    const { left, top, right, bottom } = state.freeArea();
    const tray = controls.getBoundingClientRect();
    const isCovered =
      at.x > tray.left - CLEARANCE && at.y > tray.top - CLEARANCE && at.y < tray.bottom + CLEARANCE;
    const isOffScreen = at.x < 0 || at.x > innerWidth || at.y < 0 || at.y > innerHeight;
    const clear = {
      x: clamp(at.x, left + CLEARANCE, right - CLEARANCE),
      y: clamp(at.y, top, bottom),
    };
    if (isCovered || isOffScreen) state.camera = moved(state.camera, draft.setup, at, clear);
  }

  function scheduleTrial(): void {
    trial?.job.abort();
    const { setup } = draft;
    const next = { id: setup.mission, result: null as Trial | null, job: new AbortController() };
    trial = next;
    const { signal } = next.job;
    setText(verdict, workshop.trial.trying);
    verdict.classList.remove('safe');
    setTimeout(async () => {
      try {
        if (signal.aborted) return;
        next.result = await trySite(locale, setup, signal);
        setText(verdict, next.result.verdict);
        verdict.classList.toggle('safe', next.result.canBeDone);
        state.redraw();
      } catch (error) {
        if (!signal.aborted) throw error;
      }
    }, TRIAL_DEBOUNCE_MS);
  }

  function fit(): void {
    state.camera = fitted(draft.setup, state.freeArea());
    state.cursor = middleOf(state.freeArea());
    state.redraw();
  }

  function zoom(by: number): void {
    const middle = middleOf(state.freeArea());
    state.camera = moved(state.camera, draft.setup, middle, middle, by);
    state.redraw();
  }

  function undoOrRedo(way: 'undo' | 'redo'): void {
    finishGesture();
    draft[way]();
    commit();
  }

  function choose(tool: Tool, opened: Drawer | null = null): void {
    finishGesture();
    state.tool = tool;
    state.selected = null;
    drawer = opened;
    commit();
  }

  function toolOn(toolButton: Tool): Tool {
    return toolButton === 'boulders' ? rockTool : toolButton;
  }

  /** The key of the rocks' tool steps through their kinds. */
  function toolAfterKey(toolButton: Tool): Tool {
    const tool = toolOn(toolButton);
    if (tool !== rockTool || tool !== state.tool || state.selected) return tool;
    return ROCK_TOOLS[ROCK_TOOLS.indexOf(tool) + 1] ?? 'boulders';
  }

  function selectTool(tool: Tool): void {
    choose(tool);
    surface.focus();
  }

  function fly(): void {
    finishGesture();
    draft.save(true);
    router.go(`${siteAddress(draft.site)}?from=editor`, comeBack);
  }

  /** Gives up an unfinished test flight, or the next one would have to ask about it. */
  function comeBack(): Page {
    const { mission } = draft.setup;
    const token = flightIn(game.progress.read(), slotOf({ mission, run: null }));
    if (token?.mission === mission)
      game.progress.apply({ type: 'flight-given-up', token, fuelLeft: 0 });
    return editorPage(game, draft);
  }

  function leaveEditor(): void {
    if (router.cameFrom() === 'workshop') router.back();
    else router.go('#/workshop');
  }

  function onKey(event: KeyboardEvent): void {
    if (event.target instanceof Element && event.target.matches('[type=text], textarea')) return;
    const key = shortcutOf(event);
    const isCommand = event.ctrlKey || event.metaKey;
    const tool = TOOLS[Number(key) - 1];
    if (isCommand && (key === 'z' || key === 'y'))
      undoOrRedo(key === 'y' || event.shiftKey ? 'redo' : 'undo');
    else if (isCommand || event.altKey || event.target instanceof HTMLSelectElement) return;
    else if (tool) {
      selectTool(toolAfterKey(tool));
      if (isRockKind(state.tool)) game.screens.announce(words.rocks[state.tool]);
    } else if (key === '+' || key === '=') zoom(ZOOM_STEP);
    else if (key === '-') zoom(1 / ZOOM_STEP);
    else if (key === '0') fit();
    else if (key === 'f') fly();
    else return;
    event.preventDefault();
  }

  /** Rotating a phone fits the site again. Its keyboard changes only the height, so it does not. */
  let lastWidth = innerWidth;
  function onResize(): void {
    finishGesture();
    if (innerWidth !== lastWidth) fit();
    lastWidth = innerWidth;
    state.redraw();
  }

  const undo = iconButton(ICONS.undo, workshop.undo, () => undoOrRedo('undo'));
  const redo = iconButton(ICONS.redo, words.redo, () => undoOrRedo('redo'));
  const drawerButton = (name: Drawer, path: string): [Drawer, HTMLElement] => [
    name,
    iconButton(path, words[name], () => choose(state.tool, drawer === name ? null : name)),
  ];
  const drawers = new Map([
    drawerButton('details', ICONS.sliders),
    drawerButton('share', ICONS.share),
  ]);
  const tools = new Map(
    TOOLS.map((tool) => [
      tool,
      button(h('span', '', icon(ICONS[tool]), words.tools[tool]), () => choose(toolOn(tool))),
    ]),
  );
  const screen = panel(
    'editor',
    'editor',
    words.title,
    h(
      'div',
      'bar',
      iconButton(ICONS.back, locale.text.back, leaveEditor),
      undo,
      redo,
      ...drawers.values(),
      button(workshop.fly, fly, 'primary'),
    ),
    h('div', 'status', verdict, hint, h('p', { id: 'editor-keys', class: 'dim keys' }, words.keys)),
    h('div', { class: 'kit', role: 'group', 'aria-label': words.toolbar }, ...tools.values()),
    surface,
    controls,
    freeArea,
    h(
      'div',
      'zoom',
      iconButton(ICONS.add, words.zoomIn, () => zoom(ZOOM_STEP)),
      iconButton(ICONS.zoomOut, words.zoomOut, () => zoom(1 / ZOOM_STEP)),
      iconButton(ICONS.fit, words.fit, fit),
    ),
  );
  screen.querySelector('h1')?.classList.add('unseen');
  const finishGesture = listenToPointers(surface, state);
  listenToKeys(surface, state);
  surface.addEventListener('pointerdown', () => (drawer = null));
  const listening = new AbortController();
  document.addEventListener('keydown', onKey, { signal: listening.signal });
  addEventListener('resize', onResize, { signal: listening.signal });

  game.stage.stop();
  game.screens.show(screen, () =>
    drawer || state.selected ? selectTool(state.tool) : leaveEditor(),
  );
  commit();
  if (draft.camera) state.cursor = middleOf(state.freeArea());
  else fit();

  return {
    hasOwnScene: true,
    interrupt: finishGesture,
    leave() {
      finishGesture();
      draft.camera = state.camera;
      listening.abort();
      trial?.job.abort();
      cancelAnimationFrame(frame);
    },
  };
}
