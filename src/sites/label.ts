// A site's metadata. None of it changes the flight, or the site's id.

import type { Region } from '../sim/regions.ts';

export interface SiteLabel {
  title: string;
  briefing: string;
  look: Region;
}

/** Those that every release knows. */
const FIRST_LOOKS: Region[] = [
  'classic',
  'tranquility',
  'procellarum',
  'fra-mauro',
  'hadley',
  'descartes',
  'taurus-littrow',
];

export function isFirstLook(look: Region): boolean {
  return FIRST_LOOKS.includes(look);
}
