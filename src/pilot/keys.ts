// The model novice's fingers: keys that are either down or up, and cannot be tapped very briefly.

import type { Command } from '../sim/command.ts';
import { STEPS_PER_SECOND } from '../sim/params.ts';

/** No press is shorter than 70 ms, and nor is the gap between two. */
export const SHORTEST_PRESS = Math.ceil(0.07 * STEPS_PER_SECOND);
/** As on a player's keyboard, a turn starts slowly and takes 0.3 s to reach the full rate. */
const TURN_RAMP = 0.3 * STEPS_PER_SECOND;

export interface Keys {
  thrust: boolean;
  /** -1 for the left key, 1 for the right, 0 for neither. */
  side: number;
}

/** Turns the keys that are wanted on each step into the commands that fingers would give. */
export function createFingers(): (wanted: Keys) => Command {
  const thrust = createFinger();
  const side = createFinger();
  return (wanted) => {
    const turning = side(wanted.side);
    return {
      throttle: thrust(wanted.thrust ? 1 : 0).position,
      turn: turning.position * Math.min(1, turning.steps / TURN_RAMP),
    };
  };
}

function createFinger(): (wanted: number) => { position: number; steps: number } {
  const finger = { position: 0, steps: SHORTEST_PRESS };
  return (wanted) => {
    if (wanted !== finger.position && finger.steps >= SHORTEST_PRESS) {
      finger.position = wanted;
      finger.steps = 0;
    }
    finger.steps++;
    return finger;
  };
}
