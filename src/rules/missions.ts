// Every mission there is, and whether a flight was set up as its mission says.

import type { Setup } from '../sim/setup.ts';
import { CAMPAIGN } from './campaign/index.ts';
import { daily } from './challenge.ts';
import { classic } from './classic.ts';
import { EAGLE } from './eagle/missions.ts';
import type { Mission } from './mission.ts';
import { SCHOOL } from './school.ts';

export const MISSIONS: Mission[] = [classic, ...SCHOOL, ...CAMPAIGN, daily, ...EAGLE];

export function findMission(id: string): Mission | undefined {
  return MISSIONS.find((mission) => mission.id === id);
}

/** Whether a setup differs from its mission's. In Classic, any leg and any fuel carried are fair. */
export function isCustom(setup: Setup): boolean {
  const leg = { leg: setup.leg, fuel: setup.start.fuel };
  return !isSame(setup, findMission(setup.mission)?.setup(setup.seed, leg));
}

/** Compares plain data, whatever the order of its keys. */
function isSame(a: unknown, b: unknown): boolean {
  if (!isObject(a) || !isObject(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
