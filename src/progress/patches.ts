// Mission patches, and the paints that come with some. They are worked out from the records, and
// only from figures that never fall, so nothing that was earned can be taken back.

import { RUN_MISSION } from '../modes/modes.ts';
import type { Medal } from '../scoring/medals.ts';
import type { Region } from '../sim/regions.ts';
import { CAMPAIGN_MISSIONS, longestStreak, type Records } from './records.ts';

/** The first is the craft's own, which everyone has. */
export const PAINTS = ['foil', 'red', 'violet', 'white', 'blue', 'pink'] as const;

export type PaintName = (typeof PAINTS)[number];

/** What a patch can ask for. */
export type Task =
  | 'missions'
  | 'stars'
  | 'points'
  | 'days'
  | 'eagle'
  | 'descent'
  | 'dock'
  | 'liftoff'
  | 'exercises'
  | 'golds';

/** Something to count up to, and the mission to fly for more of it. */
interface Challenge {
  task: Task;
  need: number;
  have: (records: Records) => number;
  mission: (records: Records) => string;
}

interface Rule<Id extends string = string> {
  id: Id;
  patch: Challenge;
  /** What turns its border gold. */
  gold: Challenge;
  paint?: PaintName;
}

const RULES = [
  site('tranquility', 'red'),
  site('procellarum'),
  site('fra-mauro'),
  site('hadley', 'violet'),
  site('descartes'),
  site('taurus-littrow'),
  site('pit'),
  {
    id: 'eagle',
    patch: anyOf('eagle', 'eagle-low-gate', 'eagle-high-gate', 'eagle-pdi', 'eagle-orbit'),
    gold: anyOf('descent', 'eagle-pdi', 'eagle-orbit'),
    paint: 'white',
  },
  {
    id: 'docking',
    patch: anyOf('dock', 'eagle-docking', 'eagle-rendezvous', 'eagle-liftoff'),
    gold: anyOf('liftoff', 'eagle-liftoff'),
    paint: 'blue',
  },
  { id: 'run', patch: runOf(1000), gold: runOf(2000) },
  { id: 'streak', patch: streakOf(7), gold: streakOf(30), paint: 'pink' },
] as const satisfies Rule[];

export type PatchId = (typeof RULES)[number]['id'] | 'autopilot';

/** How a player stands with one patch. */
export interface Patch {
  id: PatchId;
  paint?: PaintName;
  level: 'locked' | 'earned' | 'gold';
  /** The rest are toward the next level: the patch, and then its gold border. */
  task: Task;
  have: number;
  need: number;
  mission: string;
}

export function patchesOf(records: Records): Patch[] {
  const isMet = ({ have, need }: Challenge): boolean => have(records) >= need;
  return RULES.map(({ id, patch, gold, paint }: Rule<PatchId>) => {
    const { task, have, need, mission } = isMet(patch) ? gold : patch;
    return {
      id,
      paint,
      level: isMet(patch) ? (isMet(gold) ? 'gold' : 'earned') : 'locked',
      task,
      have: Math.min(have(records), need),
      need,
      mission: mission(records),
    };
  });
}

/** The best that the player's pilots have done on an exercise, a mission or a site. */
export interface PilotAward {
  mission: string;
  award: 'passed' | Medal;
}

/** The one patch that programs earn. It is apart from the rest, as their awards are from the records. */
export function autopilotPatch(awards: PilotAward[]): Patch {
  const counted = (
    task: Task,
    need: number,
    kinds: PilotAward['award'][],
  ): Omit<Patch, 'level'> => {
    const have = Math.min(need, awards.filter(({ award }) => kinds.includes(award)).length);
    return { id: 'autopilot', task, have, need, mission: '' };
  };
  const patch = counted('exercises', 8, ['passed']);
  const gold = counted('golds', 3, ['gold', 'wings']);
  if (patch.have < patch.need) return { ...patch, level: 'locked' };
  return { ...gold, level: gold.have < gold.need ? 'earned' : 'gold' };
}

/** The bars are fixed numbers, so a new mission at a site is one more way to reach them. */
function site<Id extends Region>(id: Id, paint?: PaintName): Rule<Id> {
  const ids = CAMPAIGN_MISSIONS.filter((each) => each.site === id).map((each) => each.id);
  const total = (task: Task, need: number, worth: (stars: boolean[]) => number): Challenge => {
    const worthOf = ({ missions }: Records, mission: string): number =>
      worth(missions.get(mission)?.stars.filter(Boolean) ?? []);
    return {
      task,
      need,
      have: (records) => ids.reduce((sum, mission) => sum + worthOf(records, mission), 0),
      mission: (records) =>
        ids.reduce((least, next) =>
          worthOf(records, next) < worthOf(records, least) ? next : least,
        ),
    };
  };
  return {
    id,
    patch: total('missions', 5, (stars) => Math.min(1, stars.length)),
    gold: total('stars', 15, (stars) => stars.length),
    paint,
  };
}

/** The first is the one to offer. */
function anyOf(task: Task, ...ids: [string, ...string[]]): Challenge {
  return {
    task,
    need: 1,
    have: ({ missions }) => Number(ids.some((id) => missions.has(id))),
    mission: () => ids[0],
  };
}

/** In points and not in sites, since the best run can give way to a shorter one that scored more. */
function runOf(need: number): Challenge {
  return {
    task: 'points',
    need,
    have: ({ bestRun }) => bestRun?.score ?? 0,
    mission: () => RUN_MISSION.id,
  };
}

function streakOf(need: number): Challenge {
  return { task: 'days', need, have: longestStreak, mission: () => 'course' };
}
