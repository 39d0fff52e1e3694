// A flight is plain data: the setup that it began from, the craft's motion, and a log of events.
// This file creates one and reads its instruments. step.ts advances it.

import type { Command } from './command.ts';
import { altitudeOf, clearance, TOUCHING, type Bodies } from './contact.ts';
import { motionOfOther, readOther } from './docking/target.ts';
import { stretch, type Motion } from './dynamics.ts';
import type { Alarm } from './failures.ts';
import { errandOf } from './goals.ts';
import { wrap } from './maths.ts';
import { STEPS_PER_SECOND, type Params } from './params.ts';
import type { Pivot } from './settling.ts';
import { startsAtRest, type Setup } from './setup.ts';
import type { Briefing, FlightEvent, Reason, Telemetry } from './telemetry.ts';
import { createTerrain, type Terrain } from './terrain.ts';
import { vehicleOf, type Vehicle } from './vehicle.ts';

/** Keeps the log small when a pilot switches the engine on and off for hours. */
export const MAX_EVENTS = 500;

/** step.ts has a diagram of how one state leads to the next. */
export type FlightState = 'airborne' | 'settling' | 'resting' | 'lifting-off' | 'ended';

/** How a flight ends: in one of the two good ways, or with the reason that it failed. */
export type Outcome = 'landed' | 'docked' | Reason;

/** A step adds to `events` and replaces the other fields' objects, so a shallow copy is enough. */
export interface Flight {
  readonly setup: Setup;
  readonly terrain: Terrain;
  readonly vehicle: Vehicle;
  state: FlightState;
  /** The setup's parameters, adjusted for any load on board and any failure. */
  params: Params;
  alarms: readonly Alarm[];
  motion: Motion;
  /** The instruments' readings. It is a new object each step, so an old one can be kept. */
  telemetry: Telemetry;
  readonly events: FlightEvent[];
  /** The guidance program that the pilot last reported, such as "P63". */
  phase: string | null;

  /** The readings at first contact, or at docking. It is cleared if the flight goes on from there. */
  touchdown: Telemetry | null;
  /** The point that the craft rocks about while it is settling. */
  pivot: Pivot | null;
  /** The engine is cut at touchdown until the throttle has been closed, so that nobody bounces off. */
  isCut: boolean;
  /** True from lift-off until the craft is clear of the ground. The step itself goes by `state`. */
  isLeaving: boolean;

  /** The total change of speed from the engine and the thrusters, in metres a second. */
  deltaV: number;
  /** The total fuel taken on at pads, in percent of the tank. */
  refuelled: number;
  /** The fastest sink rate at any touchdown. */
  hardestSink: number;
  /** The worst pass through a gate: 0 is its middle, and 1 its rim. */
  widestGate: number;

  /** The craft to dock with, if any. Only docking/step.ts changes this and the next two. */
  other: Motion | null;
  /** The distance from it at which the flight fails as adrift. It only ever shortens. */
  leash: number;
  /** The last step's command, if that fired the thrusters. */
  firing: Command | null;
}

export function createFlight(setup: Setup): Flight {
  const terrain = createTerrain(setup.terrain);
  const vehicle = vehicleOf(setup);
  const motion = startingMotion(setup, { terrain, vehicle });
  const other = setup.other ? motionOfOther(setup.other, setup.params) : null;
  const state = startsAtRest(setup) ? 'resting' : 'airborne';
  const done = setup.goals?.map(() => false);
  // Every field is written out. With a spread here, V8 gives each flight a hidden class of its own,
  // and every step is slower.
  return {
    setup,
    terrain,
    vehicle,
    state,
    params: setup.params,
    alarms: [],
    motion,
    telemetry: readTelemetry({ setup, terrain, vehicle, state, motion, other, firing: null }, 0, {
      done,
    }),
    events: [],
    phase: null,
    touchdown: null,
    pivot: null,
    isCut: false,
    isLeaving: false,
    deltaV: 0,
    refuelled: 0,
    hardestSink: 0,
    widestGate: 0,
    other,
    leash: Infinity,
    firing: null,
  };
}

/** A flight to look ahead with. Stepping either leaves the other as it was. */
export function copyFlight(flight: Flight): Flight {
  return { ...flight, events: [...flight.events] };
}

/** A copy of what a pilot may know before the flight. */
export function briefingOf({ setup, terrain }: Flight): Briefing {
  const { vehicle, thrusters } = setup;
  const { rocks = [] } = setup.terrain;
  return {
    mission: setup.mission,
    seed: setup.seed,
    params: { ...setup.params },
    width: terrain.width,
    pads: terrain.pads.map((pad) => ({ ...pad })),
    targetX: setup.targetX,
    hazards: terrain.hazards.map((hazard) => ({ ...hazard })),
    groundHeight: (x) => terrain.heightAt(x),
    ...(rocks.length > 0 && { rocks: rocks.map((rock) => rock.map((at) => ({ ...at }))) }),
    ...(vehicle && { vehicle: { ...vehicle, outline: vehicle.outline.map((at) => ({ ...at })) } }),
    ...(thrusters && { thrusters: { ...thrusters } }),
    ...errandOf(setup),
  };
}

export function logEvent(flight: Flight, name: string): void {
  if (flight.events.length < MAX_EVENTS) flight.events.push({ name, ...flight.telemetry });
}

/** Gives the craft a new motion, and takes new readings at that tick. */
export function setMotion(flight: Flight, motion: Motion, tick: number): void {
  const x = wrap(motion.x, flight.terrain.width);
  flight.motion = x === motion.x ? motion : { ...motion, x };
  flight.telemetry = readTelemetry(flight, tick, flight.telemetry);
}

function readTelemetry(
  flight: Bodies & Pick<Flight, 'setup' | 'state' | 'motion' | 'other' | 'firing'>,
  tick: number,
  { done, failures }: Pick<Telemetry, 'done' | 'failures'>,
): Telemetry {
  const { setup, motion, other, firing } = flight;
  // Looking up the ground is most of a step's work, and high up on the way to dock nothing needs it.
  const ignoresGround = other !== null && motion.height > flight.terrain.ceiling;
  const telemetry: Telemetry = {
    tick,
    time: tick / STEPS_PER_SECOND,
    x: motion.x,
    height: motion.height,
    altitude: Math.max(0, ignoresGround ? motion.height : altitudeOf(flight, motion)),
    vx: motion.momentum / stretch(setup.params, motion.height),
    vy: motion.vy,
    angle: motion.angle,
    spin: motion.spin,
    throttle: motion.throttle,
    fuel: motion.fuel,
    status: 'flying',
    reason: null,
  };
  if (other) {
    telemetry.push = firing?.push ?? 0;
    telemetry.side = firing?.side ?? 0;
    telemetry.other = readOther(other, setup.params);
  }
  if (done) {
    telemetry.done = done;
    telemetry.resting = flight.state === 'resting';
  }
  if (failures) telemetry.failures = failures;
  return telemetry;
}

function startingMotion(setup: Setup, bodies: Bodies): Motion {
  const { start, params } = setup;
  const { vy, angle, throttle, fuel } = start;
  const atZero = { x: wrap(start.x, bodies.terrain.width), height: 0, angle };
  const altitude = startsAtRest(setup) ? (setup.perch ?? 0) + TOUCHING : start.altitude;
  // Upside down or astride a peak, that altitude could leave the hull in the ground.
  const height = Math.max(altitude - altitudeOf(bodies, atZero), -clearance(bodies, atZero));
  const momentum = start.vx * stretch(params, height);
  return { x: atZero.x, height, angle, momentum, vy, spin: 0, throttle, fuel };
}
