// Where a player can go from a result: again, on to the next flight, or up the ladder of ghosts.

import type { Game } from '../../game/game.ts';
import { findMission, modeOf, RUN_MISSION } from '../../modes/modes.ts';
import {
  flightAddress,
  randomSeed,
  RUN_ADDRESS,
  withQuery,
  raceAddress,
} from '../../navigation/addresses.ts';
import type { ShowPage } from '../../navigation/router.ts';
import type { Attempt } from '../../play/attempt.ts';
import { nameOf, type Rival } from '../../play/ghosts.ts';
import { isOutOfDate, type FlightPlan } from '../../play/plan.ts';
import type { FriendsFlight } from '../../progress/friends.ts';
import { runToContinue } from '../../progress/progress.ts';
import { leavesTodayOpen } from '../../progress/records.ts';
import { isRunOver, type Run } from '../../progress/run.ts';
import { nextRival } from '../../scoring/race.ts';
import type { Option } from '../../ui/screens.ts';
import { randomCourse } from '../../views/daily/courses.ts';
import type { Report } from './report.ts';

/** What Again does once a flight has ended or been given up. */
export function flyAgain(
  { router, progress, now }: Game,
  { plan, recorder }: Attempt,
  restart: ShowPage,
): void {
  const { run } = progress.read();
  if (plan.run) {
    // A landing is never taken back. Its site is flown again apart from the run, for practice.
    const isPractice = recorder.flight.telemetry.status === 'landed' && run && !isRunOver(run);
    router.replace(isPractice ? addressAlone(plan) : RUN_ADDRESS);
  } else if (isOutOfDate(plan, now())) {
    router.replace(plan.address.whole);
  } else {
    router.rename(plan.address.whole);
    router.show(restart);
  }
}

export function raceAgainst(
  { router, now }: Game,
  plan: FlightPlan,
  ghost: Exclude<Rival['kind'], 'friend'>,
): void {
  const day = isOutOfDate(plan, now()) && { seed: plan.setup.seed };
  router.replace(withQuery(addressAlone(plan), { ...day, ghost }));
}

export function startNewRun({ router }: Game): void {
  router.replace(flightAddress(RUN_MISSION.id, { seed: randomSeed() }));
}

/** The way on to another flight, if there is one. */
export function onward(game: Game, { plan, run, result, earned }: Report): Option | undefined {
  const { router, locale, progress } = game;
  const { text } = locale;
  const hasLanded = result.status === 'landed';
  if (run && hasLanded)
    return { label: text.run.newSite, choose: () => router.replace(RUN_ADDRESS) };
  if (run) return otherGround(game, run);

  if (earned.isFinale)
    return { label: text.finale.title, choose: () => router.replace('#/finale') };
  if (plan.ghost?.kind === 'pilot' && router.cameFrom())
    return { label: text.back, choose: () => router.back() };
  if (plan.view.exit) return plan.view.exit(game, plan.address);

  const mode = modeOf(plan.mission.id);
  const nextId = leavesTodayOpen(progress.read().records, result)
    ? 'course'
    : mode.after?.(plan.mission.id, hasLanded);
  // A day's course that has been landed leads to a race, and keeps the random one under More.
  const isForRacing = hasLanded && mode.dayOf?.(result.seed) !== null;
  if (nextId === undefined && mode.id === 'course' && !isForRacing) return randomCourse(game);
  if (nextId === undefined) return undefined;
  const nextMode = modeOf(nextId);
  if (nextMode.hasRuns && runToContinue(progress.read())) {
    return { label: text.title.continueRun, choose: () => router.replace(RUN_ADDRESS) };
  }
  return {
    label: text.modes[nextMode.id].next,
    choose: () =>
      router.replace(flightAddress(nextId, nextMode.hasRuns ? { seed: randomSeed() } : {})),
  };
}

/** After a failure, the same leg somewhere else. A site that the fuel could not land is not offered. */
export function otherGround({ router, locale, progress }: Game, run: Run): Option | undefined {
  const seed = randomSeed();
  function choose(): void {
    progress.apply({ type: 'site-changed', run, seed });
    router.replace(RUN_ADDRESS);
  }
  return isRunOver({ ...run, seed }) ? undefined : { label: locale.text.run.newSite, choose };
}

/** The address of the same flight, apart from any run. */
function addressAlone({ address, mission, run, setup, custom }: FlightPlan): string {
  if (address.name === 'race' && !custom && findMission(mission.id))
    return flightAddress(mission.id, { seed: setup.seed, leg: setup.leg });
  return run ? flightAddress(mission.id, { seed: run.seed, leg: run.leg }) : address.whole;
}

/** A friend's ghost comes by its link. */
type Ghost = Rival & { link?: string };
type Rung = Ghost & { time: number };

/** After a fair landing: the slowest ghost that the player has yet to beat. */
export function nextRace(game: Game, report: Report, friends: FriendsFlight[]): Option | undefined {
  const { plan, result, before, targets } = report;
  const { time } = result;
  if (!targets || time === undefined || result.assisted || result.custom) return undefined;
  const others: Rung[] = [
    ...(['autopilot', 'ace'] as const).map((kind) => ({ kind, time: targets[kind] ?? Infinity })),
    ...friends.map((friend) => ({ ...friend, kind: 'friend' as const })),
  ];
  const best: Rung = { kind: 'best', time };
  // A flight that fell short of the player's own best has that to beat first.
  const rung = (before && before.time < time ? undefined : nextRival(others, time)) ?? best;
  return raceOption(game, plan, rung);
}

export function raceOption(game: Game, plan: FlightPlan, ghost: Ghost): Option {
  return {
    label: game.locale.text.race.against(nameOf(game.locale, ghost)),
    choose: () =>
      ghost.kind === 'friend'
        ? game.router.replace(raceAddress(ghost.link ?? '', ghost.by))
        : raceAgainst(game, plan, ghost.kind),
  };
}
