// The options that `fly` and `survey` share: which mission, changed how, flown by whom.

import type { Mission } from '../rules/mission.ts';
import { defaultSeed, findMission, MISSIONS, modeOf } from '../modes/modes.ts';
import { applyOverrides, OVERRIDE_RANGES, parseOverrides } from '../rules/overrides.ts';
import { didYouMean } from '../rules/suggest.ts';
import { MAX_FLIGHT_SECONDS } from '../sim/limits.ts';
import { MAX_SEED } from '../sim/random.ts';
import type { Setup } from '../sim/setup.ts';
import type { Pilot } from '../sim/telemetry.ts';
import { numberOption, textOption, type Arguments } from './arguments.ts';
import { UsageError } from './errors.ts';
import { loadPilot } from './pilot-file.ts';
import { table } from './wording.ts';

export const SET_OPTION = {
  set: {
    value: 'NAME=VALUE',
    isKeyed: true,
    help: 'Change a parameter or the start. May be repeated',
  },
};

export const FLIGHT_OPTIONS = {
  pilot: {
    value: 'PILOT',
    help: 'auto (the default), ace (for time), novice (a model), idle, or a JavaScript file',
  },
  ...SET_OPTION,
  dispersed: { help: 'Eagle only: add seeded errors of height, speed, range and thrust' },
  'max-time': { value: 'S', help: "Stop a flight after S seconds (default: the mission's limit)" },
};

export const SET_NOTES = [
  'Names for --set, with their ranges:',
  ...table([...OVERRIDE_RANGES].map(([name, [low, high]]) => [name, `${low} to ${high}`])),
];

export interface FlightPlan {
  mission: Mission;
  seed: number;
  setup: (seed: number) => Setup;
  pilotName: string;
  pilot: Pilot;
  maxTime: number;
}

export async function planFlight(given: Arguments): Promise<FlightPlan> {
  const mission = missionNamed(given.operands[0] ?? '');
  const overrides = parseOverrides(given.options.get('set') ?? []);
  const isDispersed = given.options.has('dispersed');
  const { disperse } = modeOf(mission.id);
  if (isDispersed && !disperse) {
    throw new UsageError(`--dispersed is for the Eagle missions, not ${mission.id}.`);
  }
  const pilotName = textOption(given, 'pilot') ?? 'auto';
  return {
    mission,
    seed: numberOption(given, 'seed', [0, MAX_SEED]) ?? defaultSeed(mission.id, Date.now()),
    maxTime:
      numberOption(given, 'max-time', [0, MAX_FLIGHT_SECONDS], 'number') ?? mission.timeLimit,
    setup(seed) {
      const standard = mission.setup(seed);
      return applyOverrides(isDispersed && disperse ? disperse(standard) : standard, overrides);
    },
    pilotName,
    pilot: await loadPilot(pilotName),
  };
}

function missionNamed(id: string): Mission {
  const mission = findMission(id);
  if (mission) return mission;
  const hint = didYouMean(
    id,
    MISSIONS.map((each) => each.id),
  );
  throw new UsageError(`Unknown mission "${id}".${hint} apollo11 missions lists them.`);
}
