// The editor's control panels: the inspector of the selected object, and the two drawers.

import type { Gate, Goal } from '../../sim/goals.ts';
import { roundTo } from '../../sim/maths.ts';
import { REGIONS } from '../../sim/regions.ts';
import { startsAtRest, type Setup } from '../../sim/setup.ts';
import {
  addGoal,
  changeGoal,
  remove,
  reorder,
  resize,
  setDelivery,
  widestPad,
  withDepots,
  type Refusal,
} from '../../sites/edits.ts';
import { isSameObject, objectsOn, type SiteObject } from '../../sites/objects.ts';
import { flipRock } from '../../sites/rock-edits.ts';
import { MAX_BRIEFING, MAX_TITLE, type PlayerSite } from '../../sites/site.ts';
import { h, type Child } from '../../ui/dom.ts';
import { choice, field, toggle } from '../../ui/forms.ts';
import { iconButton } from '../../ui/icons.ts';
import { ICONS } from '../workshop/icons.ts';
import { shareRow } from '../workshop/share-row.ts';
import { failureRows } from './failure-controls.ts';
import { apply, setupSlider, toggleButton } from './inputs.ts';
import { craftOf, withCraft, type Craft } from './presets.ts';
import { rockControls } from './rock-controls.ts';
import type { EditorState } from './state.ts';
import { editorWords } from './words.ts';

export function nameOf({ game, draft }: EditorState, { kind, index }: SiteObject): string {
  const names = editorWords(game).things;
  const goal = draft.setup.goals?.[index]?.kind ?? 'land';
  if (kind === 'goal') return `${index + 1}. ${goal === 'dock' ? '' : names[goal]}`;
  return kind === 'start' || kind === 'target' ? names[kind] : `${names[kind]} ${index + 1}`;
}

export function inspector(state: EditorState): HTMLElement[] {
  const { game, draft, selected } = state;
  const words = editorWords(game);
  const objects = objectsOn(draft.setup);
  const options = objects.map((object, place): [string, string] => [
    String(place),
    nameOf(state, object),
  ]);
  const list = choice(
    [['-1', words.nothing], ...options],
    String(objects.findIndex((object) => isSameObject(object, selected))),
    (place) => apply(state, draft.setup, objects[Number(place)] ?? null),
  );
  list.setAttribute('aria-label', words.chosen);
  if (!selected) return [h('div', 'heading', list)];

  const shift = (name: 'earlier' | 'later', way: -1 | 1): HTMLElement => {
    const next = reorder(draft.setup, selected.index, way);
    const element = iconButton(ICONS[name], words[name], () => {
      if (next) apply(state, next, { kind: 'goal', index: selected.index + way });
    });
    element.setAttribute('aria-disabled', String(!next));
    return element;
  };
  const isFixed = selected.kind === 'start' || selected.kind === 'target';
  return [
    h(
      'div',
      'heading',
      list,
      ...(selected.kind === 'goal' ? [shift('earlier', -1), shift('later', 1)] : []),
      selected.kind === 'rock' &&
        iconButton(ICONS.flip, words.flip, () =>
          apply(state, flipRock(draft.setup, selected.index)),
        ),
      !isFixed &&
        iconButton(ICONS.remove, words.remove, () =>
          apply(state, remove(draft.setup, selected), null),
        ),
    ),
    h('div', 'values', ...controlsOf(state, selected)),
  ];
}

function controlsOf(state: EditorState, object: SiteObject): Child[] {
  const { setup } = state.draft;
  const { format } = state.game.locale;
  const words = editorWords(state.game);
  const { kind, index } = object;
  const pad = setup.terrain.pads[index];
  const hazard = setup.terrain.hazards[index];
  const goal = setup.goals?.[index];
  const width = (value: number, range: [number, number, number]): HTMLElement =>
    setupSlider(state, {
      label: words.width,
      value,
      range,
      inWords: format.length,
      change: (now, next) => resize(now, object, next),
    });

  if (kind === 'start') return startControls(state);
  if (kind === 'rock') return rockControls(state, index);
  if (kind === 'goal' && goal) return goalControls(state, goal, index);
  if (kind === 'boulders' && hazard) return [width(hazard.to - hazard.from, [6, 120, 2])];
  if (kind !== 'pad' || !pad) return [h('p', 'dim', words.noPad)];

  const { goals = [], depots = [] } = setup;
  const stop = goals.findIndex((each) => each.kind === 'land' && each.pad === index);
  const others = depots.filter((each) => each !== index);
  const isDepot = others.length < depots.length;
  function withStop(now: Setup): Setup | Refusal {
    const added = addGoal(now, { kind: 'land', pad: index });
    return typeof added === 'string' ? added : added.setup;
  }
  return [
    width(pad.width, [11, Math.min(50, widestPad(setup, index)), 1]),
    toggleButton(state, words.stop, stop >= 0, (now) =>
      stop < 0 ? withStop(now) : remove(now, { kind: 'goal', index: stop }),
    ),
    toggleButton(state, words.refuels, isDepot, (now) =>
      withDepots(now, isDepot ? others : [...others, index]),
    ),
  ];
}

