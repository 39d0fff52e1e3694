// The places that a mission can be set. The renderer gives each its own horizon and light.

export const SITE_NAMES = [
  'classic',
  'tranquility',
  'procellarum',
  'fra-mauro',
  'hadley',
  'descartes',
  'taurus-littrow',
] as const;

export type Site = (typeof SITE_NAMES)[number];
