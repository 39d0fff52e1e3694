// One flight, stepped 60 times a second: fly, meet the ground, settle, and be judged.
// It is a function of its setup and its commands, bit for bit.

import { quantise } from './command.ts';
import { altitudeOf, clearance, sweep, type Bodies } from './contact.ts';
import { advance, fullThrust, stretch, type Motion } from './dynamics.ts';
import { wrap } from './maths.ts';
import { milestonesBetween } from './milestones.ts';
import { judgeOrbit } from './orbit.ts';
import { STEP, STEPS_PER_SECOND } from './params.ts';
import { findPivot, settle, type Pivot } from './settling.ts';
import type { Setup } from './setup.ts';
import type { Briefing, FlightEvent, PilotCommand, Reason, Telemetry } from './telemetry.ts';
import { createTerrain, type Terrain } from './terrain.ts';
import { judgeImpact, judgeRest } from './verdict.ts';
import { vehicleOf, type Vehicle } from './vehicle.ts';

/** Keeps the log small when a pilot flicks the engine on and off for hours. */
export const MAX_MILESTONES = 500;

export interface Flight {
  readonly setup: Setup;
  readonly terrain: Terrain;
  readonly vehicle: Vehicle;
  motion: Motion;
  /** A new object each step, so an old one can be kept. */
  telemetry: Telemetry;
  /** The reading at first contact. */
  touchdown: Telemetry | null;
  /** Set while the lander settles. */
  pivot: Pivot | null;
  /** All the acceleration that the engine has given, in metres a second. */
  deltaV: number;
  /** The phase that the pilot last reported. */
  phase: string | null;
  readonly events: FlightEvent[];
}

export function createFlight(setup: Setup): Flight {
  const terrain = createTerrain(setup.terrain);
  const vehicle = vehicleOf(setup);
  const motion = startingMotion(setup, { terrain, vehicle });
  const telemetry = read({ setup, terrain, vehicle, motion }, 0);
  return {
    setup,
    terrain,
    vehicle,
    motion,
    telemetry,
    touchdown: null,
    pivot: null,
    deltaV: 0,
    phase: null,
    events: [],
  };
}

/** Advances the flight by one step. Once it has ended, this does nothing. */
export function stepFlight(flight: Flight, command: PilotCommand): void {
  if (flight.telemetry.status !== 'flying') return;
  if (flight.pivot) stepSettling(flight, flight.pivot);
  else stepAloft(flight, command);
}

/** A copy of what a pilot may know before the flight. */
export function briefingOf({ setup, terrain }: Flight): Briefing {
  const { vehicle, goals } = setup;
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
    ...(goals && { goals: goals.map((goal) => ({ ...goal })) }),
  };
}

function stepAloft(flight: Flight, command: PilotCommand): void {
  const { terrain, telemetry: before } = flight;
  const { params } = flight.setup;
  if (command.phase !== undefined && command.phase !== flight.phase) {
    flight.phase = command.phase;
    logMilestone(flight, command.phase);
  }

  const next = advance(flight.motion, quantise(command), params);
  const contact = sweep(flight, flight.motion, next);
  flight.deltaV += next.throttle * fullThrust(params, next.fuel) * STEP;
  moveTo(flight, contact ? { ...next, ...contact } : next);
  for (const name of milestonesBetween(before, flight.telemetry, params)) {
    logMilestone(flight, name);
  }

  const reason = contact
    ? touchDown(flight)
    : judgeOrbit(flight.telemetry, params, terrain.ceiling);
  if (reason) finish(flight, reason);
}

function touchDown(flight: Flight): Reason | null {
  flight.touchdown = flight.telemetry;
  flight.events.push({ name: 'touchdown', ...flight.telemetry });
  const reason = judgeImpact(flight.telemetry, flight.setup.params);
  if (reason) return reason;

  flight.pivot = findPivot(flight, flight.motion);
  return flight.pivot ? null : 'hull';
}

function stepSettling(flight: Flight, pivot: Pivot): void {
  const { pose, done } = settle(flight, flight.motion, pivot);
  // The gear has taken up the speed, and the engine is off.
  moveTo(flight, { ...flight.motion, ...pose, momentum: 0, vy: 0, spin: 0, throttle: 0 });
  if (done) finish(flight, judgeRest(flight, pose, flight.setup));
}

function moveTo(flight: Flight, motion: Motion): void {
  motion.x = wrap(motion.x, flight.terrain.width);
  flight.motion = motion;
  flight.telemetry = read(flight, flight.telemetry.tick + 1);
}

function finish(flight: Flight, reason: Reason | null): void {
  const status = reason ? 'crashed' : 'landed';
  flight.pivot = null;
  flight.telemetry = { ...flight.telemetry, throttle: 0, status, reason };
  flight.events.push({ name: status, ...flight.telemetry });
}

function logMilestone(flight: Flight, name: string): void {
  if (flight.events.length < MAX_MILESTONES) flight.events.push({ name, ...flight.telemetry });
}

function startingMotion({ start, params }: Setup, bodies: Bodies): Motion {
  const { vy, angle, throttle, fuel } = start;
  const onDatum = { x: wrap(start.x, bodies.terrain.width), height: 0, angle };
  // Upside down or astride a peak, the altitude asked for could leave the hull in the ground.
  const height = Math.max(
    start.altitude - altitudeOf(bodies, onDatum),
    -clearance(bodies, onDatum),
  );
  const momentum = start.vx * stretch(params, height);
  return { x: onDatum.x, height, angle, momentum, vy, spin: 0, throttle, fuel };
}

function read(flight: Bodies & Pick<Flight, 'setup' | 'motion'>, tick: number): Telemetry {
  const { setup, motion } = flight;
  return {
    tick,
    time: tick / STEPS_PER_SECOND,
    x: motion.x,
    height: motion.height,
    altitude: Math.max(0, altitudeOf(flight, motion)),
    vx: motion.momentum / stretch(setup.params, motion.height),
    vy: motion.vy,
    angle: motion.angle,
    spin: motion.spin,
    throttle: motion.throttle,
    fuel: motion.fuel,
    status: 'flying',
    reason: null,
  };
}
