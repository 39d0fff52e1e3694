// The four readings that matter in each phase of a descent from orbit.

import { altitudeReadout, fuelReadout, landingReadouts, type Readout } from '../../hud/readouts.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Guidance } from '../../modes/eagle/guidance/computer.ts';
import type { Flight } from '../../sim/flight.ts';
import { magnitude, shortestWay } from '../../sim/maths.ts';
import { apsides } from '../../sim/orbit.ts';
import type { Telemetry } from '../../sim/telemetry.ts';

/** What fills each bar: about the values at the start of the descent. */
const FULL = { orbit: 112_000, braking: 15_000, speed: 1700, range: 480_000 };
/** Below this, the gear's limits are what matters. */
const LANDING_ALTITUDE = 300;

export function eagleReadouts(
  locale: Locale,
  now: Telemetry,
  flight: Flight,
  guidance: Guidance,
): Readout[] {
  const { text, format } = locale;
  const { params } = flight.setup;
  if (now.altitude < LANDING_ALTITUDE) return landingReadouts(locale, now, flight);

  const words = text.eagle.readouts;
  const isInOrbit = ['orbit', 'doi', 'coast'].includes(guidance.program);
  // From orbit, height above the datum is steady where the ground below would flicker past.
  const altitude = isInOrbit ? now.height : now.altitude;
  const speed = magnitude(now.vx, now.vy);
  const { low } = apsides(now, params);
  const range = Math.abs(shortestWay(now.x, guidance.aimX, flight.terrain.width));
  return [
    {
      ...altitudeReadout(locale, { ...now, altitude }),
      bar: altitude / (isInOrbit ? FULL.orbit : FULL.braking),
    },
    { label: words.speed, ...format.measureSpeed(speed, 0), bar: speed / FULL.speed },
    isInOrbit
      ? { label: words.low, ...format.measureLength(low), bar: low / FULL.orbit }
      : { label: words.range, ...format.measureLength(range), bar: range / FULL.range },
    fuelReadout(locale, now, flight.setup),
  ];
}
