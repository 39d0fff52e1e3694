// Someone to race: the player's best, the autopilot, or whoever sent a link.

import { more } from '../../i18n/text.ts';
import { PILOTS } from '../../pilot/pilots.ts';
import { stateAt } from '../../replay/playback.ts';
import { createRecorder, type Recorder } from '../../replay/recorder.ts';
import { recordingOf } from '../../replay/recording.ts';
import { isCustom } from '../../rules/missions.ts';
import { scoreFlight } from '../../rules/score.ts';
import { briefingOf } from '../../sim/flight.ts';
import { STEPS_PER_SECOND } from '../../sim/params.ts';
import { notify } from '../../ui/notices.ts';
import { flyInSlices, flyLink } from '../links.ts';
import { withLogbook } from '../logbook.ts';
import type { FlightPlan, Ghost } from './plan.ts';

export function ghostOf(kind: Ghost['kind'], recorder: Recorder): Ghost {
  const recording = recordingOf(recorder);
  return {
    kind,
    score: scoreFlight(recorder.flight).total,
    at: (time) => stateAt(recording, time),
  };
}

export async function withGhost(
  plan: FlightPlan,
  rival: 'best' | 'autopilot',
): Promise<FlightPlan> {
  const { mission, setup } = plan;
  if (rival === 'autopilot')
    return { ...plan, ghost: ghostOf(rival, await flownByAutopilot(plan)) };

  const link = await withLogbook((logbook) => logbook.bestRecording(mission.id, setup.seed));
  if (link === null) {
    notify('ghost', more.race.noBest);
    return plan;
  }
  const best = await flyLink(link);
  // The race is on the ghost's own setup, so that both start alike, unless another was asked for.
  return {
    ...plan,
    setup: isCustom(setup) ? setup : best.flight.setup,
    ghost: ghostOf(rival, best),
  };
}

export function flownByAutopilot(plan: FlightPlan): Promise<Recorder> {
  return flyInSlices(autopilotSeconds(plan));
}

function* autopilotSeconds({ mission, setup }: FlightPlan): Generator<void, Recorder> {
  const recorder = createRecorder(setup);
  const { flight } = recorder;
  const control = PILOTS.auto(briefingOf(flight));
  while (flight.telemetry.status === 'flying' && flight.telemetry.time < mission.timeLimit) {
    recorder.step(control(flight.telemetry));
    if (flight.telemetry.tick % STEPS_PER_SECOND === 0) yield;
  }
  return recorder;
}
