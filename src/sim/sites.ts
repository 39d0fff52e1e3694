// The places that a mission can be set. The renderer gives each its own horizon and light.

export type Site =
  | 'classic'
  | 'tranquility'
  | 'procellarum'
  | 'fra-mauro'
  | 'hadley'
  | 'descartes'
  | 'taurus-littrow';
