// How to come down at a place on a flat world. Sideways and downward, it follows the fastest speed
// from which it can still stop in the room left. Staying up comes first, and leaning gets the rest.

import type { Command } from '../sim/command.ts';
import { fullThrust } from '../sim/dynamics.ts';
import { atan2, clamp, cos, lerp, shortestWay, tan } from '../sim/maths.ts';
import { STEP, type Params } from '../sim/params.ts';
import { turnToward } from '../sim/steering.ts';
import type { Briefing, Telemetry } from '../sim/telemetry.ts';
import { throughGate, type ThroughGate } from './gates.ts';
import { scoutRoute, type Route } from './route.ts';

/** Stands in for zero wherever a parameter could make a divisor vanish. */
const TINY = 1e-6;
const STEPS_PER_SCOUT = 15;

/** Seconds over which the lean follows what is wanted. This is what makes it look unhurried. */
const LEAN_EASING = 0.2;
/** The height kept above the ground until the lander is lined up. */
const CRUISE_CLEARANCE = 7;

/** The share of the sideways push that is planned on. The rest corrects errors. */
const SIDEWAYS_SHARE = 0.7;
/** So little sideways push costs almost no lift, so it is always allowed. */
const LEAST_PUSH_SHARE = 0.1;
/** The gentlest touchdown that is worth its fuel. */
const SOFT_SINK = 0.7;

/** How much a pilot keeps in hand. */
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
  /** How far off, in metres, still counts as lined up. */
  slack: number;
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
}

/** What this lander can do, worked out once from its parameters and the style. */
interface Handling extends Style {
  /** The sideways deceleration to plan on. */
  grip: number;
  /** Seconds over which an error of speed is put right. */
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
  const leanRatio = Math.max(TINY, tan(handling.maxLean));
  const mostPushLift = style.pushLift * params.gravity;
  let route: Route | undefined;
  let lean = 0;

  return (now, aimX, gate) => {
    const offset = shortestWay(now.x, aimX, width);
    const skid = (now.vx * Math.abs(now.vx)) / (2 * handling.grip);
    if (!route || now.tick % STEPS_PER_SCOUT === 0) route = scoutRoute(briefing, now, offset, skid);

    const thrust = Math.max(TINY, fullThrust(params, now.fuel));
    const passing = gate && throughGate(briefing, now, gate);
    const needed = passing
      ? params.gravity + (passing.climb - now.vy) / (2 * handling.sinkLag)
      : liftWanted(params, handling, now, { offset, skid, summit: route.summit });
    const run = passing ? runThrough(handling, passing) : route.clearRun;
    const push = pushWanted(handling, now, clamp(offset, -run, run));
    // The engine only pushes along the lander, so a sideways push brings some lift with it.
    const lift = Math.max(needed, Math.min(Math.abs(push) / leanRatio, mostPushLift), TINY);
    // Stopping a drift gives way only to the lift that is vital. Gathering speed gives way to all.
    const reserved = push * now.vx < 0 ? Math.min(lift, vitalLift(params, style, now)) : lift;
    const most = Math.max(otherSide(thrust, reserved), LEAST_PUSH_SHARE * thrust);
    const sideways = clamp(push, -most, most);
    const upward = clamp(lift, params.gravity / 2, otherSide(thrust, sideways));

    // Near the ground it stands up straight, whatever else is wrong.
    const lowLean = params.maxLandingTilt / 3 + style.leanPerMetre * now.altitude;
    const mostLean = Math.min(handling.maxLean, lowLean);
    const angle = atan2(sideways, upward);
    lean = lerp(lean, clamp(angle, -mostLean, mostLean), STEP / LEAN_EASING);

    const upright = cos(now.angle);
    const throttle = upright > TINY ? Math.min(1, lift / (thrust * upright)) : 0;
    return {
      throttle: throttle > params.minThrottle / 2 ? throttle : 0,
      turn: turnToward(lean, now, params),
    };
  };
}

function handlingOf(params: Params, style: Style): Handling {
  const { gravity, enginePower, turnRate, turnInertia, leftTurnShare, throttleSlew } = params;
  const maxLean = Math.min(style.maxLean, params.maxTilt);
  const spare = otherSide(enginePower, gravity);
  const secondsToLean = style.maxLean / Math.max(TINY, turnRate * leftTurnShare);
  return {
    ...style,
    maxLean,
    grip: Math.max(TINY, SIDEWAYS_SHARE * Math.min(spare, gravity * tan(maxLean))),
    driftLag: 0.6 + secondsToLean + Math.sqrt(secondsToLean * turnInertia),
    sinkLag: Math.max(0.1, 0.6 / throttleSlew),
  };
}

/** The distance that would be planned for at the speed that a gate allows. */
function runThrough({ grip, gateSpeed }: Handling, { speed, clearRun }: ThroughGate): number {
  const most = Math.min(speed, gateSpeed);
  return Math.min(clearRun, (most * most) / (2 * grip) + most);
}

/** The sideways acceleration that brings the lander to rest `offset` metres away. */
function pushWanted({ grip, driftLag, fade }: Handling, now: Telemetry, offset: number): number {
  const fadeSpeed = fade * grip * driftLag;
  const root = Math.sqrt(fadeSpeed * fadeSpeed + 2 * grip * Math.abs(offset));
  const speed = Math.sign(offset) * (root - fadeSpeed);
  return (speed - now.vx) / driftLag - (grip * now.vx) / root;
}

/** The upward acceleration that the engine should give. */
function liftWanted(
  params: Params,
  handling: Handling,
  now: Telemetry,
  { offset, skid, summit }: { offset: number; skid: number; summit: number },
): number {
  const { gravity, maxSink } = params;
  const { grip, sinkLag, slack, pace, brakingShare, travellingShare, sinkShare, firmShare } =
    handling;
  const spare = Math.max(TINY, fullThrust(params, now.fuel) - gravity);
  const misalignment = Math.abs(offset) + 2 * Math.abs(now.vx);
  const clearance = clamp(misalignment - slack, 0, CRUISE_CLEARANCE);
  const room = Math.min(now.altitude, now.height - summit) - clearance;

  // With far to go, it sinks more gently, so as to arrive with the descent and not hover.
  const secondsToGo = Math.abs(now.vx) / grip + Math.sqrt((2 * Math.abs(offset - skid)) / grip);
  const unhurried = (pace * Math.max(1, room)) / Math.max(TINY, secondsToGo * secondsToGo);
  const travelling = clearance / CRUISE_CLEARANCE;
  const share = lerp(brakingShare, travellingShare, travelling);
  const braking = Math.min(share * spare, unhurried);

  const burnRate = (params.fuelRate * gravity) / (gravity + spare) + params.fuelLeak;
  const sinkWhenDry = -now.vy - (braking * now.fuel) / Math.max(TINY, burnRate);
  // A hard arrival would carry it through its clearance, so until it is lined up it wants half.
  const wantedSink = sinkShare * maxSink * (1 - travelling / 2);
  const lastSink = Math.min(
    Math.max(sinkWhenDry, wantedSink, SOFT_SINK),
    firmShare * maxSink + TINY,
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
function vitalLift(
  { gravity, maxSink }: Params,
  { firmShare }: Style,
  { vy, altitude }: Telemetry,
): number {
  const firm = firmShare * maxSink;
  const sink = Math.max(-vy, 0);
  const excess = sink * sink - firm * firm;
  return gravity + Math.max(0, excess) / (2 * altitude + TINY);
}

/** What is left of a thrust at right angles to one part of it. */
function otherSide(thrust: number, part: number): number {
  return Math.sqrt(Math.max(0, thrust * thrust - part * part));
}
