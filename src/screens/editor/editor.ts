// The editor's page: the site across the whole screen, with a bar above it and the tools below.

import '../../ui/styles/full-page.css';
import '../workshop/workshop.css';
import './editor.css';
import type { Game } from '../../game/game.ts';
import type { Page } from '../../navigation/router.ts';
import { flightIn, slotOf } from '../../progress/progress.ts';
import { clamp } from '../../sim/maths.ts';
import { siteAddress } from '../../sites/link.ts';
import { isSameThing, thingsOn } from '../../sites/things.ts';
import { button, h, setText } from '../../ui/dom.ts';
import { panel } from '../../ui/screens.ts';
import { svg } from '../../ui/svg.ts';
import { icon, iconButton } from '../workshop/icons.ts';
import { trySite, type Trial } from '../workshop/trial.ts';
import type { Bench, Tool } from './bench.ts';
import { fitted, middleOf, moved } from './camera.ts';
import type { Draft } from './draft.ts';
import { rulesDrawer, shareDrawer } from './drawers.ts';
import { drawHandles, handlesOn } from './handles.ts';
import { inspector } from './inspector.ts';
import { listenToKeys } from './keys.ts';
import { pictureFor } from './picture.ts';
import { listenToPointers } from './pointers.ts';

const TOOLS: Tool[] = ['move', 'ground', 'pad', 'boulders', 'gate', 'load'];
const DRAWERS = { details: rulesDrawer, share: shareDrawer };
const ZOOM_STEP = 1.5;
/** Pixels kept between the chosen thing and its controls. */
const ELBOW_ROOM = 20;
/** A slider or a held key changes the site all the time, so the autopilot waits for a pause. */
const TRIAL_AFTER_MS = 250;

type Drawer = keyof typeof DRAWERS;

