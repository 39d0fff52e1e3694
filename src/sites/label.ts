// All that a site has besides its setup. None of it changes the flight, or the site's id.

import type { Region } from '../sim/regions.ts';

/** A player's site may look like any of the game's own. */
export { REGIONS as LOOKS } from '../sim/regions.ts';

export interface SiteLabel {
  title: string;
  briefing: string;
  look: Region;
}
