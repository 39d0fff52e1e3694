// All that a site has besides its setup. None of it changes the flight, or the site's id.

import type { Site as Look } from '../sim/sites.ts';

/** A player's site may look like any of the game's own. */
export { SITE_NAMES as LOOKS } from '../sim/sites.ts';

export interface SiteLabel {
  title: string;
  briefing: string;
  look: Look;
}
