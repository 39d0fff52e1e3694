// One try at a flight, and all that it tells the player's progress: that it is in the air, that it
// has ended, or that it has been given up.

import type { Game } from '../game/game.ts';
import { scoreFlight } from '../modes/modes.ts';
import type { SaveToken, SavedFlight } from '../progress/progress.ts';
import {
  countsForStreak,
  NO_RECORDS,
  type FlightResult,
  type Records,
} from '../progress/records.ts';
import { createRecorder, type Recorder } from '../replay/recorder.ts';
import { scriptOf, type Script } from '../replay/recording.ts';
import { resimulateInSlices } from '../replay/resimulate.ts';
import { scriptToData } from '../replay/script-data.ts';
import { fuelBurned } from '../scoring/score.ts';
import { starsOf } from '../scoring/stars.ts';
import { beatsAce, timeOf } from '../scoring/targets.ts';
import type { Command } from '../sim/command.ts';
import { newId } from '../storage/schemas.ts';
import type { Cockpit, CockpitGame } from './cockpit.ts';
import { linkOf } from './links.ts';
import type { FlightPlan } from './plan.ts';

export interface Attempt {
  plan: FlightPlan;
  recorder: Recorder;
  cockpit: Cockpit;
  phase: 'waiting' | 'flying' | 'over';
  token: SaveToken;
  /** When it lifted off, in milliseconds since 1970. */
  began: number | null;
  /** The steps that the computer has flown. */
  computerSteps: number;
  /** The records as they stood just before it ended. */
  recordsBefore: Records;
}

type Dependencies = Pick<Game, 'progress' | 'now'>;

export function createAttempt(game: CockpitGame, plan: FlightPlan): Attempt {
  const recorder = createRecorder(plan.setup);
  const cockpit = plan.view.cockpit(game, recorder.flight);
  const token = { mission: plan.mission.id, run: plan.run, saveId: null };
  return {
    plan,
    recorder,
    cockpit,
    phase: 'waiting',
    token,
    began: null,
    computerSteps: 0,
    recordsBefore: NO_RECORDS,
  };
}

/**
 * Flies a saved flight again with the same choices at the same ticks. The cockpit's computer
 * watches it all, and so ends in the state that it had, although none of that was saved.
 */
export function* restoreAttempt(
  game: CockpitGame,
  plan: FlightPlan,
  saved: SavedFlight,
  script: Script,
): Generator<number, Attempt> {
  const attempt = createAttempt(game, plan);
  const { recorder, cockpit } = attempt;
  const { flight } = recorder;
  const choices = saved.choices.toReversed();

  function makeChoices(): void {
    while ((choices.at(-1)?.[0] ?? Infinity) <= flight.telemetry.tick) {
      cockpit.choose(choices.pop()?.[1] ?? '');
    }
  }
  function step(command: Command): void {
    makeChoices();
    if (cockpit.isComputerFlying()) attempt.computerSteps++;
    recorder.step({ ...command, phase: cockpit.think(flight.telemetry)?.phase });
  }

  yield* resimulateInSlices(script, { ...recorder, step });
  makeChoices();
  recorder.assisted = script.assisted;
  cockpit.stickyLever?.put(saved.lever);
  return {
    ...attempt,
    phase: 'flying',
    began: saved.began,
    token: { ...attempt.token, saveId: saved.saveId },
  };
}

/** False if another tab has gone on with this flight or its run, so that this one must stop. */
export function saveAttempt({ progress, now }: Dependencies, attempt: Attempt): boolean {
  const { plan, recorder, cockpit, token } = attempt;
  const at = now();
  attempt.began ??= at;
  const flight: SavedFlight = {
    ...token,
    seconds: recorder.flight.telemetry.time,
    goalsMet: recorder.flight.telemetry.done?.filter(Boolean).length,
    began: attempt.began,
    at,
    saveId: newId(at),
    address: plan.address.whole,
    script: scriptToData(scriptOf(recorder)),
    choices: [...cockpit.choices],
    lever: cockpit.stickyLever?.position() ?? null,
  };
  const isSaved = progress.apply({ type: 'flight-saved', token, flight });
  if (isSaved) attempt.token = { ...token, saveId: flight.saveId };
  return isSaved;
}

export function endAttempt({ progress, now }: Dependencies, attempt: Attempt): FlightResult {
  const { plan, recorder, token } = attempt;
  const { flight, assisted } = recorder;
  const { mission, seed, leg } = flight.setup;
  const { status, reason, time: seconds, fuel } = flight.telemetry;
  const time = timeOf(flight);
  attempt.recordsBefore = progress.read().records;
  const at = now();
  const plain: FlightResult = {
    id: newId(at),
    mission,
    seed,
    leg,
    at,
    status,
    reason,
    score: scoreFlight(flight).total,
    stars: plan.targets ? starsOf(plan.targets, flight) : [status === 'landed', false, false],
    seconds,
    ...(plan.targets &&
      time !== null && { time, wings: !assisted && !plan.custom && beatsAce(time, plan.targets) }),
    fuelUsed: fuelBurned(flight),
    assisted,
    custom: plan.custom,
  };
  const withStart = { ...plain, began: attempt.began ?? at };
  const result = countsForStreak(withStart) === countsForStreak(plain) ? plain : withStart;
  const link = linkOf(scriptOf(recorder));
  progress.apply({ type: 'flight-ended', token, result, link, fuelLeft: fuel });
  return result;
}

/** False if another tab has gone on with it. */
export function giveUpAttempt({ progress }: Dependencies, { token, recorder }: Attempt): boolean {
  return progress.apply({
    type: 'flight-given-up',
    token,
    fuelLeft: recorder.flight.telemetry.fuel,
  });
}
