// The controls of the thing that is chosen, and a list to choose any thing from.

import type { Goal } from '../../sim/goals.ts';
import { startsAtRest, type Setup } from '../../sim/setup.ts';
import {
  addGoal,
  changeGoal,
  remove,
  reorder,
  resize,
  setDelivery,
  withDepots,
  withLastStop,
} from '../../sites/edits.ts';
import { isSameThing, thingsOn, type Thing } from '../../sites/things.ts';
import { button, h, type Child } from '../../ui/dom.ts';
import { choice } from '../../ui/forms.ts';
import { iconButton } from '../workshop/icons.ts';
import type { Bench } from './bench.ts';
import { dial } from './dial.ts';

export function nameOf({ game, draft }: Bench, { kind, index }: Thing): string {
  const names = game.locale.text.workshop.editor.things;
  const goal = draft.setup.goals?.[index]?.kind ?? 'land';
  if (kind === 'goal') return `${index + 1}. ${goal === 'dock' ? '' : names[goal]}`;
  return kind === 'pad' || kind === 'boulders' ? `${names[kind]} ${index + 1}` : names[kind];
}

export function inspector(bench: Bench): HTMLElement[] {
  const { game, draft, chosen } = bench;
  const words = game.locale.text.workshop.editor;
  const things = thingsOn(draft.setup);
  const options = things.map((thing, place): [string, string] => [
    String(place),
    nameOf(bench, thing),
  ]);
  const list = choice(
    [['-1', words.nothing], ...options],
    String(things.findIndex((thing) => isSameThing(thing, chosen))),
    (place) => apply(bench, draft.setup, things[Number(place)] ?? null),
  );
  list.setAttribute('aria-label', words.chosen);
  if (!chosen) return [h('div', 'heading', list)];

  const shift = (name: 'earlier' | 'later', way: -1 | 1): HTMLElement => {
    const next = reorder(draft.setup, chosen.index, way);
    const element = iconButton(
      name,
      words[name],
      () => next && apply(bench, next, { kind: 'goal', index: chosen.index + way }),
    );
    element.setAttribute('aria-disabled', String(!next));
    return element;
  };
  const isFixed = chosen.kind === 'start' || chosen.kind === 'target';
  return [
    h(
      'div',
      'heading',
      list,
      ...(chosen.kind === 'goal' ? [shift('earlier', -1), shift('later', 1)] : []),
      !isFixed &&
        iconButton('remove', words.remove, () => apply(bench, remove(draft.setup, chosen), null)),
    ),
    h('div', 'values', ...controlsOf(bench, chosen)),
  ];
}

function apply(bench: Bench, setup: Setup, chosen = bench.chosen): void {
  bench.draft.change({ setup });
  bench.chosen = chosen;
  bench.settle();
}

function latch(
  bench: Bench,
  label: string,
  isOn: boolean,
  change: (setup: Setup) => Setup,
): HTMLElement {
  const element = button(label, () => apply(bench, change(bench.draft.setup)));
  element.setAttribute('aria-pressed', String(isOn));
  return element;
}

function controlsOf(bench: Bench, thing: Thing): Child[] {
  const { setup } = bench.draft;
  const { format } = bench.game.locale;
  const words = bench.game.locale.text.workshop.editor;
  const { kind, index } = thing;
  const [pad, field, goal] = [
    setup.terrain.pads[index],
    setup.terrain.hazards[index],
    setup.goals?.[index],
  ];
  const width = (value: number, range: [number, number, number]): HTMLElement =>
    dial(bench, {
      label: words.width,
      value,
      range,
      inWords: format.length,
      change: (now, next) => resize(now, thing, next),
    });

  if (kind === 'start') return startControls(bench);
  if (kind === 'goal' && goal) return goalControls(bench, goal, index);
  if (kind === 'boulders' && field) return [width(field.to - field.from, [6, 120, 2])];
  if (kind !== 'pad' || !pad) return [h('p', 'dim', words.noPad)];

  const { goals = [], depots = [] } = setup;
  const stop = goals.findIndex((each) => each.kind === 'land' && each.pad === index);
  const others = depots.filter((each) => each !== index);
  const isDepot = others.length < depots.length;
  const withStop = (now: Setup): Setup => addGoal(now, { kind: 'land', pad: index })?.setup ?? now;
  return [
    width(pad.width, [11, 50, 1]),
    latch(bench, words.stop, stop >= 0, (now) =>
      stop < 0 ? withStop(now) : remove(now, { kind: 'goal', index: stop }),
    ),
    latch(bench, words.refuels, isDepot, (now) =>
      withDepots(isDepot ? now : withLastStop(now), isDepot ? others : [...others, index]),
    ),
  ];
}

function startControls(bench: Bench): Child[] {
  const { setup } = bench.draft;
  const words = bench.game.locale.text.workshop.editor;
  const inWords = (speed: number): string => bench.game.locale.format.speed(speed);
  if (startsAtRest(setup)) return [h('p', 'dim', words.atRest)];
  return [
    dial(bench, {
      label: words.drift,
      value: setup.start.vx,
      range: [-20, 20, 0.5],
      inWords,
      change: (now, vx) => ({ ...now, start: { ...now.start, vx } }),
    }),
    dial(bench, {
      label: words.sink,
      value: 0 - setup.start.vy,
      range: [-5, 20, 0.5],
      inWords,
      change: (now, sink) => ({ ...now, start: { ...now.start, vy: 0 - sink } }),
    }),
    h('p', 'dim', words.inAir),
  ];
}

function goalControls(bench: Bench, goal: Goal, index: number): Child[] {
  const { format } = bench.game.locale;
  const words = bench.game.locale.text.workshop.editor;
  if (goal.kind === 'gate') {
    const change = (now: Setup, size: number): Setup =>
      changeGoal(now, index, { ...goal, size, altitude: Math.max(goal.altitude, size / 2) });
    return [
      dial(bench, {
        label: words.size,
        value: goal.size,
        range: [6, 40, 1],
        inWords: format.length,
        change,
      }),
    ];
  }
  if (goal.kind !== 'load') return [h('p', 'dim', words.onPad)];
  const isDelivered =
    bench.draft.setup.goals?.some((each) => each.kind === 'unload' && each.load === index) ?? false;
  return [
    dial(bench, {
      label: words.mass,
      value: goal.mass,
      range: [0, 1, 0.05],
      inWords: (mass) => `+${format.percent(100 * mass)}`,
      change: (now, mass) => changeGoal(now, index, { ...goal, mass }),
    }),
    latch(bench, words.deliver, isDelivered, (now) => setDelivery(now, index, !isDelivered)),
  ];
}
