// An errand needs too many moves to search for one by one. So a bold pilot says what it would do, one
// thumb follows it five times a second, and the search tries the pilot's habits.

import { load } from './load.js';

const { clamp, lerp, roundTo } = await load('src/sim/maths.ts');
const { briefingOf, createFlight } = await load('src/sim/flight.ts');
const { hoverThrottle } = await load('src/sim/forecast.ts');
const { STEP } = await load('src/sim/params.ts');
const { createSpringLever, LEVER_DETENTS } = await load('src/input/lever.ts');
const { flyErrand } = await load('src/pilot/errands.ts');
const { flyByTouch } = await load('test/unit/pilot/thumbs.ts');

const STEPS_A_MOVE = 12;

/** The range of each. All but the last four are a `Style`, as in src/pilot/descent.ts. */
const HABITS = {
  maxLean: [24, 48],
  leanPerMetre: [4, 25],
  pushLift: [0.3, 1.2],
  fade: [0, 1],
  maxClimb: [4, 14],
  slack: [1, 10],
  cruiseHeight: [3, 9],
  brakingShare: [0.7, 1.1],
  travellingShare: [0.6, 1.1],
  pace: [2, 14],
  sinkShare: [0.4, 1],
  firmShare: [0.6, 1.1],
  gateSpeed: [12, 30],
  lineSpeed: [0.95, 1.4],
  lineShare: [0.75, 1.1],
  lineMargin: [0.5, 3],
  /** How slow it takes the throttle to be, the lean of a full stick, and which thumb comes first. */
  throttleSlew: [0.6, 3],
  fullStick: [26, 55],
  leverWeight: [0.5, 4],
  /** How far from the middle of a pad it lands, in metres. */
  cornerCut: [0, 12],
};

function habitsOf(plan) {
  const entries = Object.entries(HABITS);
  return Object.fromEntries(entries.map(([name, range], at) => [name, lerp(...range, plan[at])]));
}

/** Gives where the pilot would have the stick and the lever. */
function createCoach(flight, habits) {
  const { params, start } = flight.setup;
  const { positionOf } = createSpringLever(null, hoverThrottle(params, start.fuel));
  const briefing = briefingOf(flight);
  const slowed = { ...briefing, params: { ...params, throttleSlew: habits.throttleSlew } };
  const pilot = flyErrand(slowed, habits, (aimX, x) => {
    const pad = briefing.pads.find((each) => each.x === aimX);
    const room = pad ? Math.min(habits.cornerCut, (pad.width - flight.vehicle.span) / 2 - 1) : 0;
    return clamp(x, aimX - room, aimX + room);
  });
  let angle = 0;
  return (now) => {
    const { throttle, turn } = pilot({ ...now, angle });
    angle = now.resting ? 0 : angle + turn * params.turnRate * STEP;
    return [
      roundTo(clamp(angle / habits.fullStick, -1, 1), 16),
      throttle > 0 ? roundTo(positionOf(throttle), LEVER_DETENTS) : null,
    ];
  };
}

function attempt(setup, plan, aceTime) {
  const habits = habitsOf(plan);
  const flight = createFlight(setup);
  const coach = createCoach(flight, habits);
  const moves = [[0, 0, 1]];
  // The first touch is of both thumbs.
  let nextMove = 2 * STEPS_A_MOVE;
  let hasClosed = true;

  function act(now) {
    const [, stick, lever] = moves.at(-1);
    const [wantedStick, wantedLever] = coach(now);
    hasClosed = now.resting && (hasClosed || lever === null);
    const nextLever = now.resting && !hasClosed ? null : wantedLever;
    const leverError = habits.leverWeight * Math.abs(nextLever - lever);
    const isLeversTurn = now.resting || leverError >= Math.abs(wantedStick - stick);
    const next = isLeversTurn ? { stick, lever: nextLever } : { stick: wantedStick, lever };
    if (now.tick < nextMove || (next.stick === stick && next.lever === lever))
      return { stick, lever };
    moves.push([now.tick, next.stick, next.lever]);
    nextMove = now.tick + STEPS_A_MOVE;
    return next;
  }

  const { status, done = [] } = flyByTouch(flight, act, 1.3 * aceTime).telemetry;
  const unmet = done.filter((isMet) => !isMet).length;
  return {
    moves,
    cost: status === 'landed' ? flight.touchdown.time : (2 + unmet) * aceTime,
  };
}

export const errand = { numbers: Object.keys(HABITS).length, goodEnough: 0.99, attempt };
