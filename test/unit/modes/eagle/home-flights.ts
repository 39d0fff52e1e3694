// Models of the ways that a person flies Eagle home, for trying the computer against.

import { createHomeComputer } from '../../../../src/modes/eagle/home/computer.ts';
import { followCues } from '../../../../src/modes/eagle/home/cues.ts';
import { WAY_HOME } from '../../../../src/modes/eagle/home/missions.ts';
import { dockingFigures } from '../../../../src/sim/docking/capture.ts';
import { fly } from '../../../../src/sim/fly.ts';
import { STEP } from '../../../../src/sim/params.ts';
import { createRandom } from '../../../../src/sim/random.ts';

export const RESTING = { hold: false, forward: 0, up: 0 };

export const missionOf = (id) => WAY_HOME.find((mission) => mission.id === id);

/** A pilot that follows the cues with a hand. `watch` sees the cues at each step. */
export const byCues = (hand, watch) => (briefing) => {
  const computer = createHomeComputer(briefing);
  return (now) => {
    const cues = computer(now);
    watch?.(cues, now);
    return followCues(cues, hand(cues, now, briefing));
  };
};

/** It also adds up the real seconds that the flight would take, at the most warp on offer. */
export function flyByCues(setup, hand) {
  const realSeconds = { all: 0, docking: 0 };
  const watch = ({ maxWarp, program }) => {
    realSeconds.all += STEP / maxWarp;
    if (program === 'docking') realSeconds.docking += STEP / maxWarp;
  };
  const flight = fly(setup, byCues(hand, watch), missionOf(setup.mission).timeLimit);
  const { reason, status } = flight.telemetry;
  return {
    flight,
    realSeconds,
    outcome: reason ?? status,
    names: flight.events.map(({ name }) => name),
  };
}

/** What the cues ask for at once. Each axis is a key: down, or not. */
export function promptHand({ program, secondsToBurn, burnDeltaV, wanted, range }, now, briefing) {
  if (program !== 'docking') {
    return secondsToBurn === 0 && burnDeltaV > 0 ? { ...RESTING, hold: true } : RESTING;
  }
  const { closing, sideways } = dockingFigures(now, briefing);
  const key = (error, slack) => (Math.abs(error) > slack ? Math.sign(error) : 0);
  return {
    hold: false,
    forward: key(wanted.closing - closing.value, Math.min(0.3, 0.05 + 0.01 * range)),
    up: key(wanted.sideways - sideways.value, Math.min(0.15, 0.025 + 0.005 * range)),
  };
}

/** Seconds late: to start a burn, to end one, and at the docking, which has its whole attention. */
const LATE = { start: [0.3, 4], end: [0.2, 1.5], docking: [0.3, 0.7] };

/** It does what it saw a while ago, and then looks again. */
export function sloppyHand(seed) {
  const random = createRandom(seed);
  let held = RESTING;
  let seen = null;
  return (cues, now, briefing) => {
    if (seen && now.time >= seen.until) [held, seen] = [seen.hand, null];
    if (seen) return held;
    const hand = promptHand(cues, now, briefing);
    if (hand.hold !== held.hold || hand.forward !== held.forward || hand.up !== held.up) {
      const late = cues.program === 'docking' ? LATE.docking : hand.hold ? LATE.start : LATE.end;
      seen = { hand, until: now.time + random.between(...late) };
    }
    return held;
  };
}
