// Someone to race: the player's best, the autopilot, or whoever sent a link.

import type { ModeView } from '../modes/mode-view.ts';
import { scoreFlight } from '../modes/modes.ts';
import { autopilot } from '../pilot/autopilot.ts';
import { bestOnGround } from '../progress/records.ts';
import { stateAt } from '../replay/playback.ts';
import { recordInSlices, type Recorder } from '../replay/recorder.ts';
import { recordingOf } from '../replay/recording.ts';
import type { Mission } from '../rules/mission.ts';
import type { Setup } from '../sim/setup.ts';
import type { Telemetry } from '../sim/telemetry.ts';
import { RouteError } from './addresses.ts';
import { withProgress } from './busy.ts';
import type { Game } from './game.ts';
import { flyLink } from './links.ts';

export interface Ghost {
  kind: 'best' | 'autopilot' | 'friend';
  at(time: number): Telemetry;
  score: number;
}

export function ghostOf(kind: Ghost['kind'], recorder: Recorder): Ghost {
  const recording = recordingOf(recorder);
  return {
    kind,
    score: scoreFlight(recorder.flight).total,
    at: (time) => stateAt(recording, time),
  };
}

/** `rival` is as `?ghost=` gave it. Null if the player has no best on this ground yet. */
export async function findGhost(
  game: Game,
  rival: string,
  { setup, mission, view }: { setup: Setup; mission: Mission; view: ModeView },
  signal: AbortSignal,
): Promise<Ghost | null> {
  if (rival === 'autopilot') {
    const flying = recordInSlices(setup, view.autopilot ?? autopilot, mission.timeLimit);
    return ghostOf(rival, await withProgress(game, flying, signal));
  }
  if (rival !== 'best') throw new RouteError(game.locale.text.race.unknown(rival));
  const best = bestOnGround((await game.progress.sync()).records, setup);
  const link = best && (await (await game.logbook).recordingOf(best.flightId));
  return link ? ghostOf(rival, await flyLink(game, link, signal)) : null;
}
