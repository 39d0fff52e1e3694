// The options that `fly`, `survey` and `site` share: which mission, changed how, flown by whom.

import { existsSync } from 'node:fs';
import { applyOverrides, OVERRIDE_RANGES, parseOverrides } from '../experiments/overrides.ts';
import { didYouMean } from '../experiments/suggest.ts';
import type { Mission } from '../modes/mode.ts';
import { defaultSeed, disperse, findMission, missionOf, MISSIONS, modeOf } from '../modes/modes.ts';
import { MAX_FLIGHT_SECONDS, MAX_LEG } from '../sim/limits.ts';
import { MAX_SEED } from '../sim/random.ts';
import type { Setup } from '../sim/setup.ts';
import type { Pilot } from '../sim/telemetry.ts';
import type { SiteLabel } from '../sites/label.ts';
import { numberOption, textOption, type Arguments } from './arguments.ts';
import { UsageError } from './errors.ts';
import { isLink, readSite } from './files.ts';
import { isBuiltIn, loadPilot } from './pilot-file.ts';
import { table } from './summary.ts';

export const MISSION_NOTE = "In place of a mission, give a site's file or its link.";

export const SEED_OPTION = {
  seed: { value: 'N', help: "Which ground and start (default: 1, or today's date for daily)" },
};

export const LEG_OPTION = {
  leg: { value: 'N', help: "Which of a Classic run's sites, on a full tank (default: 1)" },
};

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
  ...LEG_OPTION,
  ...SET_OPTION,
  dispersed: { help: 'Add seeded errors to the start and the thrust' },
  'max-time': { value: 'S', help: "Stop a flight after S seconds (default: the mission's limit)" },
};

export const SET_NOTES = [
  'Names for --set, with their ranges:',
  ...table([...OVERRIDE_RANGES].map(([name, [low, high]]) => [name, `${low} to ${high}`])),
];

interface Chosen {
  mission: Mission;
  seed: number;
  /** Only a site has one. */
  label?: SiteLabel;
  /** The files that it was read from, which no output may overwrite. */
  files: string[];
}

export interface FlightPlan extends Chosen {
  setup: (seed: number) => Setup;
  pilotName: string;
  pilot: Pilot;
  maxTime: number;
}

export async function planFlight(given: Arguments): Promise<FlightPlan> {
  const chosen = await chooseMission(given);
  const { mission, files } = chosen;
  const overrides = parseOverrides(given.options.get('set') ?? []);
  const pilotName = textOption(given, 'pilot') ?? 'auto';
  return {
    ...chosen,
    files: isBuiltIn(pilotName) ? files : [...files, pilotName],
    maxTime:
      numberOption(given, 'max-time', [0, MAX_FLIGHT_SECONDS], 'number') ?? mission.timeLimit,
    setup(seed) {
      const standard = mission.setup(seed);
      return applyOverrides(
        given.options.has('dispersed') ? disperse(standard) : standard,
        overrides,
      );
    },
    pilotName,
    pilot: await loadPilot(pilotName),
  };
}

/** A mission's id wins over a file of the same name. */
export async function chooseMission(given: Arguments): Promise<Chosen> {
  const [name = ''] = given.operands;
  const seed = numberOption(given, 'seed', [0, MAX_SEED]);
  const mission = findMission(name);
  const leg = numberOption(given, 'leg', [1, MAX_LEG]);
  if (leg && !modeOf(name).hasRuns) throw new UsageError('Only classic takes --leg.');
  if (mission)
    return { mission: onLeg(mission, leg), seed: seed ?? defaultSeed(name, Date.now()), files: [] };
  if (existsSync(name) || isLink(name) || /[./\\]/.test(name)) {
    const { setup, ...label } = await readSite(name);
    return { mission: missionOf(setup), seed: seed ?? setup.seed, label, files: [name] };
  }
  const ids = MISSIONS.map((each) => each.id);
  const hint = didYouMean(name, ids);
  throw new UsageError(`Unknown mission "${name}".${hint} apollo11 missions lists them.`);
}

function onLeg(mission: Mission, leg = 1): Mission {
  return { ...mission, setup: (seed) => mission.setup(seed, { leg, fuel: 100 }) };
}
