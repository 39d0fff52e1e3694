// Models of the ways that a person flies Eagle, for trying the computer against.

import fc from 'fast-check';
import { EAGLE } from '../../../../src/modes/eagle/eagle.ts';
import { createComputer } from '../../../../src/modes/eagle/guidance/computer.ts';
import { holdSinkRate, SINK_RATE_CLICK } from '../../../../src/modes/eagle/guidance/p66.ts';
import { fly } from '../../../../src/sim/fly.ts';
import { clamp, roundTo, shortestWay } from '../../../../src/sim/maths.ts';
import { createRandom } from '../../../../src/sim/random.ts';
import { turnToward } from '../../../../src/sim/steering.ts';

export const STARTS = EAGLE.map(({ id }) => id);
const LATE_STEPS = 30;

export function setupOf(id, start = {}) {
  const setup = EAGLE.find((mission) => mission.id === id).setup(1);
  return { ...setup, start: { ...setup.start, ...start } };
}

/** Values for any of these settings, often at the ends of their ranges. */
export function someOf(ranges) {
  const within = ([low, high]) =>
    fc.oneof(
      fc.constantFrom(low, high, Math.max(low, 0)),
      fc.nat(1000).map((n) => low + ((high - low) * n) / 1000),
    );
  const fields = Object.entries(ranges).map(([name, range]) => [name, within(range)]);
  return fc.record(Object.fromEntries(fields), { requiredKeys: [] });
}

/** The computer runs throughout, and flies whenever `hand` gives no command. */
export function descend(setup, hand, options) {
  let cues;
  const pilot = (briefing) => {
    const computer = createComputer(briefing, options);
    return (now) => {
      cues = computer(now);
      return { ...cues.command, ...hand?.(now, cues, briefing) };
    };
  };
  const flight = fly(setup, pilot, 30_000);
  const { status, reason, x } = flight.telemetry;
  return {
    flight,
    cues,
    outcome: reason ?? status,
    pastTarget: shortestWay(setup.targetX, x, setup.terrain.width),
    event: (name) => flight.events.find((event) => event.name === name),
  };
}

/** Gives back what it was given half a second ago. */
function delay() {
  const seen = [];
  return (value) => {
    seen.push(value);
    return seen.length > LATE_STEPS ? seen.shift() : seen[0];
  };
}

/** Follows the cues half a second late, up to 3° off, with a lever of 16 notches. */
export function sloppyHand(seed) {
  const random = createRandom(seed);
  const late = delay();
  let error = 0;
  return (now, cues, { params }) => {
    if (now.tick % 180 === 0) error = random.between(-3, 3);
    const { angle, throttle } = late(cues);
    return { throttle: roundTo(throttle, 16), turn: turnToward(angle + error, now, params) };
  };
}

export function inP66(now, params, { angle, sink }) {
  return { throttle: holdSinkRate(now, params, sink), turn: turnToward(angle, now, params) };
}

/** Flies P66 to a place by eye: half a second late, in steps of 3° and whole clicks. */
export function tiltingHand(x) {
  const late = delay();
  return (now, _cues, { params }) => {
    const seen = late(now);
    const range = x - seen.x;
    const speed = clamp(range / 12, -16, 16);
    const most = seen.altitude < 5 ? 3 : 21;
    const angle = clamp(roundTo(6 * (speed - seen.vx), 1 / 3), -most, most);
    const isOver = Math.abs(range) < 25 && Math.abs(seen.vx) < 1.5;
    const sink = isOver ? 0.9 + seen.altitude / 20 : clamp((seen.altitude - 20) / 25, 0, 3);
    return inP66(now, params, { angle, sink: roundTo(sink, 1 / SINK_RATE_CLICK) });
  };
}

/** Flies by `hand` between two flight times only. */
export function between(from, to, hand) {
  return (now, ...rest) => (now.time >= from && now.time < to ? hand(now, ...rest) : undefined);
}
