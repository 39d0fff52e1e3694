// Someone else's program. It is type checked and run against the installed package.

import {
  copyFlight,
  createEnvironment,
  findMission,
  fly,
  hashFlight,
  PILOTS,
  scoreFlight,
} from 'apollo11';
import type { Pilot, Telemetry } from 'apollo11';

const pilot: Pilot = PILOTS.auto;
const flight = fly(findMission('classic')!.setup(1), pilot, 900);
const final: Telemetry = flight.telemetry;

// @ts-expect-error If the types had been lost, any name would do.
export const wrong = final.velocity;

const { reward } = createEnvironment({ mission: 'classic' }).step([0, 0]);

if (scoreFlight(flight).total > 0 && Number.isFinite(reward))
  console.log(hashFlight(copyFlight(flight)));
