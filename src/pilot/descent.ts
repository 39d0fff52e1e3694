// The descent controller for flat worlds. On each axis it tracks a braking curve (the fastest speed
// that can still stop in the room left) with proportional control and feedforward. Lift has priority.

import type { Command } from '../sim/command.ts';
import { fullThrust, thrustLeft } from '../sim/dynamics.ts';
import { atan2, clamp, cos, lerp, shortestWay, tan } from '../sim/maths.ts';
import { STEP, type Params } from '../sim/params.ts';
import { turnToward } from '../sim/steering.ts';
import type { Briefing, Telemetry } from '../sim/telemetry.ts';
import { throughGate, scanRoute, type ThroughGate, type Route } from './route.ts';

/** An epsilon, used wherever a parameter could cause a division by zero. */
const EPSILON = 1e-6;
const STEPS_PER_SCAN = 15;

/** The time constant of a low-pass filter on the lean, which makes the flying look calm. */
const LEAN_EASING = 0.2;

/** The share of the sideways push that is planned on. The rest corrects errors. */
const SIDEWAYS_SHARE = 0.7;
/** So little sideways push costs almost no lift, so it is always allowed. */
const MIN_PUSH_SHARE = 0.1;
/** The gentlest touchdown that is worth its fuel. */
const SOFT_SINK = 0.7;

/** The controller's tuning: its limits, gains and safety margins. */
export interface Style {
  maxLean: number;
  /** Near the ground, the degrees of lean allowed for each metre of altitude. */
  leanPerMetre: number;
  /** The share of its weight that it will hold up just to get a sideways push. Less falls sooner. */
  pushLift: number;
  /** How early the sideways braking fades out, so that the lander arrives upright. */
  fade: number;
  /** The fastest that it climbs over what is in its way. */
  maxClimb: number;
  /** How far off, in metres, still counts as lined up, and the height to keep until it is. */
  slack: number;
  cruiseHeight: number;
  /** The share of the engine's spare strength that is planned on to stop the descent. */
  brakingShare: number;
  /** The same while there is still a way to go. It is less, to leave enough for leaning. */
  travellingShare: number;
  /** At 2, the descent is paced to end with the crossing. More is down sooner. */
  pace: number;
  /** The touchdown speed that it wants, as a share of the gear's limit. */
  sinkShare: number;
  /** The share that this may rise to when fuel or thrust is short. */
  firmShare: number;
  /** The fastest that it takes a gate, in metres a second. */
  gateSpeed: number;
  /** On a racing line: the share of a gate's own speed to fly at, */
  lineSpeed: number;
  /** the share of the craft's acceleration that is planned on, */
  lineShare: number;
  /** and the metres to keep from ground and rock. */
  lineMargin: number;
}

/** What this lander can do, worked out once from its parameters and the style. */
interface Handling extends Style {
  /** The sideways deceleration to plan on. */
  decel: number;
  /** The time constants, in seconds, for correcting an error of speed. */
  driftLag: number;
  sinkLag: number;
}

/** Called once a step. The aim may change at any time, and a gate on the way is flown through. */
export type Descent = (
  now: Telemetry,
  aimX: number,
  gate?: { x: number; height: number },
) => Command;

export function createDescent(briefing: Briefing, style: Style): Descent {
  const { params, width } = briefing;
  const handling = handlingOf(params, style);
  const leanRatio = Math.max(EPSILON, tan(handling.maxLean));
  const mostPushLift = style.pushLift * params.gravity;
  let route: Route | undefined;
  const steer = createSteering(params, style);

  return (now, aimX, gate) => {
    const offset = shortestWay(now.x, aimX, width);
    const stopOffset = (now.vx * Math.abs(now.vx)) / (2 * handling.decel);
    if (!route || now.tick % STEPS_PER_SCAN === 0)
      route = scanRoute(briefing, now, offset, stopOffset);

    const thrust = Math.max(EPSILON, fullThrust(params, now.fuel));
    const passing = gate && throughGate(briefing, now, gate);
    const needed = passing
      ? params.gravity + (passing.climb - now.vy) / (2 * handling.sinkLag)
      : liftWanted(params, handling, now, { offset, stopOffset, summit: route.summit });
    const run = passing ? runThrough(handling, passing) : route.clearRun;
    const push = pushWanted(handling, now, clamp(offset, -run, run));
    // The engine only pushes along the lander, so a sideways push brings some lift with it.
    const lift = Math.max(needed, Math.min(Math.abs(push) / leanRatio, mostPushLift), EPSILON);
    // Braking sideways yields only to the minimum safe lift. Speeding up yields to all the lift.
    const reserved = push * now.vx < 0 ? Math.min(lift, minimumLift(params, style, now)) : lift;
    const most = Math.max(thrustLeft(thrust, reserved), MIN_PUSH_SHARE * thrust);
    const sideways = clamp(push, -most, most);
    const upward = clamp(lift, params.gravity / 2, thrustLeft(thrust, sideways));
    return steer(now, { sideways, upward, lift, thrust });
  };
}

/** Accelerations: the two that set the lean, the lift that sets the throttle, and the engine's most. */
export type Demand = Record<'sideways' | 'upward' | 'lift' | 'thrust', number>;

