// What the writer and the reader of a recording file agree on.

import type { Telemetry } from '../sim/telemetry.ts';

export const KIND = 'apollo11-recording';

/** The readings of a state that are rounded in a file, in the order of their columns. */
export const READINGS = [
  'x',
  'height',
  'altitude',
  'vx',
  'vy',
  'angle',
  'spin',
  'throttle',
  'fuel',
] as const;
/** Readings are kept to one part in this of their unit. */
export const PRECISION = 1000;

export const STATE_COLUMNS = ['tick', ...READINGS];

/** These follow in a flight to another craft. */
export const DOCKING_COLUMNS = ['push', 'side', 'other.x', 'other.height', 'other.vx', 'other.vy'];

export function stateColumns(hasOther: boolean): string[] {
  return hasOther ? [...STATE_COLUMNS, ...DOCKING_COLUMNS] : STATE_COLUMNS;
}

/** In the order of those columns. There are none in any other flight. */
export function dockingReadings({ push = 0, side = 0, other }: Telemetry): number[] {
  return other ? [push, side, other.x, other.height, other.vx, other.vy] : [];
}

export function dockingFields(readings: number[]): Pick<Telemetry, 'push' | 'side' | 'other'> {
  const [push = 0, side = 0, x = 0, height = 0, vx = 0, vy = 0] = readings;
  return readings.length > 0 ? { push, side, other: { x, height, vx, vy } } : {};
}