export function editorPage(game: Game, draft: Draft): Page {
  const { locale, router } = game;
  const all = locale.text.workshop;
  const words = all.editor;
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
  const [room, controls, hint] = [h('div', 'room'), h('div', 'tray'), h('p', 'tip')];
  const verdict = h('p', { class: 'verdict', role: 'status' });
  let drawer: Drawer | null = null;
  let trial: { id: string; result: Trial | null; job: AbortController } | null = null;
  let frame = 0;

  const bench: Bench = {
    game,
    draft,
    camera: draft.camera ?? { x: 0, y: 0, scale: 1 },
    tool: 'move',
    chosen: null,
    cursor: { x: 0, y: 0 },
    room: () => room.getBoundingClientRect(),
    redraw: () => void (frame ||= requestAnimationFrame(draw)),
    settle,
  };

  function draw(): void {
    frame = 0;
    const result = trial?.id === draft.setup.mission ? trial.result : null;
    picture.draw(draft.site, bench.camera);
    handles.replaceChildren(...drawHandles({ ...bench, setup: draft.setup, trial: result }));
  }

  function settle(keepControls = false): void {
    draft.save();
    if (!thingsOn(draft.setup).some((thing) => isSameThing(thing, bench.chosen)))
      bench.chosen = null;
    if (bench.chosen) drawer = null;
    undo.setAttribute('aria-disabled', String(!draft.canUndo()));
    redo.setAttribute('aria-disabled', String(!draft.canRedo()));
    for (const [tool, element] of tools)
      element.setAttribute('aria-pressed', String(tool === bench.tool));
    for (const [name, element] of drawers)
      element.setAttribute('aria-expanded', String(name === drawer));
    setText(hint, drawer || bench.chosen ? '' : words.hints[bench.tool]);
    if (!keepControls) showControls();
    uncoverChosen();
    if (trial?.id !== draft.setup.mission) tryLater();
    bench.redraw();
  }

  /** The focus keeps its place among the controls as they are made afresh. */
  function showControls(): void {
    const stops = (): HTMLElement[] => [
      ...controls.querySelectorAll<HTMLElement>('button, input, textarea, select'),
    ];
    const place = stops().findIndex((stop) => stop === document.activeElement);
    controls.dataset.shows = drawer ? 'drawer' : bench.chosen ? 'thing' : 'list';
    controls.replaceChildren(...(drawer ? DRAWERS[drawer](bench) : inspector(bench)));
    if (place >= 0) (stops()[place] ?? surface).focus();
  }

  /** The view slides up or aside, so that a thing's own controls never hide it. */
  function uncoverChosen(): void {
    const at = handlesOn(draft.setup, bench.camera).find((each) =>
      isSameThing(each, bench.chosen),
    )?.pixel;
    if (!at) return;
    const { left, top, right, bottom } = bench.room();
    const tray = controls.getBoundingClientRect();
    const isCovered =
      at.x > tray.left - ELBOW_ROOM &&
      at.y > tray.top - ELBOW_ROOM &&
      at.y < tray.bottom + ELBOW_ROOM;
    const isOffScreen = at.x < 0 || at.x > innerWidth || at.y < 0 || at.y > innerHeight;
    const clear = {
      x: clamp(at.x, left + ELBOW_ROOM, right - ELBOW_ROOM),
      y: clamp(at.y, top, bottom),
    };
    if (isCovered || isOffScreen) bench.camera = moved(bench.camera, draft.setup, at, clear);
  }

  function tryLater(): void {
    trial?.job.abort();
    const { setup } = draft;
    const next = (trial = {
      id: setup.mission,
      result: null as Trial | null,
      job: new AbortController(),
    });
    const { signal } = next.job;
    setText(verdict, all.trial.trying);
    verdict.classList.remove('safe');
    setTimeout(async () => {
      try {
        if (signal.aborted) return;
        next.result = await trySite(locale, setup, signal);
        setText(verdict, next.result.verdict);
        verdict.classList.toggle('safe', next.result.canBeDone);
        bench.redraw();
      } catch (error) {
        if (!signal.aborted) throw error;
      }
    }, TRIAL_AFTER_MS);
  }

  function fit(): void {
    bench.camera = fitted(draft.setup, bench.room());
    bench.cursor = middleOf(bench.room());
    bench.redraw();
  }

  function zoom(by: number): void {
    const middle = middleOf(bench.room());
    bench.camera = moved(bench.camera, draft.setup, middle, middle, by);
    bench.redraw();
  }

  function travel(way: 'undo' | 'redo'): void {
    finishGesture();
    draft[way]();
    settle();
  }

  function choose(tool: Tool, opened: Drawer | null = null): void {
    finishGesture();
    [bench.tool, bench.chosen, drawer] = [tool, null, opened];
    settle();
  }

  function takeUp(tool: Tool): void {
    choose(tool);
    surface.focus();
  }

  function fly(): void {
    finishGesture();
    draft.save(true);
    router.go(`${siteAddress(draft.site)}?from=editor`, comeBack);
  }

  /** A test flight that was left in the air is over, or the next would have to ask about it. */
  function comeBack(): Page {
    const { mission } = draft.setup;
    const claim = flightIn(game.progress.read(), slotOf({ mission, run: null }));
    if (claim?.mission === mission)
      game.progress.apply({ type: 'flight-given-up', claim, fuelLeft: 0 });
    return editorPage(game, draft);
  }

  function leaveEditor(): void {
    if (router.cameFrom() === 'workshop') router.back();
    else router.go('#/workshop');
  }

  function onKey(event: KeyboardEvent): void {
    if (event.target instanceof Element && event.target.matches('[type=text], textarea')) return;
    const key = event.key.toLowerCase();
    const isCommand = event.ctrlKey || event.metaKey;
    const tool = TOOLS[Number(key) - 1];
    if (isCommand && (key === 'z' || key === 'y'))
      travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
    else if (isCommand || event.altKey || event.target instanceof HTMLSelectElement) return;
    else if (tool) takeUp(tool);
    else if (key === '+' || key === '=') zoom(ZOOM_STEP);
    else if (key === '-') zoom(1 / ZOOM_STEP);
    else if (key === '0') fit();
    else if (key === 'f') fly();
    else return;
    event.preventDefault();
  }

  /** A turned phone shows the whole site again. Its keyboard, which changes only the height, does not. */
  let lastWidth = innerWidth;
  function onResize(): void {
    finishGesture();
    if (lastWidth !== (lastWidth = innerWidth)) fit();
    bench.redraw();
  }

  const undo = iconButton('undo', words.undo, () => travel('undo'));
  const redo = iconButton('redo', words.redo, () => travel('redo'));
  const drawerButton = (name: Drawer, label: string): [Drawer, HTMLElement] => [
    name,
    iconButton(name, label, () => choose(bench.tool, drawer === name ? null : name)),
  ];
  const drawers = new Map([
    drawerButton('details', words.details),
    drawerButton('share', words.share),
  ]);
  const tools = new Map(
    TOOLS.map((tool) => [
      tool,
      button(h('span', '', icon(tool), words.tools[tool]), () => choose(tool)),
    ]),
  );
  const screen = panel(
    'editor',
    'editor',
    words.title,
    h(
      'div',
      'bar',
      iconButton('back', locale.text.back, leaveEditor),
      undo,
      redo,
      ...drawers.values(),
      button(all.fly, fly, 'primary'),
    ),
    h('div', 'status', verdict, hint, h('p', { id: 'editor-keys', class: 'dim keys' }, words.keys)),
    h('div', { class: 'kit', role: 'group', 'aria-label': words.toolbar }, ...tools.values()),
    surface,
    controls,
    room,
    h(
      'div',
      'zoom',
      iconButton('zoomIn', words.zoomIn, () => zoom(ZOOM_STEP)),
      iconButton('zoomOut', words.zoomOut, () => zoom(1 / ZOOM_STEP)),
      iconButton('fit', words.fit, fit),
    ),
  );
  screen.querySelector('h1')?.classList.add('unseen');
  const finishGesture = listenToPointers(surface, bench);
  listenToKeys(surface, bench);
  surface.addEventListener('pointerdown', () => (drawer = null));
  const listening = new AbortController();
  document.addEventListener('keydown', onKey, { signal: listening.signal });
  addEventListener('resize', onResize, { signal: listening.signal });

  game.stage.stop();
  game.screens.show(screen, () => (drawer || bench.chosen ? takeUp(bench.tool) : leaveEditor()));
  settle();
  if (draft.camera) bench.cursor = middleOf(bench.room());
  else fit();

  return {
    interrupt: finishGesture,
    leave() {
      finishGesture();
      draft.camera = bench.camera;
      listening.abort();
      trial?.job.abort();
      cancelAnimationFrame(frame);
    },
  };
}
