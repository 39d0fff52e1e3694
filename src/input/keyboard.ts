// The keyboard. Keys go by physical position, so WASD is the same shape on every layout.

import type { Action, Device, DeviceHost } from './input.ts';

const CONTROLS = ['left', 'right', 'thrust', 'level'] as const;
type Control = (typeof CONTROLS)[number];

/** The `KeyboardEvent.code`s of each control and action. */
export type KeyBindings = Record<Control | Action, string[]>;

export function createKeyboard(
  target: EventTarget,
  host: DeviceHost,
  bindings: () => KeyBindings,
): Device {
  const held = new Set<string>();
  const pressedSinceStep = new Set<string>();

  function meaningOf(code: string): keyof KeyBindings | undefined {
    const meanings = Object.keys(bindings()) as (keyof KeyBindings)[];
    return meanings.find((meaning) => bindings()[meaning].includes(code));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const meaning = meaningOf(event.code);
    // Shortcuts belong to the browser.
    if (!meaning || event.metaKey || event.ctrlKey || event.altKey) return;
    if (event.defaultPrevented) return;
    // Space that is still down from the flight would press the pause menu's button as it came up.
    if (host.isFlying() || (event.repeat && event.code === 'Space')) event.preventDefault();
    if (event.repeat) return;

    host.used('keyboard');
    if (!isControl(meaning)) {
      host.act(meaning);
    } else {
      // A key that goes down during a pause counts as soon as the flight goes on.
      held.add(event.code);
      if (host.isFlying()) pressedSinceStep.add(event.code);
    }
  }

  function onKeyUp(event: KeyboardEvent): void {
    // Firefox would click the focused button when Space comes up.
    if (held.delete(event.code) && host.isFlying()) event.preventDefault();
    // macOS sends no key-up for a key that is let go while Cmd is down.
    if (event.key === 'Meta') held.clear();
  }

  target.addEventListener('keydown', (event) => onKeyDown(event as KeyboardEvent));
  target.addEventListener('keyup', (event) => onKeyUp(event as KeyboardEvent));

  const isDown = (control: Control): boolean =>
    host.isFlying() &&
    bindings()[control].some((code) => held.has(code) || pressedSinceStep.has(code));

  return {
    read: () => ({
      left: isDown('left'),
      right: isDown('right'),
      level: isDown('level'),
      thrust: Number(isDown('thrust')),
    }),
    clearPresses: () => pressedSinceStep.clear(),
    release() {
      held.clear();
      pressedSinceStep.clear();
    },
  };
}

function isControl(meaning: Control | Action): meaning is Control {
  return CONTROLS.some((control) => control === meaning);
}
