// All that a site has besides its setup. None of it changes the flight, or the site's id.

import type { Site as Look } from '../sim/sites.ts';

export interface SiteLabel {
  title: string;
  briefing: string;
  look: Look;
}

export const LOOKS: Look[] = [
  'classic',
  'tranquility',
  'procellarum',
  'fra-mauro',
  'hadley',
  'descartes',
  'taurus-littrow',
];
