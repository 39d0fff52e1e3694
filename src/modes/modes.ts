// The list of modes, and what is worked out from it. Their views are listed in views.ts.

import { disperseFlat } from '../rules/dispersion.ts';
import { findMarks, type Marks } from '../rules/marks.ts';
import type { Mission } from '../rules/mission.ts';
import { scoreWith, type Score } from '../rules/score.ts';
import type { Flight } from '../sim/flight.ts';
import type { Setup } from '../sim/setup.ts';
import { isSiteId, siteIdOf } from '../sites/id.ts';
import { campaign } from './campaign/rules.ts';
import { CLASSIC, classic } from './classic/rules.ts';
import { daily } from './daily/rules.ts';
import { eagle } from './eagle/rules.ts';
import type { Mode, Player } from './mode.ts';
import { school } from './school/rules.ts';
import { workshop } from './workshop/rules.ts';

export { CRAFT_PARAMS } from './campaign/errand.ts';

const LIST = [classic, school, campaign, daily, eagle, workshop];

export type ModeId = (typeof LIST)[number]['id'];
export type MissionId = (typeof LIST)[number]['missions'][number]['id'];

export interface ListedMission extends Mission {
  /** Its mode. */
  kind: ModeId;
}

export const MODES: Mode<ModeId>[] = LIST;

export const MISSIONS: ListedMission[] = MODES.flatMap(({ id, missions }) =>
  missions.map((mission) => ({ ...mission, kind: id })),
);

/** The mission that a run is flown on. The title's scene and the lab show it too. */
export const RUN_MISSION: Mission = CLASSIC;

export function findMission(id: string): ListedMission | undefined {
  return MISSIONS.find((mission) => mission.id === id);
}

/** A recording carries its whole setup, so it flies even if its mission is unknown here. */
export function missionOf(setup: Setup): Mission {
  const id = setup.mission;
  if (!isSiteId(id)) return findMission(id) ?? { ...CLASSIC, id };
  // A flight round a whole world takes as long as any.
  const limits = (setup.params.radius > 0 ? eagle : campaign).missions.map(
    (each) => each.timeLimit,
  );
  return { ...CLASSIC, id, timeLimit: Math.max(...limits), setup: (seed) => ({ ...setup, seed }) };
}

/** An unknown mission is played by the plainest rules, which are the campaign's. */
export function modeOf(missionId: string): Mode<ModeId> {
  if (isSiteId(missionId)) return workshop;
  return MODES.find(({ missions }) => missions.some(({ id }) => id === missionId)) ?? campaign;
}

/** The seed of a flight that names none, at a time in milliseconds since 1970. */
export function defaultSeed(missionId: string, time: number): number {
  return modeOf(missionId).seedAt?.(time) ?? 1;
}

export function nextMission(player: Player): string {
  return MODES.map((mode) => mode.next?.(player)).find(Boolean) ?? RUN_MISSION.id;
}

/** Null for a flight that is not flown for time. */
export function* marksOf(setup: Setup): Generator<void, Marks | null> {
  return modeOf(setup.mission).chases === 'time' ? yield* findMarks(missionOf(setup), setup) : null;
}

export function scoreFlight(flight: Flight): Score {
  return scoreWith(modeOf(flight.setup.mission).thrift, flight);
}

/** Whose cockpit and whose errors suit a flight. A site on a round world can be flown only as Eagle is. */
export function flownAs({ mission, params }: Setup): Mode<ModeId> {
  return isSiteId(mission) && params.radius > 0 ? eagle : modeOf(mission);
}

/** Adds the seeded errors of `--dispersed`. */
export function disperse(setup: Setup): Setup {
  const { missions, disperse: ofMode = disperseFlat } = flownAs(setup);
  // A mode sizes its errors by mission, so a site takes those of the one that starts most like it.
  const gapTo = (mission: Mission): number => {
    const { start, other } = mission.setup(setup.seed);
    return !other === !setup.other
      ? Math.abs(start.altitude - setup.start.altitude)
      : Number.MAX_VALUE;
  };
  const [alike] = isSiteId(setup.mission) ? missions.toSorted((a, b) => gapTo(a) - gapTo(b)) : [];
  return { ...ofMode({ ...setup, mission: alike?.id ?? setup.mission }), mission: setup.mission };
}

/** Whether a setup differs from its mission's. In a run, any leg and any fuel carried are fair. */
export function isCustom(setup: Setup): boolean {
  if (isSiteId(setup.mission)) return setup.mission !== siteIdOf(setup);
  const leg = { leg: setup.leg, fuel: setup.start.fuel };
  return !isSame(setup, findMission(setup.mission)?.setup(setup.seed, leg));
}

/** Compares plain data, whatever the order of its keys. */
function isSame(a: unknown, b: unknown): boolean {
  if (!isObject(a) || !isObject(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
