// Input merges the readings of all devices, so the game never asks which one is in use.

import type { Device, Reading } from './device.ts';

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
  stepped(): void;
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
    stepped: () => devices.forEach((device) => device.stepped?.()),
    releaseAll: () => devices.forEach((device) => device.release()),
    add: (device) => void devices.push(device),
  };
  return input;
}
