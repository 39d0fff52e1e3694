// A site's metadata. None of it changes the flight, or the site's id.

import type { Region } from '../sim/regions.ts';

export interface SiteLabel {
  title: string;
  briefing: string;
  look: Region;
}
