// One flight, stepped 60 times a second: fly, meet the ground, settle, and be judged. With goals
// still to go, it rests and lifts off again. It is a function of its setup and its commands, bit for bit.

import { quantise, type Command } from './command.ts';
import { altitudeOf, clearance, sweep, TOUCHING, type Bodies } from './contact.ts';
import { advance, fullThrust, stretch, type Motion } from './dynamics.ts';
import { meetGoalsOn, passGates } from './errands.ts';
import { errandOf } from './goals.ts';
import { advanceLeaving } from './leaving.ts';
import { wrap } from './maths.ts';
import { meetOther, poseFromOther } from './meeting.ts';
import { milestonesBetween } from './milestones.ts';
import { judgeOrbit } from './orbit.ts';
import { coastOther, motionOfOther } from './other-craft.ts';
import { STEP, type Params } from './params.ts';
import { logMilestone, placeAt, read } from './reading.ts';
import { findPivot, settle, type Pivot } from './settling.ts';
import { startsAtRest, type Setup } from './setup.ts';
import type { Briefing, FlightEvent, PilotCommand, Reason, Telemetry } from './telemetry.ts';
import { createTerrain, type Terrain } from './terrain.ts';
import { fire } from './thrusters.ts';
import { judgeImpact, judgeRest, padIndexAt } from './verdict.ts';
import { vehicleOf, type Vehicle } from './vehicle.ts';

/** Percent of the tank a second. */
const REFUEL_RATE = 25;

/** A step changes nothing in place but `events`. It replaces the rest, so a copy is cheap. */
export interface Flight {
  readonly setup: Setup;
  readonly terrain: Terrain;
  readonly vehicle: Vehicle;
  /** The setup's, changed by whatever is being carried. */
  params: Params;
  motion: Motion;
  /** The craft to dock with, if any. */
  other: Motion | null;
  /** The range from it beyond which the flight has drifted off. It only ever shortens. */
  leash: number;
  /** The last step's command, if that fired the thrusters. */
  firing: Command | null;
  /** A new object each step, so an old one can be kept. */
  telemetry: Telemetry;
  /** The reading at first contact, or at capture. It is forgotten if the flight goes on from there. */
  touchdown: Telemetry | null;
  /** Set while the lander settles. */
  pivot: Pivot | null;
  /** Contact cuts the engine until the throttle has been closed, so that nobody bounces off. */
  isCut: boolean;
  /** From lift-off until it is clear of the ground. */
  isLeaving: boolean;
  /** All the acceleration that the engine and the thrusters have given, in metres a second. */
  deltaV: number;
  /** All the fuel that pads have given. */
  refuelled: number;
  /** The fastest sink at any contact. */
  hardestSink: number;
  /** The furthest that it has been from the middle of a gate, as a share of the way to the rim. */
  widestGate: number;
  /** The phase that the pilot last reported. */
  phase: string | null;
  readonly events: FlightEvent[];
}

export function createFlight(setup: Setup): Flight {
  const terrain = createTerrain(setup.terrain);
  const vehicle = vehicleOf(setup);
  const motion = startingMotion(setup, { terrain, vehicle });
  const other = setup.other ? motionOfOther(setup.other, setup.params) : null;
  const telemetry = read({ setup, terrain, vehicle, motion, other, firing: null }, 0);
  if (setup.goals) {
    telemetry.done = setup.goals.map(() => false);
    telemetry.resting = startsAtRest(setup);
  }
  return {
    setup,
    terrain,
    vehicle,
    params: setup.params,
    motion,
    other,
    leash: Infinity,
    firing: null,
    telemetry,
    touchdown: null,
    pivot: null,
    isCut: false,
    isLeaving: false,
    deltaV: 0,
    refuelled: 0,
    hardestSink: 0,
    widestGate: 0,
    phase: null,
    events: [],
  };
}

/** A flight to look ahead with. Stepping either leaves the other as it was. */
export function copyFlight(flight: Flight): Flight {
  return { ...flight, events: [...flight.events] };
}

