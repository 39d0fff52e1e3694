// How a flight to another craft gets on: it is captured, bounces off, breaks, or loses the other.

import { judgeContact, relativeTo, type Relative, type Space } from './docking.ts';
import { stretch, type Motion } from './dynamics.ts';
import { meet } from './errands.ts';
import type { Flight } from './flight.ts';
import { sweepHulls } from './hulls.ts';
import { magnitude, shortestWay } from './maths.ts';
import { readOther } from './other-craft.ts';
import type { Pose } from './pose.ts';
import { logMilestone, placeAt } from './reading.ts';
import type { Reason } from './telemetry.ts';

/** A bounce gives back this share of the closing speed, and at least enough m/s to come clear. */
const REBOUND = { share: 0.5, least: 0.05 };
/** Metres left between the hulls after a bounce, so that rounding cannot join them. */
const CLEARANCE = 0.001;

/**
 * A craft has drifted off once it is so many times as far away as it has been, with some seconds'
 * travel added for a pass at speed, and never within so many metres.
 */
const LEASH = { times: 4, seconds: 300, least: 500 };

/** Where a craft is, in true metres from the other's port. */
export function poseFromOther({ params, terrain }: Flight, pose: Pose, other: Motion): Pose {
  return {
    x: stretch(params, other.height) * shortestWay(other.x, pose.x, terrain.width),
    height: pose.height - other.height,
    angle: pose.angle,
  };
}

/** Judges the step just taken, which began at `from`. A capture sets the flight's touchdown. */
export function meetOther(flight: Flight, other: Motion, from: Pose): Reason | null {
  const to = poseFromOther(flight, flight.motion, other);
  const contact = sweepHulls(flight.vehicle, from, to);
  if (contact) return touch(flight, other, contact);

  const { motion } = flight;
  const range = magnitude(to.x, to.height);
  const speed = magnitude(motion.momentum - other.momentum, motion.vy - other.vy);
  const leash = Math.max(LEASH.least, LEASH.times * range) + LEASH.seconds * speed;
  flight.leash = Math.min(flight.leash, leash);
  if (range > flight.leash) return 'adrift';
  return motion.fuel === 0 ? 'dry' : null;
}

function touch(flight: Flight, other: Motion, contact: Pose): Reason | null {
  const { params, terrain, vehicle } = flight;
  placeAt(flight, {
    ...flight.motion,
    x: other.x + (contact.x - CLEARANCE) / stretch(params, other.height),
    height: other.height + contact.height,
    angle: contact.angle,
  });
  const space: Space = { params, width: terrain.width, vehicle };
  const relative = relativeTo(readOther(other, params), flight.telemetry, space);
  const outcome = judgeContact(relative, contact.angle);
  if (outcome === 'bounce') bounce(flight, relative);
  else if (outcome === 'docked') capture(flight);
  else return outcome;
  return null;
}

/** The event has the reading from before the rebound, which is what says why it missed. */
function bounce(flight: Flight, { closing, rising }: Relative): void {
  logMilestone(flight, 'bounce');
  const { motion, params } = flight;
  const change = closing + Math.max(REBOUND.least, REBOUND.share * closing);
  placeAt(flight, {
    ...motion,
    momentum: motion.momentum - change * stretch(params, motion.height),
    vy: motion.vy - rising,
  });
}

function capture(flight: Flight): void {
  meet(flight, 0);
  flight.touchdown = flight.telemetry;
}
