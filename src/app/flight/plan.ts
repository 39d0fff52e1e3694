// What is to be flown, worked out from the address.

import { text } from '../../i18n/text.ts';
import type { Recorder } from '../../replay/recorder.ts';
import { classic, startRun } from '../../rules/classic.ts';
import type { Mission } from '../../rules/mission.ts';
import type { Run } from '../../rules/run.ts';
import { SCHOOL } from '../../rules/school.ts';
import { MAX_SEED } from '../../sim/random.ts';
import type { Setup } from '../../sim/setup.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import { savedRun } from '../../storage/local-progress.ts';
import { DeadEnd, randomSeed, type Route } from '../navigation.ts';

export interface Ghost {
  kind: 'best' | 'autopilot' | 'friend';
  at(time: number): Telemetry;
  score: number;
}

export interface FlightPlan {
  mission: Mission;
  setup: Setup;
  /** Set where the flight is a leg of a Classic run. */
  run?: Run;
  ghost?: Ghost;
  /** Says what this flight asks, where the mission's own words cannot. */
  brief?: () => string;
  /** Set to go on with a flight that was left in the air. */
  resumed?: { recorder: Recorder; mode: string };
}

/** For #/fly/<mission>, or with null for #/run, the run in progress. */
export async function planFlight(route: Route | null): Promise<FlightPlan> {
  if (!route) return planLeg(savedRun.read() ?? startRun(randomSeed()));
  const id = route.rest.replace(/\/$/, '');
  const seed = parseSeed(route.query.get('seed'));

  const mission = [classic, ...SCHOOL].find((each) => each.id === id);
  if (!mission || route.query.has('set') || route.query.has('ghost')) {
    const { planAnyFlight } = await import('./plan-any.ts');
    return planAnyFlight(id, seed, route.query);
  }
  if (mission === classic) return planLeg(startRun(seed ?? 1));
  return { mission, setup: mission.setup(seed ?? 1) };
}

export function planLeg(run: Run): FlightPlan {
  return { mission: classic, setup: classic.setup(run.seed, run), run };
}

function parseSeed(given: string | null): number | null {
  if (given === null) return null;
  if (/^\d+$/.test(given) && Number(given) <= MAX_SEED) return Number(given);
  throw new DeadEnd(text.deadEnd.seed(given, MAX_SEED));
}