/** Advances the flight by one step. Once it has ended, this does nothing. */
export function stepFlight(flight: Flight, given: PilotCommand): void {
  if (flight.telemetry.status !== 'flying') return;
  const command = quantise(given);
  flight.isCut &&= command.throttle > 0;
  if (flight.pivot) return stepSettling(flight, flight.pivot);

  if (given.phase !== undefined && given.phase !== flight.phase) {
    flight.phase = given.phase;
    logMilestone(flight, given.phase);
  }
  const reason = flight.other
    ? stepWithOther(flight, flight.other, command)
    : stepAlone(flight, command);
  if (flight.other && flight.touchdown) return finish(flight, reason);
  const isLate = flight.telemetry.time >= (flight.setup.deadline ?? Infinity);
  if (reason || isLate) finish(flight, reason ?? 'late');
}

/** A copy of what a pilot may know before the flight. */
export function briefingOf({ setup, terrain }: Flight): Briefing {
  const { vehicle, thrusters } = setup;
  return {
    mission: setup.mission,
    seed: setup.seed,
    params: { ...setup.params },
    width: terrain.width,
    pads: terrain.pads.map((pad) => ({ ...pad })),
    targetX: setup.targetX,
    hazards: terrain.hazards.map((hazard) => ({ ...hazard })),
    groundHeight: (x) => terrain.heightAt(x),
    ...(vehicle && { vehicle: { ...vehicle, outline: vehicle.outline.map((at) => ({ ...at })) } }),
    ...(thrusters && { thrusters: { ...thrusters } }),
    ...errandOf(setup),
  };
}

/** Here and below, a `Reason` that is returned is why the flight has failed. Null lets it go on. */
function stepAlone(flight: Flight, command: Command): Reason | null {
  return flight.telemetry.resting ? stepResting(flight, command) : stepAloft(flight, command);
}

function stepWithOther(flight: Flight, before: Motion, command: Command): Reason | null {
  const { params, terrain, motion, setup, telemetry } = flight;
  const from = poseFromOther(flight, motion, before);
  const other = coastOther(before, params, terrain.width);
  flight.other = other;
  flight.firing = null;
  if (setup.thrusters && (command.push || command.side) && !telemetry.resting && motion.fuel > 0) {
    const fired = fire(motion, command, params, setup.thrusters);
    flight.motion = fired.motion;
    flight.deltaV += fired.deltaV;
    flight.firing = command;
  }
  const reason = stepAlone(flight, command);
  // However the tank ran dry, there is one word for it.
  if (reason) return reason === 'stranded' ? 'dry' : reason;
  if (other.height < 0) return 'adrift';
  return flight.telemetry.resting ? null : meetOther(flight, other, from);
}

function stepAloft(flight: Flight, command: Command): Reason | null {
  const { terrain, params, motion: from } = flight;
  const next = flight.isLeaving ? advanceLeaving(flight, command) : advance(from, command, params);
  const contact = sweep(flight, from, next);
  const to = contact ? { ...next, ...contact } : next;
  burnTo(flight, to);
  flight.isLeaving &&= flight.telemetry.altitude < flight.vehicle.span / 2;
  if (flight.setup.goals && !flight.other) passGates(flight, from, to);
  return contact ? touchDown(flight) : judgeOrbit(flight.telemetry, params, terrain.ceiling);
}

function stepResting(flight: Flight, command: Command): Reason | null {
  const { motion } = flight;
  const pad = padIndexAt(flight, motion);
  meetGoalsOn(flight, pad);
  const running = { ...command, throttle: flight.isCut ? 0 : command.throttle, turn: 0 };
  // A leak waits for lift-off, so that resting costs nothing but time.
  const { vy, throttle, fuel } = advance(motion, running, { ...flight.params, fuelLeak: 0 });
  if (vy > 0) {
    flight.isLeaving = true;
    flight.telemetry = { ...flight.telemetry, resting: false };
    const reason = stepAloft(flight, running);
    logMilestone(flight, 'lift-off');
    return reason;
  }
  const room = throttle === 0 && isDepot(flight, pad) ? 100 - fuel : 0;
  const taken = Math.min(room, REFUEL_RATE * STEP);
  flight.refuelled += taken;
  burnTo(flight, { ...motion, throttle, fuel: fuel + taken });
  return fuel === 0 && !isDepot(flight, pad) ? 'dry' : null;
}