function startControls(state: EditorState): Child[] {
  const { setup } = state.draft;
  const words = editorWords(state.game);
  const inWords = (speed: number): string => state.game.locale.format.speed(speed);
  if (startsAtRest(setup)) return [h('p', 'dim', words.atRest)];
  return [
    setupSlider(state, {
      label: words.drift,
      value: setup.start.vx,
      range: [-20, 20, 0.5],
      inWords,
      change: (now, vx) => ({ ...now, start: { ...now.start, vx } }),
    }),
    setupSlider(state, {
      label: words.sink,
      value: 0 - setup.start.vy,
      range: [-5, 20, 0.5],
      inWords,
      change: (now, sink) => ({ ...now, start: { ...now.start, vy: 0 - sink } }),
    }),
    h('p', 'dim', words.inAir),
  ];
}

function gateControls(state: EditorState, first: Gate, index: number): Child[] {
  const { format } = state.game.locale;
  const words = editorWords(state.game);
  // The other slider may have changed the gate since these were made.
  const changing =
    (change: (gate: Gate, value: number) => Gate) =>
    (now: Setup, value: number): Setup => {
      const gate = now.goals?.[index];
      return gate?.kind === 'gate' ? changeGoal(now, index, change(gate, value)) : now;
    };
  return [
    setupSlider(state, {
      label: words.size,
      value: first.size,
      range: [6, 40, 1],
      inWords: format.length,
      change: changing((gate, size) => ({
        ...gate,
        size,
        altitude: Math.max(gate.altitude, size / 2),
      })),
    }),
    setupSlider(state, {
      label: words.pace,
      value: first.speed ?? 0,
      range: [0, 25, 1],
      inWords: (speed) => (speed > 0 ? format.speed(speed) : words.none),
      change: changing(({ speed: _old, ...gate }, speed) =>
        speed > 0 ? { ...gate, speed } : gate,
      ),
    }),
  ];
}

function goalControls(state: EditorState, goal: Goal, index: number): Child[] {
  const { format } = state.game.locale;
  const words = editorWords(state.game);
  if (goal.kind === 'gate') return gateControls(state, goal, index);
  if (goal.kind !== 'load') return [h('p', 'dim', words.onPad)];
  const isDelivered =
    state.draft.setup.goals?.some((each) => each.kind === 'unload' && each.load === index) ?? false;
  return [
    setupSlider(state, {
      label: words.mass,
      value: goal.mass,
      range: [0, 1, 0.05],
      inWords: (mass) => `+${format.percent(100 * mass)}`,
      change: (now, mass) => changeGoal(now, index, { ...goal, mass }),
    }),
    toggleButton(state, words.deliver, isDelivered, (now) => setDelivery(now, index, !isDelivered)),
  ];
}

export function rulesDrawer(state: EditorState): HTMLElement[] {
  const { game, draft } = state;
  const { text, format } = game.locale;
  const words = editorWords(game);
  const { setup, look } = draft.site;
  function change(changes: Partial<PlayerSite>): void {
    draft.change(changes);
    state.commit();
  }
  const gravity = setup.params.gravity || 1;
  const crafts = Object.entries(words.crafts) as [Craft, string][];
  const looks = REGIONS.map((each): [typeof each, string] => [
    each,
    each === 'classic' ? words.plainLook : text.sites[each].name,
  ]);
  return [
    field(
      words.craft,
      choice(crafts, craftOf(setup), (craft) => change({ setup: withCraft(draft.setup, craft) })),
    ),
    field(
      words.look,
      choice(looks, look, (next) => change({ look: next })),
    ),
    field(
      words.anyOrder,
      toggle(setup.anyOrder ?? false, (isOn) => change({ setup: inAnyOrder(draft.setup, isOn) })),
    ),
    ...failureRows(state, (index) => nameOf(state, { kind: 'goal', index })),
    setupSlider(state, {
      label: words.fuel,
      value: setup.start.fuel,
      range: [5, 100, 1],
      inWords: format.percent,
      change: (now, fuel) => ({ ...now, start: { ...now.start, fuel } }),
    }),
    setupSlider(state, {
      label: words.deadline,
      value: setup.deadline ?? 0,
      range: [0, Math.max(180, 60 * (setup.goals?.length ?? 0)), 1],
      inWords: (seconds) => (seconds > 0 ? format.clock(seconds) : words.none),
      change: ({ deadline: _old, ...now }, deadline) => (deadline > 0 ? { ...now, deadline } : now),
    }),
    setupSlider(state, {
      label: words.thrust,
      value: setup.params.enginePower / gravity,
      range: [1.1, 3, 0.1],
      inWords: (ratio) => words.timesWeight(format.number(ratio, 1)),
      change: (now, ratio) => ({
        ...now,
        params: { ...now.params, enginePower: roundTo(ratio * gravity, 100) },
      }),
    }),
  ];
}

export function shareDrawer(state: EditorState): HTMLElement[] {
  const { game, draft } = state;
  const words = editorWords(game);
  function textBox(name: 'title' | 'briefing', label: string, maxlength: number): HTMLElement {
    const shared = { maxlength, dir: 'auto', autocomplete: 'off' };
    const input =
      name === 'title' ? h('input', { ...shared, type: 'text' }) : h('textarea', shared);
    input.value = draft.site[name];
    input.addEventListener('input', () => {
      draft.change({ [name]: input.value }, input);
      state.commit(true);
    });
    return h('label', 'copy-box', label, input);
  }
  return [
    textBox('title', words.name, MAX_TITLE),
    textBox('briefing', words.briefing, MAX_BRIEFING),
    shareRow(game, () => draft.site),
  ];
}

function inAnyOrder({ anyOrder: _old, ...setup }: Setup, anyOrder: boolean): Setup {
  return anyOrder ? { ...setup, anyOrder } : setup;
}
