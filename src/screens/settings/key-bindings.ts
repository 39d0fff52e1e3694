// Rebinding keys: choose a control, then press its new key.

import type { Game } from '../../game/game.ts';
import { DEFAULT_KEYS } from '../../storage/settings.ts';
import { button, h } from '../../ui/dom.ts';
import { keyName } from '../../ui/key-names.ts';

type Keys = typeof DEFAULT_KEYS;
type Binding = keyof Keys;

const BINDINGS = Object.keys(DEFAULT_KEYS) as Binding[];
/** The menus' own keys and the modifier keys cannot be bound. */
const RESERVED = /^(Escape|Tab|Enter|(Meta|Control|Alt).*|)$/;

export function keyBindings({ locale, settings, screens }: Game): HTMLElement {
  const words = locale.text.settings;
  const save = (keys: Keys): void => settings.change({ keys });
  const clash = h('p', { class: 'unsafe', role: 'alert' });
  let listening: Binding | null = null;
  /** Whether the last key went to the menu, and not to a binding. */
  let wasIdle = true;

  const rows = BINDINGS.map((binding) => {
    const keys = h('span');
    const row = button(h('b', '', words.keys[binding]), () => listen(binding), 'item');
    row.append(' ', keys);
    row.addEventListener('blur', () => listen(null));
    row.addEventListener('keydown', onKey);
    // Space would click the button again as it came up.
    row.addEventListener('keyup', (event) => {
      if (event.code === 'Space' && !wasIdle) event.preventDefault();
    });
    return { binding, row, keys };
  });

  function listen(binding: Binding | null): void {
    listening = binding;
    for (const { binding: each, keys, row } of rows) {
      keys.textContent =
        each === binding
          ? words.pressKey
          : settings.current.keys[each].map(keyName).join(' ') || words.noKey;
      // Safari does not focus a button that is clicked.
      if (each === binding) row.focus();
    }
    screens.announce(binding ? words.pressKey : '');
  }

  function onKey(event: KeyboardEvent): void {
    wasIdle = listening === null;
    if (!listening || event.code === 'Tab' || event.repeat) return;
    event.preventDefault();
    if (!RESERVED.test(event.code)) bind(listening, event.code);
    listen(null);
  }

  function bind(binding: Binding, code: string): void {
    const { keys } = settings.current;
    const loser = BINDINGS.find((other) => other !== binding && keys[other].includes(code));
    save(rebound(keys, binding, code));
    clash.textContent = loser ? words.clash(keyName(code), words.keys[loser]) : '';
    rows.find((each) => each.binding === binding)?.row.after(clash);
  }

  function reset(): void {
    save(DEFAULT_KEYS);
    clash.remove();
    listen(null);
  }

  listen(null);
  return h('div', 'checklist', ...rows.map(({ row }) => row), button(words.resetKeys, reset));
}

/** A key does one thing, so it is taken from whatever had it. */
function rebound(keys: Keys, binding: Binding, code: string): Keys {
  const next = { ...keys };
  for (const other of BINDINGS) next[other] = keys[other].filter((each) => each !== code);
  next[binding] = [code, ...keys[binding].filter((each) => RESERVED.test(each))];
  return next;
}
