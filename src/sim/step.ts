// The step: one sixtieth of a second of flight. It is deterministic, so the same setup and the same
// commands always give the same flight, bit for bit. A flight is a state machine:
//
//   airborne ── safe touchdown ─▶ settling ── goals still to meet ─▶ resting
//      ▲                             ▲                                  │ thrust lifts it
//      │                             └─ safe touchdown ─┐               ▼
//      └────────────── clear of the ground ─────────────┴───────── lifting-off
//
// Any of these can lead to `ended`. The function for each state returns the flight's outcome if it
// has ended, and null if it goes on.

import { quantise, type Command } from './command.ts';
import { altitudeOf, isInRock, sweep } from './contact.ts';
import { stepDocking } from './docking/step.ts';
import { advance, fullThrust, type Motion } from './dynamics.ts';
import { meetGoalsOnPad, passGates } from './errands.ts';
import { updateFailures } from './failures.ts';
import { logEvent, setMotion, type Flight, type Outcome } from './flight.ts';
import { judgeLostInSpace } from './orbit.ts';
import { STEP } from './params.ts';
import { findPivot, settle } from './settling.ts';
import type { PilotCommand, Telemetry } from './telemetry.ts';
import { judgeImpact, judgeRest, padIndexAt } from './verdict.ts';

/** Percent of the tank a second. */
const REFUEL_RATE = 25;
/** Metres that must be left under the feet for a turn to be allowed while lifting off. */
const TURNING_ROOM = 1;

/** Advances the flight by one step. Once it has ended, this does nothing. */
export function stepFlight(flight: Flight, given: PilotCommand): void {
  if (flight.state === 'ended') return;
  const command = quantise(given);
  // The engine is cut off at each touchdown, and works again once the throttle has been closed.
  if (command.throttle === 0) flight.isCut = false;

  let outcome: Outcome | null;
  if (flight.state === 'settling') {
    // The pilot has no control here, and a touchdown that was in time cannot become late.
    outcome = stepSettling(flight);
  } else {
    logGuidancePhase(flight, given.phase);
    const dockingTarget = flight.other;
    outcome = dockingTarget
      ? stepDocking(flight, dockingTarget, command, stepUnderControl)
      : stepUnderControl(flight, command);
    if (flight.telemetry.time >= (flight.setup.deadline ?? Infinity)) outcome ??= 'late';
  }
  if (outcome) end(flight, outcome);
  else if (flight.setup.failures) updateFailures(flight);
}

function stepUnderControl(flight: Flight, command: Command): Outcome | null {
  return flight.state === 'resting' ? stepResting(flight, command) : stepInAir(flight, command);
}

/** Airborne or lifting off: move the craft, and stop it at the ground or rock if that is in the way. */
function stepInAir(flight: Flight, command: Command): Outcome | null {
  const { terrain, vehicle, params, motion: from } = flight;
  const isLiftingOff = flight.state === 'lifting-off';
  const unobstructed = isLiftingOff
    ? advanceLiftingOff(flight, command)
    : advance(from, command, params);
  const contact = sweep(flight, from, unobstructed);
  const to = contact ? { ...unobstructed, ...contact.pose } : unobstructed;
  moveUnderPower(flight, to);

  if (isLiftingOff && flight.telemetry.altitude >= vehicle.span / 2) setLiftingOff(flight, false);
  // Gates are the hoops that some missions fly through.
  passGates(flight, from, to);
  if (contact?.isRock) return 'rock';
  return contact ? touchDown(flight) : judgeLostInSpace(flight.telemetry, params, terrain.ceiling);
}

/** `isLeaving` is kept for programs that use the package. The step itself goes by `state`. */
function setLiftingOff(flight: Flight, isLiftingOff: boolean): void {
  flight.state = isLiftingOff ? 'lifting-off' : 'airborne';
  flight.isLeaving = isLiftingOff;
}

/** The craft turns about its base, so an early turn would put a foot back into the ground. */
function advanceLiftingOff(flight: Flight, command: Command): Motion {
  const { motion, params } = flight;
  const turned = advance(motion, command, params);
  const straight = advance({ ...motion, spin: 0 }, { ...command, turn: 0 }, params);
  const room = Math.min(TURNING_ROOM, altitudeOf(flight, straight));
  return altitudeOf(flight, turned) >= room ? turned : straight;
}

/** First contact with the ground: the speeds and the tilt are judged now. */
function touchDown(flight: Flight): Outcome | null {
  flight.touchdown = flight.telemetry;
  flight.isCut = true;
  flight.hardestSink = Math.max(flight.hardestSink, -flight.telemetry.vy);
  // With goals the craft may land many times, and only the last is logged: see `end`.
  if (!flight.setup.goals) flight.events.push({ name: 'touchdown', ...flight.telemetry });
  const failure = judgeImpact(flight.telemetry, flight.params);
  if (failure) return failure;

  flight.pivot = findPivot(flight, flight.motion);
  // With no foot to rock about, it was the hull that hit the ground.
  if (!flight.pivot) return 'hull';
  flight.state = 'settling';
  return null;
}

