// What every input device reports, so that Input can merge them without knowing which is which.

export type DeviceKind = 'keyboard' | 'touch' | 'mouse' | 'gamepad';

/** Things that happen once when asked for, unlike the controls, which are held. */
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
  /** A step has used the reading, so a press that was being kept for it can be forgotten. */
  stepped?(): void;
  /** Let go of everything, whatever the hands are doing. */
  release(): void;
}

/** How a device speaks up. */
export interface DeviceHost {
  /** False while a menu has the controls. */
  isFlying(): boolean;
  used(kind: DeviceKind): void;
  act(action: Action): void;
}

/** Ignores a stick that rests off centre, and spreads the rest of its travel over the full range. */
export function outsideDeadZone(deflection: number, deadZone: number): number {
  const travel = Math.min(1, Math.abs(deflection));
  return travel <= deadZone ? 0 : (Math.sign(deflection) * (travel - deadZone)) / (1 - deadZone);
}
