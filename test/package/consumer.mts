// Someone else's program. It is type checked and run against the installed package.

import { copyFlight, findMission, fly, hashFlight, PILOTS, scoreFlight } from 'apollo11';
import type { Pilot, Telemetry } from 'apollo11';

const pilot: Pilot = PILOTS.auto;
const flight = fly(findMission('classic')!.setup(1), pilot, 900);
const final: Telemetry = flight.telemetry;

// @ts-expect-error If the types had been lost, any name would do.
export const wrong = final.velocity;

if (scoreFlight(flight).total > 0) console.log(hashFlight(copyFlight(flight)));
