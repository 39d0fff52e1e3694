// What the writer and the reader of a recording file agree on.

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
