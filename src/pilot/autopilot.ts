// The autopilot for flat worlds. Sideways and downward, it follows the fastest speed from which
// it can still stop in the room that is left. Staying up comes first, and leaning gets the rest.

import { fullThrust } from '../sim/dynamics.ts';
import { atan2, clamp, cos, lerp, shortestWay, tan } from '../sim/maths.ts';
import { STEP, type Params } from '../sim/params.ts';
import { turnToward } from '../sim/steering.ts';
import type { Briefing, Controller, Telemetry } from '../sim/telemetry.ts';
import { chooseAim } from './aim.ts';
import { scoutRoute, type Route } from './route.ts';
import type { Wishes } from './wishes.ts';

/** Stands in for zero wherever a parameter could make a divisor vanish. */
const TINY = 1e-6;
const STEPS_PER_SCOUT = 15;

const MAX_LEAN = 26;
/** Seconds over which the lean follows what is wanted. This is what makes it look unhurried. */
const LEAN_EASING = 0.2;
/** The height kept above the ground until the lander is lined up. */
const CRUISE_CLEARANCE = 7;
const MAX_CLIMB = 5;

/** The shares of the engine's spare strength that are planned on. The rest corrects errors. */
const BRAKING_SHARE = 0.93;
const SIDEWAYS_SHARE = 0.7;
/** So little sideways push costs almost no lift, so it is always allowed. */
const LEAST_PUSH_SHARE = 0.1;
/** While there is still a way to go, the vertical gets less, to leave enough for leaning. */
const TRAVELLING_SHARE = 0.6;
/** The touchdown speed, and the share of the gear's limit it may rise to as the fuel runs out. */
const SOFT_SINK = 0.7;
const FIRM_SHARE = 0.8;

/** What this lander can do, worked out once from its parameters. */
interface Handling {
  maxLean: number;
  /** The sideways deceleration to plan on. */
  grip: number;
  /** Seconds over which an error of speed is put right. */
  driftLag: number;
  sinkLag: number;
}

export function autopilot(briefing: Briefing, wishes: Wishes = {}): Controller {
  const { params, width } = briefing;
  const handling = handlingOf(params);
  const leanRatio = Math.max(TINY, tan(handling.maxLean));
  let aim: { x: number; wish: number | undefined } | undefined;
  let route: Route | undefined;
  let lean = 0;

  return (now) => {
    if (!aim || aim.wish !== wishes.aimX) {
      aim = { x: chooseAim(briefing, now.x, wishes.aimX), wish: wishes.aimX };
    }
    const offset = shortestWay(now.x, aim.x, width);
    const skid = (now.vx * Math.abs(now.vx)) / (2 * handling.grip);
    if (!route || now.tick % STEPS_PER_SCOUT === 0) route = scoutRoute(briefing, now, offset, skid);

    const thrust = Math.max(TINY, fullThrust(params, now.fuel));
    const needed = liftWanted(params, handling, now, { offset, skid, summit: route.summit });
    const push = pushWanted(handling, now, clamp(offset, -route.clearRun, route.clearRun));
    // The engine only pushes along the lander, so a sideways push brings some lift with it.
    const lift = Math.max(needed, Math.min(Math.abs(push) / leanRatio, params.gravity), TINY);
    // Stopping a drift gives way only to the lift that is vital. Gathering speed gives way to all.
    const reserved = push * now.vx < 0 ? Math.min(lift, vitalLift(params, now)) : lift;
    const most = Math.max(otherSide(thrust, reserved), LEAST_PUSH_SHARE * thrust);
    const sideways = clamp(push, -most, most);
    const upward = clamp(lift, params.gravity / 2, otherSide(thrust, sideways));

    // Near the ground it stands up straight, whatever else is wrong.
    const mostLean = Math.min(handling.maxLean, params.maxLandingTilt / 3 + 4 * now.altitude);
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

function handlingOf(params: Params): Handling {
  const { gravity, enginePower, turnRate, turnInertia, leftTurnShare, throttleSlew } = params;
  const maxLean = Math.min(MAX_LEAN, params.maxTilt);
  const spare = otherSide(enginePower, gravity);
  const secondsToLean = MAX_LEAN / Math.max(TINY, turnRate * leftTurnShare);
  return {
    maxLean,
    grip: Math.max(TINY, SIDEWAYS_SHARE * Math.min(spare, gravity * tan(maxLean))),
    driftLag: 0.6 + secondsToLean + Math.sqrt(secondsToLean * turnInertia),
    sinkLag: Math.max(0.1, 0.6 / throttleSlew),
  };
}

/** The sideways acceleration that brings the lander to rest `offset` metres away. */
function pushWanted({ grip, driftLag }: Handling, now: Telemetry, offset: number): number {
  // Below this speed the braking fades out, so that the lander arrives upright.
  const fade = 1.2 * grip * driftLag;
  const root = Math.sqrt(fade * fade + 2 * grip * Math.abs(offset));
  const speed = Math.sign(offset) * (root - fade);
  return (speed - now.vx) / driftLag - (grip * now.vx) / root;
}

/** The upward acceleration that the engine should give. */
function liftWanted(
  params: Params,
  { grip, sinkLag }: Handling,
  now: Telemetry,
  { offset, skid, summit }: { offset: number; skid: number; summit: number },
): number {
  const { gravity, maxSink } = params;
  const spare = Math.max(TINY, fullThrust(params, now.fuel) - gravity);
  const misalignment = Math.abs(offset) + 2 * Math.abs(now.vx);
  const clearance = clamp(misalignment - 1, 0, CRUISE_CLEARANCE);
  const room = Math.min(now.altitude, now.height - summit) - clearance;

  // With far to go, it sinks more gently, so as to arrive with the descent and not hover.
  const secondsToGo = Math.abs(now.vx) / grip + Math.sqrt((2 * Math.abs(offset - skid)) / grip);
  const unhurried = (2 * Math.max(1, room)) / Math.max(TINY, secondsToGo * secondsToGo);
  const share = lerp(BRAKING_SHARE, TRAVELLING_SHARE, clearance / CRUISE_CLEARANCE);
  const braking = Math.min(share * spare, unhurried);

  const burnRate = (params.fuelRate * gravity) / (gravity + spare) + params.fuelLeak;
  const sinkWhenDry = -now.vy - (braking * now.fuel) / Math.max(TINY, burnRate);
  const lastSink = Math.min(Math.max(sinkWhenDry, SOFT_SINK), FIRM_SHARE * maxSink + TINY);

  if (room < 0) {
    const climb = Math.min(-room / 2 - lastSink, MAX_CLIMB);
    const most = now.vy < 0 ? spare : TRAVELLING_SHARE * spare;
    return gravity + Math.min((climb - now.vy) / sinkLag, most);
  }
  const sink = Math.sqrt(lastSink * lastSink + 2 * braking * room);
  return gravity + (-now.vy - sink) / sinkLag - (braking * now.vy) / sink;
}

/** The least lift that still slows the lander to a firm touchdown on the ground below it. */
function vitalLift({ gravity, maxSink }: Params, { vy, altitude }: Telemetry): number {
  const firm = FIRM_SHARE * maxSink;
  const sink = Math.max(-vy, 0);
  const excess = sink * sink - firm * firm;
  return gravity + Math.max(0, excess) / (2 * altitude + TINY);
}

/** What is left of a thrust at right angles to one part of it. */
function otherSide(thrust: number, part: number): number {
  return Math.sqrt(Math.max(0, thrust * thrust - part * part));
}
