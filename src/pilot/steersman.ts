// The autopilot for flat worlds. Sideways and downward, it follows the fastest speed from which
// it can still stop in the room that is left. Staying up comes first, and leaning gets the rest.

import type { Command } from '../sim/command.ts';
import { fullThrust } from '../sim/dynamics.ts';
import { atan2, clamp, cos, lerp, shortestWay, tan } from '../sim/maths.ts';
import { STEP, type Params } from '../sim/params.ts';
import { turnToward } from '../sim/steering.ts';
import type { Briefing, Telemetry } from '../sim/telemetry.ts';
import { scoutRoute, type Route } from './route.ts';

/** Stands in for zero wherever a parameter could make a divisor vanish. */
const TINY = 1e-6;
const STEPS_PER_SCOUT = 15;

const MAX_CLIMB = 5;
/** So little sideways push costs almost no lift, so it is always allowed. */
const LEAST_PUSH_SHARE = 0.1;

export interface Style {
  maxLean: number;
  leanEasing: number;
  clearance: number;
  brakingShare: number;
  travellingShare: number;
  sidewaysShare: number;
  softSink: number;
  firmShare: number;
  driftLag: number;
  turnLag: number;
  fade: number;
  flare: number;
  tiltShare: number;
  slack: number;
  driftWeight: number;
  patience: number;
  sinkLag: number;
}

/** What this lander can do, worked out once from its parameters. */
interface Handling extends Style {
  /** The sideways deceleration to plan on. */
  grip: number;
}

export function createSteersman(
  briefing: Briefing,
  style: Style,
): (now: Telemetry, aimX: number) => Command {
  const { params, width } = briefing;
  const handling = handlingOf(params, style);
  const leanRatio = Math.max(TINY, tan(handling.maxLean));
  let route: Route | undefined;
  let lean = 0;

  return (now, aimX) => {
    const offset = shortestWay(now.x, aimX, width);
    const skid = (now.vx * Math.abs(now.vx)) / (2 * handling.grip);
    if (!route || now.tick % STEPS_PER_SCOUT === 0) route = scoutRoute(briefing, now, offset, skid);

    const thrust = Math.max(TINY, fullThrust(params, now.fuel));
    const needed = liftWanted(params, handling, now, { offset, skid, summit: route.summit });
    const push = pushWanted(handling, now, clamp(offset, -route.clearRun, route.clearRun));
    // The engine only pushes along the lander, so a sideways push brings some lift with it.
    const lift = Math.max(needed, Math.min(Math.abs(push) / leanRatio, params.gravity), TINY);
    // Stopping a drift gives way only to the lift that is vital. Gathering speed gives way to all.
    const reserved = push * now.vx < 0 ? Math.min(lift, vitalLift(params, style, now)) : lift;
    const most = Math.max(otherSide(thrust, reserved), LEAST_PUSH_SHARE * thrust);
    const sideways = clamp(push, -most, most);
    const upward = clamp(lift, params.gravity / 2, otherSide(thrust, sideways));

    // Near the ground it stands up straight, whatever else is wrong.
    const mostLean = Math.min(
      handling.maxLean,
      params.maxLandingTilt / style.tiltShare + style.flare * now.altitude,
    );
    const angle = atan2(sideways, upward);
    lean = lerp(lean, clamp(angle, -mostLean, mostLean), STEP / style.leanEasing);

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
    grip: Math.max(TINY, style.sidewaysShare * Math.min(spare, gravity * tan(maxLean))),
    driftLag:
      style.driftLag +
      style.turnLag * secondsToLean +
      style.turnLag * Math.sqrt(secondsToLean * turnInertia),
    sinkLag: Math.max(0.1, style.sinkLag / throttleSlew),
  };
}

/** The sideways acceleration that brings the lander to rest `offset` metres away. */
function pushWanted(
  { grip, driftLag, fade: fadeShare }: Handling,
  now: Telemetry,
  offset: number,
): number {
  // Below this speed the braking fades out, so that the lander arrives upright.
  const fade = fadeShare * grip * driftLag;
  const root = Math.sqrt(fade * fade + 2 * grip * Math.abs(offset));
  const speed = Math.sign(offset) * (root - fade);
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
  const { grip, sinkLag } = handling;
  const spare = Math.max(TINY, fullThrust(params, now.fuel) - gravity);
  const misalignment = Math.abs(offset) + handling.driftWeight * Math.abs(now.vx);
  const clearance = clamp(misalignment - handling.slack, 0, handling.clearance);
  const room = Math.min(now.altitude, now.height - summit) - clearance;

  // With far to go, it sinks more gently, so as to arrive with the descent and not hover.
  const secondsToGo = Math.abs(now.vx) / grip + Math.sqrt((2 * Math.abs(offset - skid)) / grip);
  const unhurried =
    (handling.patience * Math.max(1, room)) / Math.max(TINY, secondsToGo * secondsToGo);
  const share = lerp(
    handling.brakingShare,
    handling.travellingShare,
    clearance / handling.clearance,
  );
  const braking = Math.min(share * spare, unhurried);

  const burnRate = (params.fuelRate * gravity) / (gravity + spare) + params.fuelLeak;
  const sinkWhenDry = -now.vy - (braking * now.fuel) / Math.max(TINY, burnRate);
  const lastSink = Math.min(
    Math.max(sinkWhenDry, handling.softSink),
    handling.firmShare * maxSink + TINY,
  );

  if (room < 0) {
    const climb = Math.min(-room / 2 - lastSink, MAX_CLIMB);
    const most = now.vy < 0 ? spare : handling.travellingShare * spare;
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
