// A model of a beginner at a keyboard, for judging difficulty. It flies by rules of thumb, on late
// and rough readings, and knows nothing of the lander's parameters. Its traits are fixed: to change
// a landing rate, change the mission.

import type { Command } from '../sim/command.ts';
import { clamp, shortestWay } from '../sim/maths.ts';
import { STEPS_PER_SECOND } from '../sim/params.ts';
import { createRandom, type Random } from '../sim/random.ts';
import type { Briefing, Pilot, Telemetry } from '../sim/telemetry.ts';
import { vehicleOf } from '../sim/vehicle.ts';
import { chooseAim } from './aim.ts';
import { createLegs, isRefuelling, type Leg } from './legs.ts';
import { scanRoute } from './route.ts';

const REACTION = 0.25 * STEPS_PER_SECOND;
/** The standard deviation of every reading, as a share of its true value. */
const READING_NOISE = 0.1;
/** The errors in the readings are drawn again after this many steps. */
const NOISE_STEPS = STEPS_PER_SECOND;
/** Far from the streams that missions draw from the same seed. */
const NOISE_STREAM = -1;

const MAX_LEAN = 20;
/** A dead band: a lean this near to the one wanted is left alone. */
const LEAN_DEAD_BAND = 4;
const MAX_DRIFT = 5;
const MAX_SINK = 5;
/** Seconds of travel that it looks ahead for rising ground. */
const LOOK_AHEAD = 3;
/** On an errand, the metres that it likes over the ground between it and its goal. */
const HEADROOM = 8;
const MAX_CLIMB = 3;
const THERE = { metres: 6, drift: 1.2 };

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
  const press = createKeyboard();
  const seen: Telemetry[] = [];
  let errors = drawErrors(random);
  const legAt = briefing.goals && createLegs(briefing);
  let aimX: number | undefined;
  let downAt: number | undefined;
  let tap = { side: 0, until: 0 };

  return (now) => {
    aimX ??= chooseAim(briefing, now.x);
    seen.push(now);
    const late = seen.length > REACTION ? seen.shift() : undefined;
    if (!late) return press({ thrust: false, side: 0 });

    if (now.tick % NOISE_STEPS === 0) errors = drawErrors(random);
    const leg = legAt?.(late);
    const reading = read(briefing, late, leg?.aimX ?? aimX, errors);
    const rise = leg ? riseWanted(leg, late) : null;
    // Below the ground that it has to cross, it climbs first.
    if (rise !== null && rise > HEADROOM) reading.offset = 0;
    if (late.resting) {
      // It sees that it is down, lets go, and waits for any fuel before it tries the engine again.
      downAt ??= late.tick;
      const isReady = late.tick - downAt > REACTION && !isRefuelling(briefing, late);
      return press({ thrust: isReady, side: 0 });
    }
    downAt = undefined;
    // It taps, and waits to see what the tap did before it taps again.
    const leanError = leanWanted(reading) - reading.angle;
    if (late.tick >= tap.until && Math.abs(leanError) > LEAN_DEAD_BAND) {
      const steps = SHORTEST_PRESS + Math.min(Math.abs(leanError), MAX_LEAN) / 3;
      tap = { side: Math.sign(leanError), until: now.tick + steps };
    }
    return press({
      thrust:
        reading.sink >
        (rise === null ? sinkWanted(reading) : clamp(-rise / 3, -MAX_CLIMB, MAX_CLIMB)),
      side: now.tick < tap.until ? tap.side : 0,
    });
  };
};

/** "Get over what is in the way, and level with a gate." Null leaves it to the rule for landing. */
function riseWanted({ briefing, aimX, pad, gate }: Leg, now: Telemetry): number | null {
  const way = shortestWay(now.x, gate?.x ?? aimX, briefing.width);
  const { summit } = scanRoute(briefing, now, way, 0);
  if (gate) return Math.max(gate.height, summit + HEADROOM / 2) - now.height;
  const rise = summit + HEADROOM - now.height;
  const room = ((pad?.width ?? Infinity) - vehicleOf(briefing).span) / 2;
  const isThere = Math.abs(way) < Math.min(room, THERE.metres) && Math.abs(now.vx) < THERE.drift;
  return rise > -HEADROOM / 2 && !isThere ? rise : null;
}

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
function drawErrors(random: Random): Reading {
  // The sum of three uniform draws from ±1 is nearly normal, with a standard deviation of 1.
  const draw = (): number => random.between(-1, 1);
  const factor = (): number => 1 + READING_NOISE * (draw() + draw() + draw());
  return { altitude: factor(), sink: factor(), offset: factor(), drift: factor(), angle: factor() };
}

/** No press is shorter than 70 ms, and nor is the gap between two. */
const SHORTEST_PRESS = Math.ceil(0.07 * STEPS_PER_SECOND);
/** As on a player's keyboard, a turn starts slowly and takes 0.3 s to reach the full rate. */
const TURN_RAMP = 0.3 * STEPS_PER_SECOND;

interface Keys {
  thrust: boolean;
  /** -1 for the left key, 1 for the right, 0 for neither. */
  side: number;
}

/** Turns the keys that are wanted on each step into the commands that fingers would give. */
function createKeyboard(): (wanted: Keys) => Command {
  const thrust = createKey();
  const side = createKey();
  return (wanted) => {
    const turning = side(wanted.side);
    return {
      throttle: thrust(wanted.thrust ? 1 : 0).position,
      turn: turning.position * Math.min(1, turning.steps / TURN_RAMP),
    };
  };
}

function createKey(): (wanted: number) => { position: number; steps: number } {
  const key = { position: 0, steps: SHORTEST_PRESS };
  return (wanted) => {
    if (wanted !== key.position && key.steps >= SHORTEST_PRESS) {
      key.position = wanted;
      key.steps = 0;
    }
    key.steps++;
    return key;
  };
}
