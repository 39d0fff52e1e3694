// The moments of a flight that are worth a name. Each is read off the physics; none is scheduled.

import type { Params } from './params.ts';
import type { Telemetry } from './telemetry.ts';

export function milestonesBetween(before: Telemetry, now: Telemetry, params: Params): string[] {
  const names: string[] = [];
  // An engine with no forbidden band is opened and closed all the time, which is no news.
  if (params.maxPartThrottle < 1) {
    if (before.throttle === 0 && now.throttle > 0) names.push('ignition');
    if (before.throttle < 1 && now.throttle === 1) names.push('throttle-up');
    if (before.throttle === 1 && now.throttle < 1) names.push('throttle-down');
    if (before.throttle > 0 && now.throttle === 0) names.push('cutoff');
  }
  const { lowGate, probeLength, lowFuel } = params;
  if (lowGate > 0 && fell(before.altitude, now.altitude, lowGate)) names.push('low-gate');
  if (fell(before.altitude, now.altitude, probeLength)) names.push('contact-light');
  if (fell(before.fuel, now.fuel, lowFuel)) names.push('low-level');
  if (fell(before.fuel, now.fuel, 0)) names.push('fuel-out');
  return names;
}

function fell(before: number, now: number, level: number): boolean {
  return before > level && now <= level;
}