/** The craft rocks onto its other foot. Once it is still, the place where it stands is judged. */
function stepSettling(flight: Flight): Outcome | null {
  if (!flight.pivot) throw new Error('A flight that is settling must have a pivot.');
  const { pose, isStill } = settle(flight, flight.motion, flight.pivot);
  // The landing gear has absorbed the speed, and the engine is off.
  const motion = { ...flight.motion, ...pose, momentum: 0, vy: 0, spin: 0, throttle: 0 };
  setMotion(flight, motion, flight.telemetry.tick + 1);
  if (isInRock(flight, pose)) return 'rock';
  if (!isStill) return null;

  const failure = judgeRest(flight, pose, flight.setup);
  if (failure) return failure;
  return flight.setup.goals ? comeToRest(flight) : 'landed';
}

/** With goals, a good landing ends the flight only once they have all been met. */
function comeToRest(flight: Flight): Outcome | null {
  flight.state = 'resting';
  flight.telemetry = { ...flight.telemetry, resting: true };
  const pad = padIndexAt(flight, flight.motion);
  meetGoalsOnPad(flight, pad);
  const { done, fuel } = flight.telemetry;
  const mayEndHere = pad >= 0 || flight.params.padsRequired === 0;
  const areAllGoalsMet = !done?.includes(false);
  if (mayEndHere && areAllGoalsMet) return 'landed';

  flight.pivot = null;
  flight.touchdown = null;
  logEvent(flight, 'pad');
  if (refuels(flight, pad) && fuel < 100) logEvent(flight, 'refuel');
  return null;
}

/** The craft stands on the ground, and takes on any fuel there, until its thrust can lift it. */
function stepResting(flight: Flight, command: Command): Outcome | null {
  const { motion } = flight;
  const pad = padIndexAt(flight, motion);
  meetGoalsOnPad(flight, pad);
  const upright = { ...command, throttle: flight.isCut ? 0 : command.throttle, turn: 0 };
  // A leak stops on the ground, so that resting costs nothing but time.
  const { vy, throttle, fuel } = advance(motion, upright, { ...flight.params, fuelLeak: 0 });
  if (vy > 0) {
    setLiftingOff(flight, true);
    const outcome = stepInAir(flight, upright);
    logEvent(flight, 'lift-off');
    return outcome;
  }

  const isRefuelling = throttle === 0 && refuels(flight, pad);
  const added = isRefuelling ? Math.min(100 - fuel, REFUEL_RATE * STEP) : 0;
  flight.refuelled += added;
  moveUnderPower(flight, { ...motion, throttle, fuel: fuel + added });
  const isOutOfFuelForGood = fuel === 0 && !refuels(flight, pad);
  return isOutOfFuelForGood ? 'dry' : null;
}

function refuels({ setup }: Flight, pad: number): boolean {
  return setup.depots?.includes(pad) ?? false;
}

function end(flight: Flight, outcome: Outcome): void {
  const { touchdown, events } = flight;
  const reason = outcome === 'landed' || outcome === 'docked' ? null : outcome;
  const status = reason ? 'crashed' : 'landed';
  flight.state = 'ended';
  flight.pivot = null;
  flight.telemetry = { ...flight.telemetry, throttle: 0, status, reason };
  // The docking thrusters, forward and sideways, stop too.
  if (flight.other) Object.assign(flight.telemetry, { push: 0, side: 0 });
  if (flight.setup.goals && touchdown && outcome !== 'docked') {
    // Only now is it known which touchdown was the last. It is inserted at its own time in the log.
    const index = events.findLastIndex(({ tick }) => tick <= touchdown.tick) + 1;
    events.splice(index, 0, { name: 'touchdown', ...touchdown });
  }
  events.push({ name: status, ...flight.telemetry });
}

/** Moves the flight on one tick, and accounts for what the engine did in it. */
function moveUnderPower(flight: Flight, motion: Motion): void {
  const before = flight.telemetry;
  flight.deltaV += motion.throttle * fullThrust(flight.params, motion.fuel) * STEP;
  setMotion(flight, motion, before.tick + 1);
  logThresholds(flight, before, flight.telemetry);
}

/** Logs each reading that has just crossed a threshold, such as the fuel's low level. */
function logThresholds(flight: Flight, before: Telemetry, now: Telemetry): void {
  const { maxPartThrottle, lowGate, probeLength, lowFuel } = flight.params;
  // Only Eagle's engine logs its changes. Any other is opened and closed too often for that.
  if (maxPartThrottle < 1) {
    if (before.throttle === 0 && now.throttle > 0) logEvent(flight, 'ignition');
    if (before.throttle < 1 && now.throttle === 1) logEvent(flight, 'throttle-up');
    if (before.throttle === 1 && now.throttle < 1) logEvent(flight, 'throttle-down');
    if (before.throttle > 0 && now.throttle === 0) logEvent(flight, 'cutoff');
  }
  // "Low gate" was Apollo's name for the altitude at which the final approach began.
  if (lowGate > 0 && fellTo(lowGate, before.altitude, now.altitude)) logEvent(flight, 'low-gate');
  if (fellTo(probeLength, before.altitude, now.altitude)) logEvent(flight, 'contact-light');
  if (fellTo(lowFuel, before.fuel, now.fuel)) logEvent(flight, 'low-level');
  if (fellTo(0, before.fuel, now.fuel)) logEvent(flight, 'fuel-out');
}

function fellTo(level: number, before: number, now: number): boolean {
  return before > level && now <= level;
}

/** A pilot may name the part of its plan that it is in, such as "braking". Each change is logged. */
function logGuidancePhase(flight: Flight, phase: string | undefined): void {
  if (phase === undefined || phase === flight.phase) return;
  flight.phase = phase;
  logEvent(flight, phase);
}
