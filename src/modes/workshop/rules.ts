// Flights on players' own sites. It lists no missions, since each site brings its whole setup.

import { shareOfTankLeft } from '../../rules/score.ts';
import type { Mode } from '../mode.ts';

export const workshop: Mode<'workshop', never> = {
  id: 'workshop',
  missions: [],
  chases: 'time',
  thrift: shareOfTankLeft,
};
