// Docking: what a step adds when there is another craft. That craft coasts, the thrusters fire, and
// then a contact between the two is a capture, a bounce or a crash. This folder is in the engine,
// and not with Eagle, because a recording must fly from its setup alone, whatever its mission.

import type { Command } from '../command.ts';
import { stretch, type Motion } from '../dynamics.ts';
import { meetGoal } from '../errands.ts';
import { logEvent, setMotion, type Flight, type Outcome } from '../flight.ts';
import { magnitude, shortestWay } from '../maths.ts';
import type { Pose } from '../pose.ts';
import { judgeContact, relativeTo, type Relative } from './capture.ts';
import { coastOther, readOther, sweepHulls } from './target.ts';
import { fire } from './thrusters.ts';

/** A bounce gives back this share of the closing speed, and at least enough m/s to come clear. */
const REBOUND = { share: 0.5, least: 0.05 };
/** Metres left between the hulls after a bounce, so that rounding cannot join them. */
const CLEARANCE = 0.001;
/**
 * A craft is adrift once it is so many `times` as far away as it has been, but never within `least`
 * metres. A pass at speed is allowed so many `seconds` of travel on top.
 */
const ADRIFT = { times: 4, seconds: 300, least: 500 };

/** `stepCraft` is the ordinary step, which moves the player's craft by its engine and gravity. */
export function stepDocking(
  flight: Flight,
  otherBefore: Motion,
  command: Command,
  stepCraft: (flight: Flight, command: Command) => Outcome | null,
): Outcome | null {
  const from = poseFromOther(flight, otherBefore);
  const other = coastOther(otherBefore, flight.params, flight.terrain.width);
  flight.other = other;
  fireThrusters(flight, command);

  const outcome = stepCraft(flight, command);
  if (flight.touchdown) return 'fell-back';
  // However the tank ran dry, there is one word for it.
  if (outcome) return outcome === 'stranded' ? 'dry' : outcome;
  if (other.height < 0) return 'adrift';
  if (flight.state === 'resting') return null;

  const to = poseFromOther(flight, other);
  const contact = sweepHulls(flight.vehicle, from, to);
  return contact ? touch(flight, other, contact) : judgeApart(flight, other, to);
}

function fireThrusters(flight: Flight, command: Command): void {
  const { setup, motion, params } = flight;
  flight.firing = null;
  if (!setup.thrusters || !(command.push || command.side)) return;
  if (flight.state === 'resting' || motion.fuel <= 0) return;
  const fired = fire(motion, command, params, setup.thrusters);
  flight.motion = fired.motion;
  flight.deltaV += fired.deltaV;
  flight.firing = command;
}

/** Where the player's craft is, in metres from the other's port. */
function poseFromOther({ params, terrain, motion }: Flight, other: Motion): Pose {
  return {
    x: stretch(params, other.height) * shortestWay(other.x, motion.x, terrain.width),
    height: motion.height - other.height,
    angle: motion.angle,
  };
}

function judgeApart(flight: Flight, other: Motion, pose: Pose): Outcome | null {
  const { motion } = flight;
  const range = magnitude(pose.x, pose.height);
  const speed = magnitude(motion.momentum - other.momentum, motion.vy - other.vy);
  const limit = Math.max(ADRIFT.least, ADRIFT.times * range) + ADRIFT.seconds * speed;
  flight.leash = Math.min(flight.leash, limit);
  if (range > flight.leash) return 'adrift';
  return motion.fuel === 0 ? 'dry' : null;
}

function touch(flight: Flight, other: Motion, contact: Pose): Outcome | null {
  const { params, terrain, vehicle } = flight;
  const x = other.x + (contact.x - CLEARANCE) / stretch(params, other.height);
  const pose = { x, height: other.height + contact.height, angle: contact.angle };
  setMotion(flight, { ...flight.motion, ...pose }, flight.telemetry.tick);

  const space = { params, width: terrain.width, vehicle };
  const relative = relativeTo(readOther(other, params), flight.telemetry, space);
  const outcome = judgeContact(relative, contact.angle);
  if (outcome === 'bounce') {
    bounce(flight, relative);
    return null;
  }
  if (outcome === 'docked') {
    meetGoal(flight, 0);
    flight.touchdown = flight.telemetry;
  }
  return outcome;
}

function bounce(flight: Flight, { closing, rising }: Relative): void {
  // Logged first, since the readings from before the rebound are what say why it missed.
  logEvent(flight, 'bounce');
  const { motion, params, telemetry } = flight;
  const change = closing + Math.max(REBOUND.least, REBOUND.share * closing);
  const momentum = motion.momentum - change * stretch(params, motion.height);
  setMotion(flight, { ...motion, momentum, vy: motion.vy - rising }, telemetry.tick);
}
