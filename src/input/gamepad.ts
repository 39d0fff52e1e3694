// Gamepads in the standard layout. They send no events, so they are polled while one is plugged in.

import { outsideDeadZone, type Action, type Device, type DeviceHost } from './input.ts';

export type MenuMove = 'up' | 'down' | 'left' | 'right' | 'choose' | 'back';

const BUTTON = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  leftBumper: 4,
  rightBumper: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

const ACTION_BUTTONS: [Action, number][] = [
  ['pause', BUTTON.start],
  ['retry', BUTTON.select],
  ['autopilot', BUTTON.y],
  ['warp', BUTTON.x],
  ['aimBack', BUTTON.leftBumper],
  ['aimOn', BUTTON.rightBumper],
];

/** Pedals, wheels and the like number their axes as they please, so they are not read at all. */
const OTHER_LAYOUTS = ['', 'xr-standard'];

const STICK_DEAD_ZONE = 0.2;
const TRIGGER_DEAD_ZONE = 0.05;
/** How far the stick must go to count as a press in a menu. */
const MENU_PUSH = 0.6;
const REPEAT_DELAY_MS = 400;
const REPEAT_EVERY_MS = 110;

export function createGamepad(host: DeviceHost, onMenu: (move: MenuMove) => void): Device {
  /** Auto-repeat: when each held control next counts as pressed again. */
  const nextPress = new Map<string, number>();
  let polling = false;
  /** After `release()`, thrust is ignored until the player has really let go of it. */
  let ignored = false;
  /** After A chooses Resume, it must be released before it fires the engine again. */
  let isChoosing = false;
  const { pressure, axis } = createPadReader();
  const isDown = (button: number): boolean => pressure(button) > 0.5;
  const isFullThrust = (): boolean => isDown(BUTTON.a) || isDown(BUTTON.up);

  function thrust(): number {
    const trigger = outsideDeadZone(pressure(BUTTON.rightTrigger), TRIGGER_DEAD_ZONE);
    return isFullThrust() && !isChoosing ? 1 : trigger;
  }

  function justPressed(name: string, down: boolean, repeats = false): boolean {
    const now = performance.now();
    const due = nextPress.get(name);
    if (!down) nextPress.delete(name);
    if (!down || (due !== undefined && (!repeats || now < due))) return false;
    nextPress.set(name, now + (due === undefined ? REPEAT_DELAY_MS : REPEAT_EVERY_MS));
    host.used('gamepad');
    return true;
  }

  function poll(): void {
    polling = pads().length > 0;
    if (!polling) return;
    requestAnimationFrame(poll);
    // Every button is read on every frame, so that it is seen at rest before its first press.
    Object.values(BUTTON).forEach(pressure);

    isChoosing = isFullThrust() && (isChoosing || !host.isFlying());
    if (thrust() === 0) ignored = false;
    justPressed('thrust', thrust() > 0);
    for (const [action, index] of ACTION_BUTTONS) {
      if (justPressed(action, isDown(index))) host.act(action);
    }
    for (const [move, down] of menuMoves(isDown, axis)) {
      const repeats = move !== 'choose' && move !== 'back';
      if (justPressed(move, down, repeats) && !host.isFlying()) onMenu(move);
    }
  }

  addEventListener('gamepadconnected', () => {
    if (!polling) poll();
  });
  poll();

  return {
    read: () =>
      !polling
        ? {}
        : {
            left: isDown(BUTTON.left),
            right: isDown(BUTTON.right),
            level: isDown(BUTTON.down) || isDown(BUTTON.leftTrigger),
            stick: axis(0) || undefined,
            thrust: ignored ? 0 : thrust(),
          },
    release: () => (ignored = true),
  };
}

function pads(): Gamepad[] {
  try {
    return navigator
      .getGamepads()
      .filter((pad): pad is Gamepad => pad !== null && !OTHER_LAYOUTS.includes(pad.mapping));
  } catch {
    // Plain HTTP, or a page that embeds the game, may allow no gamepads.
    return [];
  }
}

/** Reads all pads as one. An axis or a button counts only once it has been seen at rest. */
function createPadReader(): Record<'pressure' | 'axis', (index: number) => number> {
  const seenAtRest = new Set<string>();
  function strongest(name: string, read: (pad: Gamepad) => number): number {
    const values = pads().map((pad) => {
      const control = `${pad.index} ${pad.id} ${name}`;
      const value = read(pad);
      if (Math.abs(value) <= TRIGGER_DEAD_ZONE) seenAtRest.add(control);
      return seenAtRest.has(control) ? value : 0;
    });
    return values.reduce((most, value) => (Math.abs(value) > Math.abs(most) ? value : most), 0);
  }
  return {
    pressure: (index) => strongest(`button ${index}`, (pad) => pad.buttons[index]?.value ?? 0),
    axis: (index) =>
      strongest(`axis ${index}`, (pad) => outsideDeadZone(pad.axes[index] ?? 0, STICK_DEAD_ZONE)),
  };
}

function menuMoves(
  isDown: (button: number) => boolean,
  axis: (index: number) => number,
): [MenuMove, boolean][] {
  return [
    ['up', isDown(BUTTON.up) || axis(1) < -MENU_PUSH],
    ['down', isDown(BUTTON.down) || axis(1) > MENU_PUSH],
    ['left', isDown(BUTTON.left) || axis(0) < -MENU_PUSH],
    ['right', isDown(BUTTON.right) || axis(0) > MENU_PUSH],
    ['choose', isDown(BUTTON.a)],
    ['back', isDown(BUTTON.b)],
  ];
}
