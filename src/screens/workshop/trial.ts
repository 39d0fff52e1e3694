// Tests whether a site can be completed: the autopilot tries it, and the ace sets its time.

import type { Locale } from '../../i18n/locale.ts';
import { ace } from '../../pilot/ace.ts';
import { autopilot } from '../../pilot/autopilot.ts';
import { inSlices } from '../../platform/slices.ts';
import { recordInSlices, type Recorder } from '../../replay/recorder.ts';
import { timeOf } from '../../scoring/targets.ts';
import { hoverThrottle } from '../../sim/forecast.ts';
import type { Setup } from '../../sim/setup.ts';
import type { Telemetry } from '../../sim/telemetry.ts';

/** The same time limit as for working out a flight's targets. */
const MAX_SECONDS = 180;

export interface Trial {
  canBeDone: boolean;
  verdict: string;
  /** The way that the autopilot went, or the ace if only that landed. */
  path: Telemetry[];
}

export async function trySite(locale: Locale, setup: Setup, signal: AbortSignal): Promise<Trial> {
  const autoFlight = await inSlices(recordInSlices(setup, autopilot, MAX_SECONDS), signal);
  const aceFlight = await inSlices(recordInSlices(setup, ace, MAX_SECONDS), signal);
  const time = timeOf(autoFlight.flight);
  const aceTime = timeOf(aceFlight.flight);
  const words = locale.text.workshop.trial;
  const { seconds } = locale.format;
  const parts = [
    time === null ? words.aceOnly : words.lands(seconds(time)),
    ...(aceTime === null ? [] : [words.ace(seconds(aceTime))]),
  ];
  const canBeDone = (time ?? aceTime) !== null;
  const { states, flight } = time === null && canBeDone ? aceFlight : autoFlight;
  return {
    canBeDone,
    verdict: canBeDone ? parts.join(' · ') : words[causeOf(autoFlight)],
    path: [...states, flight.telemetry],
  };
}

function causeOf({
  flight: { params, telemetry },
}: Recorder): 'tooHeavy' | 'dry' | 'late' | 'fails' {
  if (telemetry.fuel === 0) return 'dry';
  if (hoverThrottle(params, telemetry.fuel) > 1) return 'tooHeavy';
  return telemetry.reason === 'late' || telemetry.status === 'flying' ? 'late' : 'fails';
}
