// Someone to race: the player's best, the autopilot, or whoever sent a link.

import { more } from '../../i18n/text.ts';
import { PILOTS } from '../../pilot/pilots.ts';
import { stateAt } from '../../replay/playback.ts';
import { createRecorder, recordingOf, type Recorder } from '../../replay/recorder.ts';
import { scoreFlight } from '../../rules/score.ts';
import { briefingOf } from '../../sim/flight.ts';
import { notify } from '../../ui/notices.ts';
import { flyLink } from '../links.ts';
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
  if (rival === 'autopilot') return { ...plan, ghost: ghostOf(rival, flownByAutopilot(plan)) };

  const link = await withLogbook((logbook) => logbook.bestRecording(mission.id, setup.seed));
  if (link === null) {
    notify('ghost', more.race.noBest);
    return plan;
  }
  // The race is on the ghost's own setup, so that both start alike.
  const best = await flyLink(link);
  return { mission, setup: best.flight.setup, ghost: ghostOf(rival, best) };
}

export function flownByAutopilot({ mission, setup }: FlightPlan): Recorder {
  const recorder = createRecorder(setup);
  const { flight } = recorder;
  const control = PILOTS.auto(briefingOf(flight));
  while (flight.telemetry.status === 'flying' && flight.telemetry.time < mission.timeLimit) {
    recorder.step(control(flight.telemetry));
  }
  return recorder;
}
