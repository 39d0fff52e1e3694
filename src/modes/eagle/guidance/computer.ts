// Eagle's guidance computer for the descent. It runs all through the flight, whoever is flying. The
// autopilot follows its commands, and the flight director shows them.

import type { Briefing, Controller, PilotCommand, Telemetry } from '../../../sim/telemetry.ts';
import { aimAt, reviewAim, slideAim, isClear, type Aim, type GuidanceOptions } from './aim.ts';
import { CYCLE_STEPS, turnTo } from './control.ts';
import { planOrbit } from './orbit.ts';
import { descend } from './p65.ts';
import { approach, brake } from './powered.ts';
import {
  NO_BURN,
  situationOf,
  type Burn,
  type Plan,
  type Program,
  type Situation,
} from './situation.ts';
import { createWarpLimit } from './warp.ts';

export type { GuidanceOptions, Program };

export interface Guidance extends Burn {
  program: Program;
  command: PilotCommand;
  /** The attitude wanted. */
  angle: number;
  /** The setting wanted, which is always one that the engine can run at. */
  throttle: number;
  aimX: number;
  aimIsClear: boolean;
  /** Where the guidance is going: the aim point, unless that is moving or is out of reach. */
  landingX: number;
  /** The fastest time warp that is fitting now, from 1 to 1000. */
  maxWarp: number;
}

/** Faster than this after the high gate, the lander is handed back to P63. */
const REBRAKE_SPEED = 250;
/** Within this range, the descent is P65's. */
const OVER_SITE = 25;
/** An approach that is joined lower than this has no high gate to announce. */
const MIN_HIGH_GATE = 1000;

export function guidance(briefing: Briefing): Controller {
  const computer = createComputer(briefing);
  return (telemetry) => computer(telemetry).command;
}

export function createComputer(
  briefing: Briefing,
  options: GuidanceOptions = {},
): (telemetry: Telemetry) => Guidance {
  const { params } = briefing;
  const warpLimit = createWarpLimit(params);
  let aim: Aim | undefined;
  let last: Guidance | undefined;
  let cycleAt = 0;

  function runCycle(now: Telemetry, requestedX: number, mayMove: boolean): Guidance {
    const orbit = planOrbit(briefing, now, { siteX: requestedX, program: last?.program });
    if (!aim || orbit || aim.requestedX !== requestedX) aim = aimAt(briefing, requestedX, now.time);
    if (!orbit) reviewAim(aim, briefing, now, mayMove);

    const plan = orbit ?? planDescent(situationOf(briefing, now, aim.landingX), last);
    const { program, angle, throttle, burnX, secondsToBurn, burnDeltaV } = plan;
    const phase = phaseOf(program, now, last);
    return {
      program,
      command: { throttle, turn: turnTo(angle, now, params), phase },
      angle,
      throttle,
      aimX: aim.x,
      aimIsClear: last?.aimX === aim.x ? last.aimIsClear : isClear(briefing, aim.x),
      landingX: aim.landingX,
      burnX,
      secondsToBurn,
      burnDeltaV,
      maxWarp: warpLimit(now, plan),
    };
  }

  return (now) => {
    const requestedX = options.aimX ?? briefing.targetX;
    const mayMove = options.avoidHazards !== false;
    if (!last || aim?.requestedX !== requestedX || Math.abs(now.tick - cycleAt) >= CYCLE_STEPS) {
      last = runCycle(now, requestedX, mayMove);
      cycleAt = now.tick;
    }
    if (aim && mayMove && aim.x !== aim.landingX) {
      slideAim(aim, briefing);
      last = { ...last, aimX: aim.x, aimIsClear: isClear(briefing, aim.x) };
    }
    return last;
  };
}

function planDescent(situation: Situation, last: Guidance | undefined): Plan {
  const { now, params, range, speed } = situation;
  const throttle = last?.throttle ?? now.throttle;
  const isPastGate = last !== undefined && ['p64', 'p65', 'contact'].includes(last.program);

  const braking = isPastGate && speed < REBRAKE_SPEED ? null : brake(situation, throttle);
  if (braking) return { ...braking, ...NO_BURN, program: 'p63' };
  const approaching = last?.program === 'p65' ? null : approach(situation, throttle);
  if (approaching) return { ...approaching, ...NO_BURN, program: 'p64' };

  // Hysteresis keeps the program from flickering at the edge.
  const isOverSite = Math.abs(range) < OVER_SITE * (last?.program === 'p65' ? 2 : 1);
  const program = now.altitude <= params.probeLength ? 'contact' : isOverSite ? 'p65' : 'p64';
  return { ...descend(situation), ...NO_BURN, program };
}

/** Phases become the flight's events, so P64 goes by the name of the moment that it begins. */
function phaseOf(program: Program, now: Telemetry, last: Guidance | undefined): string {
  if (program === last?.program) return last.command.phase ?? program;
  if (program === 'p64' && now.altitude > MIN_HIGH_GATE) return 'high-gate';
  return program === 'contact' ? 'p65' : program;
}
