// A model of a beginner at a keyboard, for judging difficulty. It flies by rules of thumb, on late
// and rough readings, and knows nothing of the lander's parameters. Its traits are fixed: to change
// a landing rate, change the mission.

import { clamp, shortestWay } from '../sim/maths.ts';
import { STEPS_PER_SECOND } from '../sim/params.ts';
import { createRandom, type Random } from '../sim/random.ts';
import type { Briefing, Pilot, Telemetry } from '../sim/telemetry.ts';
import { chooseAim } from './aim.ts';
import { createFingers, SHORTEST_PRESS } from './keys.ts';

const REACTION = 0.25 * STEPS_PER_SECOND;
/** The standard deviation of every reading, as a share of its true value. */
const MISREADING = 0.1;
/** A misreading lasts until the next glance. */
const GLANCE = STEPS_PER_SECOND;
/** Far from the streams that missions draw from the same seed. */
const NOISE_STREAM = -1;

const MAX_LEAN = 20;
/** A lean this near to the one wanted is left alone. */
const LEAN_SLACK = 4;
const MAX_DRIFT = 5;
const MAX_SINK = 5;
/** Seconds of travel that it looks ahead for rising ground. */
const LOOK_AHEAD = 3;

interface Reading {
  altitude: number;
  sink: number;
  /** The way to the aim. */
  offset: number;
  drift: number;
  angle: number;
}

export const novice: Pilot = (briefing) => {
  const random = createRandom(briefing.seed, NOISE_STREAM);
  const press = createFingers();
  const seen: Telemetry[] = [];
  let errors = misjudge(random);
  let aimX: number | undefined;
  let tap = { side: 0, until: 0 };

  return (now) => {
    aimX ??= chooseAim(briefing, now.x);
    seen.push(now);
    const late = seen.length > REACTION ? seen.shift() : undefined;
    if (!late) return press({ thrust: false, side: 0 });

    if (now.tick % GLANCE === 0) errors = misjudge(random);
    const reading = read(briefing, late, aimX, errors);
    // It taps, and waits to see what the tap did before it taps again.
    const leanError = leanWanted(reading) - reading.angle;
    if (late.tick >= tap.until && Math.abs(leanError) > LEAN_SLACK) {
      const steps = SHORTEST_PRESS + Math.min(Math.abs(leanError), MAX_LEAN) / 3;
      tap = { side: Math.sign(leanError), until: now.tick + steps };
    }
    return press({
      thrust: reading.sink > sinkWanted(reading),
      side: now.tick < tap.until ? tap.side : 0,
    });
  };
};

/** "Slower as you get lower, and stay up until the pad is near." */
function sinkWanted({ altitude, offset }: Reading): number {
  const heightToKeep = clamp((Math.abs(offset) - 4) / 2, 0, 20);
  return Math.min(1.2 + (altitude - heightToKeep) / 13, MAX_SINK);
}

/** "Slower as you get nearer, and straighten up for the ground." */
function leanWanted({ altitude, offset, drift }: Reading): number {
  const driftWanted = clamp(offset / 7, -MAX_DRIFT, MAX_DRIFT);
  const most = Math.min(MAX_LEAN, 3 * altitude);
  return clamp(10 * (driftWanted - drift), -most, most);
}

function read(briefing: Briefing, late: Telemetry, aimX: number, errors: Reading): Reading {
  const offset = shortestWay(late.x, aimX, briefing.width);
  const groundAhead = briefing.groundHeight(late.x + LOOK_AHEAD * late.vx);
  return {
    altitude: errors.altitude * clamp(late.height - groundAhead, 0, late.altitude),
    sink: errors.sink * -late.vy,
    offset: errors.offset * offset,
    drift: errors.drift * late.vx,
    angle: errors.angle * late.angle,
  };
}

/** A factor near 1 for each reading. */
function misjudge(random: Random): Reading {
  // The sum of three even draws from ±1 is bell-shaped, with a standard deviation of 1.
  const draw = (): number => random.between(-1, 1);
  const factor = (): number => 1 + MISREADING * (draw() + draw() + draw());
  return { altitude: factor(), sink: factor(), offset: factor(), drift: factor(), angle: factor() };
}
