// Plugs every device into the one Input, and keeps track of which one is in hand.

import type { Hud } from '../hud/hud.ts';
import { isBroad } from '../input/fingers.ts';
import { createGamepad } from '../input/gamepad.ts';
import {
  createInput,
  type Action,
  type DeviceHost,
  type DeviceKind,
  type Input,
} from '../input/input.ts';
import { createKeyboard } from '../input/keyboard.ts';
import { createMouse } from '../input/mouse.ts';
import { createStick, createThrottleZone } from '../input/touch.ts';
import type { Stage } from '../stage/stage.ts';
import type { SettingsStore } from '../storage/settings.ts';
import { setAttribute } from '../ui/dom.ts';
import type { MashGuard } from '../ui/mash-guard.ts';
import { moveInMenu } from '../ui/menu-moves.ts';
import type { Screens } from '../ui/screens.ts';

export interface Controls {
  input: Input;
  /** The device that was used last, whose controls the prompts name. */
  device: DeviceKind;
  /** Gives the controls to the flight, or back to the menus. What is held stays held. */
  setFlying(flying: boolean): void;
}

interface Parts {
  hud: Hud;
  settings: SettingsStore;
  screens: Screens;
  mashGuard: MashGuard;
  stage: Pick<Stage, 'wake'>;
}

export function createControls(
  { hud, settings, screens, mashGuard, stage }: Parts,
  act: (action: Action) => void,
): Controls {
  const touch = hud.controls;
  const input = createInput();
  let isFlying = false;

  const controls: Controls = {
    input,
    device: 'keyboard',
    setFlying: (flying) => void (isFlying = flying),
  };

  /** A waiting flight rests, and must start at the first touch of any control. */
  function wake(): void {
    if (isFlying) stage.wake();
  }
  for (const type of ['keydown', 'pointerdown', 'pointermove', 'wheel', 'click'])
    addEventListener(type, wake, { capture: true, passive: true });

  const host: DeviceHost = {
    act,
    isFlying: () => isFlying,
    used(kind) {
      controls.device = kind;
      wake();
      setAttribute(document.documentElement, 'data-device', kind);
    },
  };

  host.used(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');
  addEventListener('pointerdown', (event) => {
    if (event.pointerType !== 'mouse' && !isBroad(event)) host.used('touch');
  });
  input.add(createKeyboard(window, host, () => settings.current.keys));
  input.add(createMouse(touch.element, host));
  input.add(createStick(touch.stickZone, touch.stickRest, host));
  input.add(createThrottleZone(touch.throttleZone, touch, host));
  input.add(createGamepad(host, (move) => moveInMenu(screens, mashGuard, move)));

  // iOS answers a long press or a double tap with a loupe, whatever the styles say.
  for (const type of ['touchstart', 'contextmenu']) {
    touch.element.addEventListener(type, (event) => event.cancelable && event.preventDefault());
  }
  return controls;
}
