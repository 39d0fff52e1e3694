// The options that `fly`, `survey` and `site` share: which mission, changed how, flown by whom.

import { existsSync } from 'node:fs';
import { findExercise } from '../exercises/exercises.ts';
import { briefed } from '../exercises/trial.ts';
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

export const MISSION_NOTE =
  "In place of a mission, give a site's file or its link, or exercise-1 to exercise-8.";

export const SEED_OPTION = {
  seed: { value: 'N', help: "Which ground and start (default: 1, or today's date for a daily)" },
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
  sandbox: { help: "Run the pilot's file as the browser does, with no way to reach your machine" },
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

/** `keepsPlots` is for a command that reads the pilot's `plot`, which slows the sandbox. */
export async function planFlight(given: Arguments, keepsPlots = false): Promise<FlightPlan> {
  const chosen = await chooseMission(given);
  const { mission, files } = chosen;
  const overrides = parseOverrides(given.options.get('set') ?? []);
  const pilotName = textOption(given, 'pilot') ?? 'auto';
  const maxTime =
    numberOption(given, 'max-time', [0, MAX_FLIGHT_SECONDS], 'number') ?? mission.timeLimit;
  function setup(seed: number): Setup {
    const standard = mission.setup(seed);
    return applyOverrides(
      given.options.has('dispersed') ? disperse(standard) : standard,
      overrides,
    );
  }

  async function pilotInSandbox(): Promise<Pilot> {
    if (isBuiltIn(pilotName)) throw new UsageError('--sandbox needs --pilot FILE.');
    const { loadSandboxedPilot } = await import('./sandboxed-pilot.ts');
    return loadSandboxedPilot(pilotName, keepsPlots);
  }
  const pilot = await (given.options.has('sandbox') ? pilotInSandbox() : loadPilot(pilotName));
  return {
    ...chosen,
    files: isBuiltIn(pilotName) ? files : [...files, pilotName],
    maxTime,
    setup,
    pilotName,
    pilot: briefed(pilot, mission.id),
  };
}

/** A mission's id wins over a file of the same name. */
export async function chooseMission(given: Arguments): Promise<Chosen> {
  const [name = ''] = given.operands;
  const seed = numberOption(given, 'seed', [0, MAX_SEED]);
  const mission = findMission(name) ?? findExercise(name);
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
