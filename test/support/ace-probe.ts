// Bundled for the probe, so that each browser engine flies the ace itself.

import { findMission } from '../../src/modes/modes.ts';
import { ace } from '../../src/pilot/ace.ts';
import { fly } from '../../src/sim/fly.ts';
import { hashFlight } from '../../src/sim/hash.ts';
import flights from '../fixtures/ace.json';

export const hashes = flights.map(({ mission, seed }) =>
  hashFlight(fly(findMission(mission).setup(seed), ace, 900)),
);
