// Whether a site can be done: the autopilot tries it, and the ace sets its time.

import type { Locale } from '../../i18n/locale.ts';
import { ace } from '../../pilot/ace.ts';
import { autopilot } from '../../pilot/autopilot.ts';
import { inSlices } from '../../platform/slices.ts';
import { recordInSlices, type Recorder } from '../../replay/recorder.ts';
import { timeOf } from '../../scoring/targets.ts';
import { hoverThrottle } from '../../sim/forecast.ts';
import type { Setup } from '../../sim/setup.ts';
import type { Telemetry } from '../../sim/telemetry.ts';

/** Seconds, as for a flight's targets. */
const PATIENCE = 180;

export interface Trial {
  canBeDone: boolean;
  verdict: string;
  /** The way that the autopilot went, or the ace if only that landed. */
  path: Telemetry[];
}

export async function trySite(locale: Locale, setup: Setup, signal: AbortSignal): Promise<Trial> {
  const steady = await inSlices(recordInSlices(setup, autopilot, PATIENCE), signal);
  const bold = await inSlices(recordInSlices(setup, ace, PATIENCE), signal);
  const [time, aceTime] = [timeOf(steady.flight), timeOf(bold.flight)];
  const words = locale.text.workshop.trial;
  const { seconds } = locale.format;
  const parts = [
    time === null ? words.aceOnly : words.lands(seconds(time)),
    ...(aceTime === null ? [] : [words.ace(seconds(aceTime))]),
  ];
  const canBeDone = (time ?? aceTime) !== null;
  const { states, flight } = time === null && canBeDone ? bold : steady;
  return {
    canBeDone,
    verdict: canBeDone ? parts.join(' · ') : words[causeOf(steady)],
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
