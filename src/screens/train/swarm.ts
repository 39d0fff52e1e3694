// A generation in flight: every candidate flies the same site at once, faster than life.

import { createEnvironment } from '../../learning/environment.ts';
import { decide, networkOf, type Weights } from '../../learning/network.ts';
import { TICKS_PER_ACTION } from '../../learning/observation.ts';
import { STEP } from '../../sim/params.ts';
import type { Telemetry } from '../../sim/telemetry.ts';

/** At this speed a 60 Hz display shows one action in each frame. */
const SPEED = TICKS_PER_ACTION;
const ACTION_SECONDS = TICKS_PER_ACTION * STEP;
/** Seconds of flight: the most that is shown, and how long the last to come down is left in view. */
const LONGEST = 36;
const LINGER = 4;
const ACTIONS_A_MARK = 8;

export interface Member {
  lander: Telemetry;
  trail: Telemetry[];
}

export interface Swarm {
  members: Member[];
  /** Flies on for some real seconds. False once there is no more to see. */
  advance(elapsed: number): boolean;
}

export function createSwarm(population: Weights[], site: number): Swarm {
  const members = population.map((weights) => {
    const environment = createEnvironment();
    const observation = environment.reset(site);
    const lander = environment.flight.telemetry;
    return { environment, observation, network: networkOf(weights), lander, trail: [lander] };
  });
  let time = 0;
  let actions = 0;
  let endsAt = LONGEST;

  function advance(elapsed: number): boolean {
    time += elapsed * SPEED;
    for (; actions * ACTION_SECONDS < Math.min(time, endsAt); actions++) {
      const flying = members.filter(({ lander }) => lander.status === 'flying');
      if (flying.length === 0) endsAt = Math.min(endsAt, time + LINGER);
      for (const member of flying) {
        const { environment, network } = member;
        member.observation = environment.step(decide(network, member.observation)).observation;
        member.lander = environment.flight.telemetry;
        if (actions % ACTIONS_A_MARK === 0) member.trail.push(member.lander);
      }
    }
    return time < endsAt;
  }
  return { members, advance };
}
