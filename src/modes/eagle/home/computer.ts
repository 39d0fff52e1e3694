// The guidance computer for the way home. It runs all through the flight, whoever is flying. The
// autopilot follows its commands, and the cues show them.

import { relativeTo, type Space } from '../../../sim/docking/capture.ts';
import { magnitude, shortestWay } from '../../../sim/maths.ts';
import type { Briefing, Controller, Telemetry } from '../../../sim/telemetry.ts';
import { CYCLE_STEPS, turnTo } from '../guidance/control.ts';
import { LINGER, warpBefore } from '../guidance/warp.ts';
import type { HomeGuidance } from './guidance.ts';
import { pairOf, lineOfSight } from './kepler.ts';
import { createPrograms } from './programs.ts';

/** Within this many seconds of an event, such as cut-off, guidance runs on every step. */
const LAST_MOMENT = 0.5;
/** Nearer than this, range is measured from port to port. Further off, the Moon's curve matters more. */
const PORT_RANGE = 1000;
/** Degrees. A coast leaves an error this small alone, and so gives one command for an hour. */
const DEAD_BAND = 0.1;

export function homeGuidance(briefing: Briefing): Controller {
  const computer = createHomeComputer(briefing);
  return (telemetry) => computer(telemetry).command;
}

/** Call it once a step, from the start of the flight. */
export function createHomeComputer(briefing: Briefing): (telemetry: Telemetry) => HomeGuidance {
  const programs = createPrograms(briefing);
  let last: HomeGuidance | undefined;
  let changedAt = -Infinity;
  let lastCycle = { tick: 0, steps: 0, isBurning: false };

  function runCycle(now: Telemetry): HomeGuidance {
    const demand = programs(now);
    const { program, angle, throttle = 0, push = 0, side = 0, secondsToEvent } = demand;
    if (last && program !== last.program) changedAt = now.time;
    const phase = demand.phase ?? last?.command.phase;

    const isEnding = secondsToEvent < LAST_MOMENT;
    lastCycle = { tick: now.tick, steps: isEnding ? 1 : CYCLE_STEPS, isBurning: isBurning(now) };
    const isPointed = Math.abs(shortestWay(now.angle, angle, 360)) < DEAD_BAND;
    const turn = isPointed && program !== 'ascent' ? 0 : turnTo(angle, now, briefing.params);
    return {
      program,
      burn: demand.burn ?? null,
      secondsToBurn: orNull(demand.secondsToBurn),
      burnDeltaV: orNull(demand.burnDeltaV),
      command: { throttle, turn: finite(turn), push: finite(push), side: finite(side), phase },
      angle: finite(angle),
      heldPush: finite(demand.heldPush ?? 0),
      ...rangeOf(briefing, now),
      wanted: demand.wanted ?? null,
      maxWarp: now.time - changedAt < LINGER ? 1 : warpBefore(secondsToEvent, demand.warp),
    };
  }

  return (now) => {
    const isDue =
      now.tick - lastCycle.tick >= lastCycle.steps || isBurning(now) !== lastCycle.isBurning;
    if (!last || isDue) last = runCycle(now);
    return last;
  };
}

/** Edited parameters can give NaN or Infinity, which must not reach the engine or the screen. */
function finite(value: number): number {
  return Number.isFinite(value) ? value : 0;
}

function orNull(value: number | null = null): number | null {
  return Number.isFinite(value) ? value : null;
}

function isBurning({ throttle, push = 0 }: Telemetry): boolean {
  return throttle > 0 || push > 0;
}

export function rangeOf(space: Space, now: Telemetry): Pick<HomeGuidance, 'range' | 'closing'> {
  let { x, height, vx, vy } = lineOfSight(pairOf(space, now));
  if (now.other && magnitude(x, height) < PORT_RANGE) {
    const { gap, above, closing, rising } = relativeTo(now.other, now, space);
    x = gap;
    height = -above;
    vx = -closing;
    vy = -rising;
  }
  const range = magnitude(x, height);
  return { range: finite(range), closing: finite(-(x * vx + height * vy) / range) };
}
