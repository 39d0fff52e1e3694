// The interface of an input device, and Input, which merges the readings of all devices.

export interface Input {
  leftPressed(): boolean;
  rightPressed(): boolean;
  thrustPressed(): boolean;
  levelPressed(): boolean;
  /** On/off turning: -1, 0 or 1. */
  turnKeys(): number;
  /** The deflection of the stick pushed furthest, or null if none is held. */
  stick(): number | null;
  /** The hardest press on a key, button or trigger, from 0 to 1. */
  thrust(): number;
  /** Where a thumb is on the lever, or null if none is. */
  lever(): number | null;
  /** Call after each step. Until then a press counts, however short it was. */
  clearPresses(): void;
  releaseAll(): void;
  add(device: Device): void;
}

export function createInput(): Input {
  const devices: Device[] = [];
  const readings = (): Reading[] => devices.map((device) => device.read());
  const pressed = (control: 'left' | 'right' | 'level'): boolean =>
    readings().some((reading) => reading[control]);

  function strongest(control: 'stick' | 'thrust' | 'lever'): number | null {
    let best: number | null = null;
    for (const { [control]: value } of readings()) {
      if (value !== undefined && (best === null || Math.abs(value) > Math.abs(best))) best = value;
    }
    return best;
  }

  const input: Input = {
    leftPressed: () => pressed('left') || (input.stick() ?? 0) < 0,
    rightPressed: () => pressed('right') || (input.stick() ?? 0) > 0,
    thrustPressed: () => input.thrust() > 0 || input.lever() !== null,
    levelPressed: () => pressed('level'),
    turnKeys: () => Number(pressed('right')) - Number(pressed('left')),
    stick: () => strongest('stick'),
    thrust: () => strongest('thrust') ?? 0,
    lever: () => strongest('lever'),
    clearPresses: () => devices.forEach((device) => device.clearPresses?.()),
    releaseAll: () => devices.forEach((device) => device.release()),
    add: (device) => void devices.push(device),
  };
  return input;
}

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
  clearPresses?(): void;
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
