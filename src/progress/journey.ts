// The story of one player's campaign: the sites in the order that they reached them, and at each the
// mission that took them the most tries.

import type { Region } from '../sim/regions.ts';
import { CAMPAIGN_MISSIONS, setsRecords, type FlightResult } from './records.ts';

export interface Stop {
  site: Region;
  mission: string;
  /** Up to its first finish, and with it. */
  tries: number;
}

export function journeyOf(flights: FlightResult[]): Stop[] {
  const tries = new Map<string, number>();
  const finished = new Set<string>();
  // A map keeps its keys in the order that they were first set.
  const stops = new Map<Region, Stop>();
  for (const flight of flights.toSorted((a, b) => a.at - b.at)) {
    const { mission } = flight;
    const site = CAMPAIGN_MISSIONS.find(({ id }) => id === mission)?.site;
    if (!site || finished.has(mission) || flight.custom || flight.assisted) continue;
    const stop = { site, mission, tries: 1 + (tries.get(mission) ?? 0) };
    tries.set(mission, stop.tries);
    if (!setsRecords(flight)) continue;
    finished.add(mission);
    if (stop.tries >= (stops.get(site)?.tries ?? 0)) stops.set(site, stop);
  }
  return [...stops.values()];
}
