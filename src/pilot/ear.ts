// Landing by ear: an audio flight director. It plans a gentle path to the target, clear of the
// ground, and reduces the errors in sink and lean to five steps each, which tones can convey.

import { fullThrust } from '../sim/dynamics.ts';
import { loadedParams } from '../sim/goals.ts';
import { atan2, clamp, cos, shortestWay } from '../sim/maths.ts';
import type { Params } from '../sim/params.ts';
import type { Briefing, Telemetry } from '../sim/telemetry.ts';
import { vehicleOf } from '../sim/vehicle.ts';
import { chooseAim } from './aim.ts';
import { createWay } from './ear-way.ts';
import { createLegs, isRefuelling, type Leg } from './legs.ts';

export type EarStep = -2 | -1 | 0 | 1 | 2;

export interface EarSignal {
  /** Below 0, let go of the thrust. At 0 the sink is right, and above it too fast: hold. */
  sink: EarStep;
  /** Which way to turn from the present angle, left below 0. A little at 1, a lot at 2. */
  lean: EarStep;
  /** Over the target, and slow enough sideways to come straight down. */
  overPad: boolean;
}

/** From one pip to the next, by the size of the lean. Each pip asks for one tap of a key. */
export const PIP_SECONDS = { little: 0.45, lot: 0.22 };

/** Metres kept above the ground on the way to the target. */
const CLEARANCE = 6;
const LOOK_AHEAD = 300;
const LOOK_SPACING = 3;
const LOOK_AHEAD_SECONDS = 5;
/** How far from a target without a pad still counts as over it. */
const OPEN_GROUND_REACH = 2;
/** On a pad, the share of the way to where a foot would hang over, and of the drift limit. */
const OVER_PAD_SHARE = 0.75;

/** The plan uses these shares of the landing limits and of the engine's spare thrust. */
const LIMIT_SHARE = 0.35;
const THRUST_SHARE = 0.5;
const MAX_PLANNED_BRAKING = 0.5;
const MAX_CLIMB = 2;
const MAX_LEAN = 16;
const LEAN_PER_METRE = 2;
const SIDEWAYS_BRAKING = 0.25;
/** Seconds allowed to make up the last of a distance, and an error in sideways speed. */
const CLOSING_SECONDS = 4;
const SPEED_SECONDS = 1.5;
/** The tones run ahead of the lander by about a person's reaction and the engine's lag. */
const LEAD_SECONDS = 0.4;
/** Metres a second of sink between one pitch and the next. */
const SINK_STEP = 0.7;
/** Beyond these the lander is still braking from orbit, which is the guidance computer's work. */
const MAX_RANGE = 2000;
const MAX_SPEED = 50;

/** After a landing, the tone says to let go for this long, so that the engine will light again. */
const LET_GO_SECONDS = 1;

const CALLOUTS = [2, 5, 10, 20, 30, 40, 50, 75, 100, 150, 200, 300, 500, 1000, 2000, 5000, 10_000];

/** The signal is null when there is nothing useful to say: the flight is over, or far from it. */
export function createEar(briefing: Briefing): (now: Telemetry) => EarSignal | null {
  // The mission's own target may lie among boulders.
  const descent = briefing.goals ? null : { briefing, aimX: chooseAim(briefing, briefing.targetX) };
  const legAt = descent ? () => descent : createLegs(briefing);
  const wayOf = briefing.rocks && createWay(briefing);
  function signal(now: Telemetry): EarSignal | null {
    if (now.status !== 'flying') return null;
    const leg = legAt(now);
    const params = loadedParams(briefing, now);
    const velocity = wayOf?.(leg, now);
    if (!velocity) return signalInOpen({ ...leg, briefing: { ...briefing, params } }, now);
    const lean = leanStep(params, now, plannedLean(params, now, velocity.x));
    return { sink: sinkStep(params, now, -velocity.y), lean, overPad: false };
  }
  if (descent) return signal;

  let landedAt = -Infinity;
  let wasResting = true;
  return (now) => {
    // A player who lets go late may bounce off again, which must not change the tone.
    if (now.resting && !wasResting && now.time - landedAt > LET_GO_SECONDS) landedAt = now.time;
    wasResting = now.resting ?? false;
    const mustWait = now.time - landedAt < LET_GO_SECONDS || isRefuelling(briefing, now);
    if (!(now.resting || mustWait) || now.status !== 'flying') return signal(now);
    return { sink: mustWait ? -2 : 2, lean: 0, overPad: false };
  };
}

