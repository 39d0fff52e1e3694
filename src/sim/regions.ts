// The regions of the Moon in which a mission can be set. The renderer gives each its own horizon and light.

export const REGIONS = [
  'classic',
  'tranquility',
  'procellarum',
  'fra-mauro',
  'hadley',
  'descartes',
  'taurus-littrow',
  'pit',
] as const;

export type Region = (typeof REGIONS)[number];