/** The inner loop, which turns the acceleration that is wanted into a lean and a throttle. */
export function createSteering(
  params: Params,
  style: Style,
): (now: Telemetry, demand: Demand) => Command {
  let lean = 0;
  return (now, { sideways, upward, lift, thrust }) => {
    // Near the ground it stands up straight, whatever else is wrong.
    const lowLean = params.maxLandingTilt / 3 + style.leanPerMetre * now.altitude;
    const mostLean = Math.min(style.maxLean, params.maxTilt, lowLean);
    const angle = atan2(sideways, upward);
    lean = lerp(lean, clamp(angle, -mostLean, mostLean), STEP / LEAN_EASING);

    const upright = cos(now.angle);
    const throttle = upright > EPSILON ? Math.min(1, lift / (thrust * upright)) : 0;
    return {
      throttle: throttle > params.minThrottle / 2 ? throttle : 0,
      turn: turnToward(lean, now, params),
    };
  };
}

export function handlingOf(params: Params, style: Style): Handling {
  const { gravity, enginePower, turnRate, turnInertia, leftTurnShare, throttleSlew } = params;
  const maxLean = Math.min(style.maxLean, params.maxTilt);
  const spare = thrustLeft(enginePower, gravity);
  const secondsToLean = style.maxLean / Math.max(EPSILON, turnRate * leftTurnShare);
  return {
    ...style,
    maxLean,
    decel: Math.max(EPSILON, SIDEWAYS_SHARE * Math.min(spare, gravity * tan(maxLean))),
    driftLag: 0.6 + secondsToLean + Math.sqrt(secondsToLean * turnInertia),
    sinkLag: Math.max(0.1, 0.6 / throttleSlew),
  };
}

/** The distance that would be planned for at the speed that a gate allows. */
function runThrough({ decel, gateSpeed }: Handling, { speed, clearRun }: ThroughGate): number {
  const most = Math.min(speed, gateSpeed);
  return Math.min(clearRun, (most * most) / (2 * decel) + most);
}

/** The sideways acceleration that brings the lander to rest `offset` metres away. */
function pushWanted({ decel, driftLag, fade }: Handling, now: Telemetry, offset: number): number {
  const fadeSpeed = fade * decel * driftLag;
  const root = Math.sqrt(fadeSpeed * fadeSpeed + 2 * decel * Math.abs(offset));
  const speed = Math.sign(offset) * (root - fadeSpeed);
  return (speed - now.vx) / driftLag - (decel * now.vx) / root;
}

/** The upward acceleration that the engine should give. */
function liftWanted(
  params: Params,
  handling: Handling,
  now: Telemetry,
  { offset, stopOffset, summit }: { offset: number; stopOffset: number; summit: number },
): number {
  const { gravity, maxSink } = params;
  const { decel, sinkLag, slack, pace, brakingShare, travellingShare, sinkShare, firmShare } =
    handling;
  const spare = Math.max(EPSILON, fullThrust(params, now.fuel) - gravity);
  const misalignment = Math.abs(offset) + 2 * Math.abs(now.vx);
  const clearance = clamp(misalignment - slack, 0, handling.cruiseHeight);
  const room = Math.min(now.altitude, now.height - summit) - clearance;

  // With far to go, it sinks more gently, so as to arrive with the descent and not hover.
  const secondsToGo =
    Math.abs(now.vx) / decel + Math.sqrt((2 * Math.abs(offset - stopOffset)) / decel);
  const unhurried = (pace * Math.max(1, room)) / Math.max(EPSILON, secondsToGo * secondsToGo);
  const travelling = clearance / handling.cruiseHeight;
  const share = lerp(brakingShare, travellingShare, travelling);
  const braking = Math.min(share * spare, unhurried);

  const burnRate = (params.fuelRate * gravity) / (gravity + spare) + params.fuelLeak;
  const sinkWhenDry = -now.vy - (braking * now.fuel) / Math.max(EPSILON, burnRate);
  // A fast sink would overshoot the clearance, so it is halved until the lander is lined up.
  const wantedSink = sinkShare * maxSink * (1 - travelling / 2);
  const lastSink = Math.min(
    Math.max(sinkWhenDry, wantedSink, SOFT_SINK),
    firmShare * maxSink + EPSILON,
  );

  if (room < 0) {
    const climb = Math.min(-room / 2 - lastSink, handling.maxClimb);
    const most = now.vy < 0 ? spare : travellingShare * spare;
    return gravity + Math.min((climb - now.vy) / sinkLag, most);
  }
  const sink = Math.sqrt(lastSink * lastSink + 2 * braking * room);
  return gravity + (-now.vy - sink) / sinkLag - (braking * now.vy) / sink;
}

/** The least lift that still slows the lander to a firm touchdown on the ground below it. */
function minimumLift(
  { gravity, maxSink }: Params,
  { firmShare }: Style,
  { vy, altitude }: Telemetry,
): number {
  const firm = firmShare * maxSink;
  const sink = Math.max(-vy, 0);
  const excess = sink * sink - firm * firm;
  return gravity + Math.max(0, excess) / (2 * altitude + EPSILON);
}
