// Someone to race: the autopilot, the player's best, whoever sent a link, a pilot, or the ace. A medal's
// ghost is the ace's flight, slowed to that medal's time.

import { withProgress } from '../game/busy.ts';
import type { Game } from '../game/game.ts';
import type { Locale } from '../i18n/locale.ts';
import type { Mission } from '../modes/mode.ts';
import { RouteError } from '../navigation/addresses.ts';
import type { Visit } from '../navigation/router.ts';
import { ace } from '../pilot/ace.ts';
import { autopilot } from '../pilot/autopilot.ts';
import { cleanCallSign } from '../progress/friends.ts';
import { bestOnGround, quickestOn } from '../progress/records.ts';
import { stateAt } from '../replay/playback.ts';
import { recordInSlices, type Recorder } from '../replay/recorder.ts';
import { recordingOf, scriptOf } from '../replay/recording.ts';
import { medalTimes } from '../scoring/medals.ts';
import { createLeadTimer } from '../scoring/race.ts';
import { timeOf } from '../scoring/targets.ts';
import { worldOf } from '../sim/forecast.ts';
import type { Setup } from '../sim/setup.ts';
import type { Telemetry } from '../sim/telemetry.ts';
import { receiveFlight } from '../storage/friends.ts';
import { senderName } from './challenge.ts';
import { flyLink, linkOf } from './links.ts';
import type { ModeView } from './mode-view.ts';

/** What `?ghost=` takes. */
const GHOSTS = ['best', 'autopilot', 'bronze', 'silver', 'gold', 'ace'] as const;

export interface Rival {
  kind: (typeof GHOSTS)[number] | 'friend' | 'pilot';
  /** A friend's call sign. */
  by?: string;
}

export interface Ghost extends Rival {
  at(time: number): Telemetry;
  /** Null if it did not land. */
  time: number | null;
  /** A friend's flight that had help. */
  assisted: boolean;
  /** The seconds by which a lander leads it. */
  leadOf: (now: Telemetry) => number;
}

export function ghostOf(rival: Rival, recorder: Recorder): Ghost {
  const recording = recordingOf(recorder);
  const { touchdown } = recorder.flight;
  const flown = timeOf(recorder.flight);
  const medals: Partial<Record<string, number>> | null = medalTimes(flown, recording.setup);
  const time = medals?.[rival.kind] ?? flown;
  const slowing = time && flown ? time / flown : 1;
  const airborne = recording.states
    .filter(({ tick }) => tick <= (touchdown?.tick ?? Infinity))
    .map((state) => ({ ...state, time: state.time * slowing }));
  return {
    ...rival,
    time,
    assisted: rival.kind === 'friend' && recorder.assisted,
    at: (seconds) => stateAt(recording, seconds / slowing),
    leadOf: createLeadTimer(airborne, worldOf(recorder.flight)),
  };
}

/** For use inside a sentence. */
export function nameOf(locale: Locale, { kind, by }: Rival): string {
  return by ? senderName(locale, by) : locale.text.race.rivals[kind];
}

/** A flight that came by a link or a file, flown again. */
export interface Opened {
  recorder: Recorder;
  /** The call sign, or empty. */
  by: string;
  /** It is in the player's own logbook. */
  isOwn: boolean;
}

export async function openLink(game: Game, { address, signal }: Visit): Promise<Opened> {
  const recorder = await flyLink(game, address.rest, signal);
  return receive(game, recorder, cleanCallSign(address.query.get('by') ?? ''));
}

/** Someone else's fair landing joins the friends' table. */
export async function receive(game: Game, recorder: Recorder, by: string): Promise<Opened> {
  // It may have been flown a moment ago, and be on its way to the logbook.
  await game.progress.sync();
  const sent = { link: linkOf(scriptOf(recorder)), by };
  return { recorder, by, ...(await receiveFlight(await game.logbook, recorder, sent)) };
}

/** `name` is as `?ghost=` gave it. Null if the player has no best on this ground yet. */
export async function findGhost(
  game: Game,
  name: string,
  { setup, mission, view }: { setup: Setup; mission: Mission; view: ModeView },
  signal: AbortSignal,
): Promise<Ghost | null> {
  const kind = GHOSTS.find((each) => each === name);
  if (!kind) throw new RouteError(game.locale.text.race.unknown(name));
  if (kind !== 'best') {
    const pilot = view.autopilot ?? (kind === 'autopilot' ? autopilot : ace);
    const flying = recordInSlices(setup, pilot, mission.timeLimit);
    return ghostOf({ kind }, await withProgress(game, flying, signal));
  }
  const { records } = await game.progress.sync();
  // The quickest of an old logbook may have lost its recording.
  for (const best of [quickestOn(records, setup), bestOnGround(records, setup)]) {
    const link = best && (await (await game.logbook).recordingOf(best.flightId));
    if (link) return ghostOf({ kind }, await flyLink(game, link, signal));
  }
  return null;
}
