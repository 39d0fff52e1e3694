// Joins the gamepad to the menus. It is loaded when one is first plugged in.

import type { Device, DeviceHost } from '../input/device.ts';
import { createGamepad } from '../input/gamepad.ts';
import { moveInMenu } from '../ui/menu-moves.ts';

export function plugIn(host: DeviceHost): Device {
  return createGamepad(host, moveInMenu);
}
