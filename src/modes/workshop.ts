// Flights on players' own sites. It lists no missions, since each site brings its whole setup.

import { shareOfTankLeft } from '../scoring/score.ts';
import { isSiteId, siteIdOf } from '../sites/id.ts';
import type { Mode } from './mode.ts';

export const workshop: Mode<'workshop', never> = {
  id: 'workshop',
  missions: [],
  unlisted: { hasId: isSiteId, idOf: siteIdOf },
  bestsIn: 'workshop',
  chases: 'time',
  fuelScore: shareOfTankLeft,
};