function signalInOpen({ briefing, aimX: targetX, gate }: Leg, now: Telemetry): EarSignal | null {
  const { params, width } = briefing;
  const pad = briefing.pads.find(({ x }) => x === targetX);
  const reach = pad
    ? Math.max(1, (pad.width / 2 - vehicleOf(briefing).span / 2) * OVER_PAD_SHARE)
    : OPEN_GROUND_REACH;

  const toTarget = shortestWay(now.x, targetX, width);
  if (Math.abs(toTarget) > MAX_RANGE || Math.abs(now.vx) > MAX_SPEED) return null;

  const overPad =
    !gate && Math.abs(toTarget) < reach && Math.abs(now.vx) < params.maxDrift * OVER_PAD_SHARE;
  const toGate = gate ? shortestWay(now.x, gate.x, width) : toTarget;
  const floor = Math.max(
    highestGround(briefing, now, toGate),
    (gate?.height ?? -Infinity) - CLEARANCE,
  );
  const aboveWay = overPad ? now.altitude : now.height - floor;
  const sink = overPad
    ? plannedSink(params, now, aboveWay, params.maxSink * LIMIT_SHARE)
    : plannedSink(params, now, aboveWay - CLEARANCE, 0);
  // Below a ridge, climb first and cross later.
  const pace = overPad ? 1 : clamp((2 * aboveWay) / CLEARANCE, 0, 1);
  const lean = plannedLean(params, now, pace * plannedSpeed(toTarget));
  return { sink: sinkStep(params, now, sink), lean: leanStep(params, now, lean), overPad };
}

/** The round height that the lander has just come down through, in the unit given, if any. */
export function heightCallout(previousAltitude: number, altitude: number): number | null {
  return CALLOUTS.find((height) => altitude <= height && height < previousAltitude) ?? null;
}

/** Of the ground toward the target, and the ground that the lander's drift is taking it over. */
function highestGround(briefing: Briefing, now: Telemetry, toTarget: number): number {
  const { groundHeight } = briefing;
  const { span } = vehicleOf(briefing);
  const offsets = [0, clamp(toTarget, -LOOK_AHEAD, LOOK_AHEAD), now.vx * LOOK_AHEAD_SECONDS];
  const from = now.x + Math.min(...offsets) - span / 2;
  const to = now.x + Math.max(...offsets) + span / 2;
  let highest = groundHeight(to);
  for (let x = from; x < to; x += LOOK_SPACING) highest = Math.max(highest, groundHeight(x));
  return highest;
}

/** The sink that gentle braking brings down to `finalSink` within `room` metres. */
function plannedSink(params: Params, now: Telemetry, room: number, finalSink: number): number {
  if (room < 0) return Math.max(-MAX_CLIMB, room / CLOSING_SECONDS);
  const spare = fullThrust(params, now.fuel) - params.gravity;
  const braking = clamp(spare * THRUST_SHARE, 0, MAX_PLANNED_BRAKING);
  return Math.sqrt(finalSink * finalSink + 2 * braking * room);
}

function plannedSpeed(toTarget: number): number {
  const distance = Math.abs(toTarget);
  const stoppable = Math.sqrt(2 * SIDEWAYS_BRAKING * distance);
  return Math.sign(toTarget) * Math.min(stoppable, distance / CLOSING_SECONDS);
}

function plannedLean(params: Params, now: Telemetry, speed: number): number {
  // The last metres are flown nearly upright, whatever drift is left.
  const most = Math.min(MAX_LEAN, params.maxTilt, LEAN_PER_METRE * (1 + now.altitude));
  return clamp(atan2((speed - now.vx) / SPEED_SECONDS, params.gravity), -most, most);
}

function sinkStep(params: Params, now: Telemetry, planned: number): EarStep {
  const lift = now.throttle * fullThrust(params, now.fuel) * cos(now.angle);
  const excess = -now.vy + (params.gravity - lift) * LEAD_SECONDS - planned;
  return stepOf(excess, SINK_STEP / 2, SINK_STEP * 1.5);
}

function leanStep(params: Params, now: Telemetry, planned: number): EarStep {
  // A spin that lasts until it is countered will carry the lander this much further.
  const coasting = params.turnInertia > 0 ? now.spin * (LEAD_SECONDS + params.turnInertia) : 0;
  const error = shortestWay(now.angle + coasting, planned, 360);
  return stepOf(error, params.maxLandingTilt * LIMIT_SHARE, params.maxLandingTilt);
}

function stepOf(error: number, little: number, lot: number): EarStep {
  if (Math.abs(error) < little) return 0;
  if (Math.abs(error) < lot) return error < 0 ? -1 : 1;
  return error < 0 ? -2 : 2;
}
