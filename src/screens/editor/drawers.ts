// The editor's two drawers: how the site is flown, and what it is called and how it is sent.

import { roundTo } from '../../sim/maths.ts';
import type { Setup } from '../../sim/setup.ts';
import { LOOKS } from '../../sites/label.ts';
import { MAX_BRIEFING, MAX_TITLE, type PlayerSite } from '../../sites/site.ts';
import { h } from '../../ui/dom.ts';
import { choice, field, toggle } from '../../ui/forms.ts';
import { sendingRow } from '../workshop/sending.ts';
import type { Bench } from './bench.ts';
import { dial } from './dial.ts';
import { craftOf, withCraft, type Craft } from './presets.ts';

export function rulesDrawer(bench: Bench): HTMLElement[] {
  const { game, draft } = bench;
  const { text, format } = game.locale;
  const words = text.workshop.editor;
  const { setup, look } = draft.site;
  const change = (changes: Partial<PlayerSite>): void => (draft.change(changes), bench.settle());
  const gravity = setup.params.gravity || 1;
  const crafts = Object.entries(words.crafts) as [Craft, string][];
  const looks = LOOKS.map((each): [typeof each, string] => [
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
    dial(bench, {
      label: words.fuel,
      value: setup.start.fuel,
      range: [5, 100, 1],
      inWords: format.percent,
      change: (now, fuel) => ({ ...now, start: { ...now.start, fuel } }),
    }),
    dial(bench, {
      label: words.deadline,
      value: setup.deadline ?? 0,
      range: [0, 180, 1],
      inWords: (seconds) => (seconds > 0 ? format.clock(seconds) : words.noDeadline),
      change: ({ deadline: _old, ...now }, deadline) => (deadline > 0 ? { ...now, deadline } : now),
    }),
    dial(bench, {
      label: words.thrust,
      value: setup.params.enginePower / gravity,
      range: [1.1, 3, 0.1],
      inWords: (ratio) => words.timesWeight(format.number(ratio, 1)),
      change: (now, ratio) => ({
        ...now,
        params: { ...now.params, enginePower: roundTo(ratio * gravity, 100) },
      }),
    }),
    field(
      words.anyOrder,
      toggle(setup.anyOrder ?? false, (isOn) => change({ setup: inAnyOrder(draft.setup, isOn) })),
    ),
  ];
}

export function shareDrawer(bench: Bench): HTMLElement[] {
  const { game, draft } = bench;
  const words = game.locale.text.workshop.editor;
  function textBox(name: 'title' | 'briefing', label: string, maxlength: number): HTMLElement {
    const shared = { maxlength, dir: 'auto', autocomplete: 'off' };
    const input =
      name === 'title' ? h('input', { ...shared, type: 'text' }) : h('textarea', shared);
    input.value = draft.site[name];
    input.addEventListener('input', () => {
      draft.change({ [name]: input.value }, input);
      bench.settle(true);
    });
    return h('label', 'copy-box', label, input);
  }
  return [
    textBox('title', words.name, MAX_TITLE),
    textBox('briefing', words.briefing, MAX_BRIEFING),
    sendingRow(game, () => draft.site),
  ];
}

function inAnyOrder({ anyOrder: _old, ...setup }: Setup, anyOrder: boolean): Setup {
  return anyOrder ? { ...setup, anyOrder } : setup;
}
