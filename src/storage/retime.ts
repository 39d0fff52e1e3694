// Flights that were logged before times were kept get theirs by being flown again.

import { targetsOf } from '../modes/modes.ts';
import type { FlightResult } from '../progress/records.ts';
import { InputError } from '../replay/errors.ts';
import { decodeLink } from '../replay/link.ts';
import { atOnce } from '../replay/recorder.ts';
import { refly } from '../replay/refly.ts';
import { beatsAce, timeOf } from '../scoring/targets.ts';
import { roundTo } from '../sim/maths.ts';
import type { Logbook } from './logbook.ts';

export async function retime(logbook: Logbook): Promise<void> {
  const timed: FlightResult[] = [];
  // Each waits for the database, which gives the page a turn between flights.
  for (const flight of await logbook.untimed())
    timed.push({ ...flight, ...timesOf(flight, await logbook.recordingOf(flight.id)) });
  await logbook.retime(timed);
}

/** With no recording, its length must do, though that includes up to 0.3 s of settling. */
function timesOf(
  { seconds }: FlightResult,
  link: string | null,
): Pick<FlightResult, 'time' | 'wings'> {
  try {
    const flight = link === null ? null : refly(decodeLink(link)).flight;
    const time = flight && timeOf(flight);
    if (flight && time !== null)
      return { time, wings: beatsAce(time, atOnce(targetsOf(flight.setup))) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return { time: roundTo(seconds, 100) };
}
