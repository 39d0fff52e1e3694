// A generation in flight: every candidate flies the same site at once, faster than life.

import { createEnvironment } from '../../learning/environment.ts';
import { decide, networkOf, type Weights } from '../../learning/network.ts';
import { TICKS_PER_ACTION } from '../../learning/observation.ts';
import { TIME_LIMIT } from '../../learning/reward.ts';
import { populationOf, type Training } from '../../learning/trainer.ts';
import type { Flight } from '../../sim/flight.ts';
import { isOver } from '../../sim/fly.ts';
import { STEP } from '../../sim/params.ts';
import type { Telemetry } from '../../sim/telemetry.ts';

/** At this speed a 60 Hz display shows one action in each frame. */
const SPEED = TICKS_PER_ACTION;
/** Stragglers are hurried along: the last few, or any that are up after so many seconds of flight. */
const HURRY = { last: 10, after: 36, speed: 5 * SPEED };
const ACTION_SECONDS = TICKS_PER_ACTION * STEP;
/** Real seconds for which the last to come down is left in view. */
const LINGER = 1;
const ACTIONS_A_MARK = 8;

export interface Member {
  flight: Flight;
  trail: Telemetry[];
}

export interface Swarm {
  candidates: Member[];
  /** The population's mean, which is what the player races. */
  pilot: Member;
  /** Flies on for some real seconds. */
  advance(elapsed: number): void;
  /** Every flight is over. */
  isDown(): boolean;
  /** It has been down for long enough to be seen. */
  isSeen(): boolean;
}

export function createSwarm(training: Training, site: number): Swarm {
  const candidates = populationOf(training).map((weights) => createMember(weights, site));
  const pilot = createMember(training.mean, site);
  let flying = [...candidates, pilot];
  let time = 0;
  let actions = 0;
  let secondsDown = 0;

  function advance(elapsed: number): void {
    if (flying.length === 0) secondsDown += elapsed;
    const isHurried = flying.length <= HURRY.last || time > HURRY.after;
    time += elapsed * (isHurried ? HURRY.speed : SPEED);
    for (; flying.length > 0 && actions * ACTION_SECONDS < time; actions++) {
      for (const { act, trail, flight } of flying) {
        act();
        if (actions % ACTIONS_A_MARK === 0) trail.push(flight.telemetry);
      }
      flying = flying.filter(({ flight }) => !isOver(flight, TIME_LIMIT));
    }
  }
  return {
    candidates,
    pilot,
    advance,
    isDown: () => flying.length === 0,
    isSeen: () => secondsDown >= LINGER,
  };
}

function createMember(weights: Weights, site: number): Member & { act: () => void } {
  const environment = createEnvironment();
  const network = networkOf(weights);
  let observation = environment.reset(site);
  const act = (): void => void ({ observation } = environment.step(decide(network, observation)));
  return { flight: environment.flight, trail: [], act };
}