function touchDown(flight: Flight): Reason | null {
  flight.touchdown = flight.telemetry;
  flight.isCut = true;
  flight.hardestSink = Math.max(flight.hardestSink, -flight.telemetry.vy);
  // With goals, nobody knows yet whether this contact is the last.
  if (!flight.setup.goals) flight.events.push({ name: 'touchdown', ...flight.telemetry });
  const reason = flight.other ? 'fell-back' : judgeImpact(flight.telemetry, flight.params);
  if (reason) return reason;

  flight.pivot = findPivot(flight, flight.motion);
  return flight.pivot ? null : 'hull';
}

function stepSettling(flight: Flight, pivot: Pivot): void {
  const { pose, done } = settle(flight, flight.motion, pivot);
  // The gear has taken up the speed, and the engine is off.
  moveTo(flight, { ...flight.motion, ...pose, momentum: 0, vy: 0, spin: 0, throttle: 0 });
  if (!done) return;
  const reason = judgeRest(flight, pose, flight.setup);
  if (reason || !flight.setup.goals) finish(flight, reason);
  else comeToRest(flight);
}

/** With goals, a good landing ends the flight only once they have all been met. */
function comeToRest(flight: Flight): void {
  const pad = padIndexAt(flight, flight.motion);
  flight.telemetry = { ...flight.telemetry, resting: true };
  meetGoalsOn(flight, pad);
  const { done, fuel } = flight.telemetry;
  const mayEndHere = pad >= 0 || flight.params.padsRequired === 0;
  if (mayEndHere && !done?.includes(false)) return finish(flight, null);

  flight.pivot = null;
  flight.touchdown = null;
  logMilestone(flight, 'pad');
  if (isDepot(flight, pad) && fuel < 100) logMilestone(flight, 'refuel');
}

function isDepot({ setup }: Flight, pad: number): boolean {
  return setup.depots?.includes(pad) ?? false;
}

function burnTo(flight: Flight, motion: Motion): void {
  const { params, telemetry: before } = flight;
  flight.deltaV += motion.throttle * fullThrust(params, motion.fuel) * STEP;
  moveTo(flight, motion);
  for (const name of milestonesBetween(before, flight.telemetry, params)) {
    logMilestone(flight, name);
  }
}

function moveTo(flight: Flight, motion: Motion): void {
  placeAt(flight, motion, flight.telemetry.tick + 1);
}

function finish(flight: Flight, reason: Reason | null): void {
  const { setup, touchdown, events } = flight;
  const status = reason ? 'crashed' : 'landed';
  flight.pivot = null;
  flight.telemetry = { ...flight.telemetry, throttle: 0, status, reason };
  if (flight.other) Object.assign(flight.telemetry, { push: 0, side: 0 });
  const hasDocked = flight.other !== null && !reason;
  if (setup.goals && touchdown && !hasDocked) {
    // In its place among the events, which is before any load that it led to.
    const place = events.findLastIndex(({ tick }) => tick <= touchdown.tick) + 1;
    events.splice(place, 0, { name: 'touchdown', ...touchdown });
  }
  events.push({ name: status, ...flight.telemetry });
}

function startingMotion(setup: Setup, bodies: Bodies): Motion {
  const { start, params } = setup;
  const { vy, angle, throttle, fuel } = start;
  const onDatum = { x: wrap(start.x, bodies.terrain.width), height: 0, angle };
  // Upside down or astride a peak, the altitude asked for could leave the hull in the ground.
  const height = Math.max(
    (startsAtRest(setup) ? (setup.perch ?? 0) + TOUCHING : start.altitude) -
      altitudeOf(bodies, onDatum),
    -clearance(bodies, onDatum),
  );
  const momentum = start.vx * stretch(params, height);
  return { x: onDatum.x, height, angle, momentum, vy, spin: 0, throttle, fuel };
}
