// Tests whether a site can be completed: the autopilot tries it, and the ace sets its time.

import type { Locale } from '../../i18n/locale.ts';
import { inSlices } from '../../platform/slices.ts';
import type { Recorder } from '../../replay/recorder.ts';
import { flyBothPilots, timeOf } from '../../scoring/targets.ts';
import { hoverThrottle } from '../../sim/forecast.ts';
import type { Setup } from '../../sim/setup.ts';
import type { Telemetry } from '../../sim/telemetry.ts';
import { buriedIn } from '../../sites/rock-edits.ts';

/** The editor draws the path again at each move of the view. */
const MAX_PATH_POINTS = 2000;

export interface Trial {
  canBeDone: boolean;
  verdict: string;
  /** The way that the autopilot went, or the ace if only that landed. */
  path: Telemetry[];
}

export async function trySite(locale: Locale, setup: Setup, signal: AbortSignal): Promise<Trial> {
  const [autoFlight, aceFlight] = await inSlices(flyBothPilots(setup), signal);
  const time = timeOf(autoFlight.flight);
  const aceTime = timeOf(aceFlight.flight);
  const words = locale.text.workshop.trial;
  const { seconds } = locale.format;
  const buried = buriedIn(setup);
  const inRock = buried && words.inRock[buried];
  const parts = [
    time === null ? words.aceOnly : words.lands(seconds(time)),
    ...(aceTime === null ? [] : [words.ace(seconds(aceTime))]),
    ...(inRock ? [inRock] : []),
  ];
  const canBeDone = (time ?? aceTime) !== null;
  const { states, flight } = time === null && canBeDone ? aceFlight : autoFlight;
  const stride = Math.ceil(states.length / MAX_PATH_POINTS);
  return {
    canBeDone,
    verdict: canBeDone ? parts.join(' · ') : (inRock ?? words[causeOf(autoFlight)]),
    path: [...states.filter((_, index) => index % stride === 0), flight.telemetry],
  };
}

function causeOf({
  flight: { params, telemetry },
}: Recorder): 'tooHeavy' | 'dry' | 'late' | 'fails' {
  if (telemetry.fuel === 0) return 'dry';
  if (hoverThrottle(params, telemetry.fuel) > 1) return 'tooHeavy';
  return telemetry.reason === 'late' || telemetry.status === 'flying' ? 'late' : 'fails';
}
