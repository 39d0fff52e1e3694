// P65: velocity control, toward a velocity that depends only on position. Over the site that is a slow,
// upright descent, as in 1969. Elsewhere it leads back to the site, so it works from any state.

import { sinkOnApproach, type ApproachStyle } from '../../../pilot/approach.ts';
import { thrustLeft } from '../../../sim/dynamics.ts';
import { atan2, clamp } from '../../../sim/maths.ts';
import { holdSinkRate } from './p66.ts';
import { thrustOf, weightOf, type Demand, type Situation } from './situation.ts';

const TOUCHDOWN_SINK = 0.914;
/** The last stretch is flown at the touchdown rate. It is cut short when the fuel light is on. */
const SLOW_FROM = 45;
const SLOW_FROM_ON_LOW_FUEL = 4;
const SINK_PER_METRE = 0.15;
const VERTICAL_BRAKING = 0.6;

const APPROACH_PACE = 0.18;
const CLOSING_SECONDS = 7;
const RESPONSE_SECONDS = 3;
const STYLE: ApproachStyle = {
  nearEnough: 4,
  slowEnough: 0.6,
  metresPerDrift: CLOSING_SECONDS,
  keep: { least: 0, most: 14 },
  journey: { seconds: RESPONSE_SECONDS, pace: 1.5 },
  fastestClimb: 2,
};
const MAX_TILT = 60;
/** The last metres are flown almost upright, which leaves a pilot most of the gear's tilt limit. */
const UPRIGHT_BELOW = 2;
const TILT_AT_GROUND = 2.5;
const TILT_PER_METRE = 2;

/** From the high gate on, the planned speed stays close to a multiple of range^¾. */
export function approachSpeed(range: number): number {
  return Math.min(APPROACH_PACE * Math.sqrt(range * Math.sqrt(range)), range / CLOSING_SECONDS);
}

export function descend(situation: Situation): Demand {
  const { now, params, heading } = situation;
  const room = Math.max(0, situation.room);
  const sink = wantedSink(situation, room);
  const tilt = atan2(wantedPush(situation), Math.max(0, weightOf(params, now)));
  const most = Math.min(
    MAX_TILT,
    TILT_AT_GROUND + TILT_PER_METRE * Math.max(0, room - UPRIGHT_BELOW),
    spareTilt(situation, room),
  );
  return {
    angle: heading * clamp(tilt, -most, most),
    throttle: holdSinkRate(now, params, sink),
    secondsToEvent: Infinity,
  };
}

function wantedPush({ range, speed }: Situation): number {
  const wantedAt = (left: number): number => Math.sign(left) * approachSpeed(Math.abs(left));
  // Looking ahead by the response time makes up for the lag.
  return (wantedAt(range - speed * RESPONSE_SECONDS) - speed) / RESPONSE_SECONDS;
}

function wantedSink({ now, params, range, speed }: Situation, room: number): number {
  const slowFrom = now.fuel > params.lowFuel ? SLOW_FROM : SLOW_FROM_ON_LOW_FUEL;
  const fastRoom = Math.max(0, room - slowFrom);
  const overhead =
    TOUCHDOWN_SINK +
    Math.min(SINK_PER_METRE * fastRoom, Math.sqrt(2 * VERTICAL_BRAKING * fastRoom));
  return sinkOnApproach(STYLE, { range, speed, room, overhead });
}

/** The tilt that leaves enough thrust upward to stop the fall in half the room there is. */
function spareTilt({ now, params }: Situation, room: number): number {
  const sink = Math.max(0, -now.vy);
  const up = weightOf(params, now) + (sink * sink) / (room + 1);
  return Math.max(TILT_AT_GROUND, atan2(thrustLeft(thrustOf(params, now.fuel), up), up));
}
