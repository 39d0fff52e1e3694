// The readings that matter in each phase of the descent, and of the way home.

import { altitudeReadout, fuelReadout, landingReadouts, type Readout } from '../../hud/readouts.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Guidance } from '../../modes/eagle/guidance/computer.ts';
import { rangeOf } from '../../modes/eagle/home/computer.ts';
import type { HomeGuidance } from '../../modes/eagle/home/guidance.ts';
import { spaceOf } from '../../sim/docking/capture.ts';
import type { Flight } from '../../sim/flight.ts';
import { magnitude, shortestWay } from '../../sim/maths.ts';
import { apsides } from '../../sim/orbit.ts';
import type { Setup } from '../../sim/setup.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import { dockingReadouts } from './docking.ts';
import { eagleWords } from './words.ts';

/** What fills each bar: about the values at the start of the descent. */
const FULL = {
  orbit: 112_000,
  braking: 15_000,
  speed: 1700,
  range: 480_000,
  closing: 60,
  burn: 16,
};
/** Below this, the gear's limits are what matters. */
const LANDING_ALTITUDE = 300;
/** As a share of the gear's limit. */
const GENTLE = 0.5;

export function eagleReadouts(
  locale: Locale,
  now: Telemetry,
  flight: Flight,
  guidance: Guidance,
): Readout[] {
  const { text, format } = locale;
  const { params } = flight.setup;
  if (now.altitude < LANDING_ALTITUDE) {
    // The forecast of a fall also fails for want of fuel, which is no fault of a gentle sink.
    return landingReadouts(locale, now, flight).map((readout) =>
      readout.label === text.hud.sink && readout.bar < GENTLE
        ? { ...readout, state: 'safe' }
        : readout,
    );
  }

  const words = eagleWords(locale).eagle.readouts;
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

/** A replay has no guidance, and so no burn to count down. */
export function homeReadouts(
  locale: Locale,
  now: Telemetry,
  setup: Setup,
  guidance?: HomeGuidance,
): Readout[] {
  const { format } = locale;
  const words = eagleWords(locale).eagle.readouts;
  const space = spaceOf(setup);
  const near = !guidance?.burn && dockingReadouts(locale, now, space);
  if (near) return near;

  const isAscent = guidance ? guidance.program === 'ascent' : now.resting || now.throttle > 0;
  const speed = magnitude(now.vx, now.vy);
  const { range, closing } = rangeOf(space, now);
  const left = guidance?.burnDeltaV ?? 0;
  const burn = {
    label: eagleWords(locale).home.readouts.burn,
    ...format.measureSpeed(left),
    bar: left / (isAscent ? FULL.speed : FULL.burn),
  };
  const motion = isAscent
    ? [
        { ...altitudeReadout(locale, now), bar: now.altitude / FULL.orbit },
        { label: words.speed, ...format.measureSpeed(speed, 0), bar: speed / FULL.speed },
      ]
    : [
        { label: words.range, ...format.measureLength(range), bar: range / FULL.range },
        { label: words.speed, ...format.measureSpeed(closing), bar: closing / FULL.closing },
      ];
  return [...motion, ...(guidance ? [burn] : []), fuelReadout(locale, now, setup)];
}
