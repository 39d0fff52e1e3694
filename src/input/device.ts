// The interface of an input device. Every device reports in the same form, so Input can merge them.

export type DeviceKind = 'keyboard' | 'touch' | 'mouse' | 'gamepad';

/** An action happens once for each press, unlike a control, which is held. */
export type Action = 'pause' | 'retry' | 'autopilot' | 'warp' | 'aimBack' | 'aimOn';

export interface Reading {
  /** On/off turning: keys or a D-pad. */
  left?: boolean;
  right?: boolean;
  level?: boolean;
  /** A stick's deflection from -1 to 1, while it is held. */
  stick?: number | undefined;
  /** A key, button or trigger, from 0 to 1. */
  thrust?: number;
  /** Where a thumb is on the lever, from 0 to 1, while it is there. */
  lever?: number | undefined;
}

export interface Device {
  read(): Reading;
  /** Called after each step, so that a short press that was buffered for it can be cleared. */
  stepped?(): void;
  /** Treats every control as released, even one that is still held. */
  release(): void;
}

/** The callbacks through which a device talks to the game. */
export interface DeviceHost {
  /** False while a menu has the controls. */
  isFlying(): boolean;
  used(kind: DeviceKind): void;
  act(action: Action): void;
}

/** A dead zone: ignores a stick that rests off centre, and rescales the rest of its travel. */
export function outsideDeadZone(deflection: number, deadZone: number): number {
  const travel = Math.min(1, Math.abs(deflection));
  return travel <= deadZone ? 0 : (Math.sign(deflection) * (travel - deadZone)) / (1 - deadZone);
}
