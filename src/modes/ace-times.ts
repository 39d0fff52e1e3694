// The seconds that the ace takes over each campaign mission, so that a list of medals need not fly
// them all. A test does, and prints the figure for any that is missing.

import { medalTimes, type MedalTimes } from '../scoring/medals.ts';
import type { Targets } from '../scoring/targets.ts';
import type { Setup } from '../sim/setup.ts';
import { findMission } from './modes.ts';

export const ACE_TIMES = new Map([
  ['apollo11-1', 14.67],
  ['apollo11-2', 17.6],
  ['apollo11-3', 13.57],
  ['apollo11-4', 23.98],
  ['apollo11-5', 56.57],
  ['apollo12-1', 17.9],
  ['apollo12-2', 20.72],
  ['apollo12-3', 17.75],
  ['apollo12-4', 60.75],
  ['apollo12-5', 42.92],
  ['apollo14-1', 21.1],
  ['apollo14-2', 18.93],
  ['apollo14-3', 17.18],
  ['apollo14-4', 29.42],
  ['apollo14-5', 54.12],
  ['apollo15-1', 21.3],
  ['apollo15-2', 19.98],
  ['apollo15-3', 17.62],
  ['apollo15-4', 48.58],
  ['apollo15-5', 41.4],
  ['apollo16-1', 17.65],
  ['apollo16-2', 18.03],
  ['apollo16-3', 14.57],
  ['apollo16-4', 57.63],
  ['apollo16-5', 47.87],
  ['apollo17-1', 22.22],
  ['apollo17-2', 18.52],
  ['apollo17-3', 21.83],
  ['apollo17-4', 59.73],
  ['apollo17-5', 49.33],
  ['apollo11-6', 58.07],
  ['apollo12-6', 61.58],
  ['apollo14-6', 57.4],
  ['apollo15-6', 63],
  ['apollo16-6', 62.75],
  ['apollo17-6', 61.27],
  ['pit-1', 21.85],
  ['pit-2', 32.88],
  ['pit-3', 50.17],
  ['pit-4', 61.83],
  ['pit-5', 50.32],
]);

/** A campaign mission's setup and targets, found without flying it. The autopilot's time is left out. */
export function listedFlight(missionId: string): { setup: Setup; targets: Targets } | null {
  const [mission, ace = null] = [findMission(missionId), ACE_TIMES.get(missionId)];
  if (mission?.par === undefined) return null;
  return { setup: mission.setup(1), targets: { par: mission.par, autopilot: null, ace } };
}

export function listedMedalTimes(missionId: string): MedalTimes | null {
  const flight = listedFlight(missionId);
  return flight && medalTimes(flight.targets.ace, flight.setup);
}
