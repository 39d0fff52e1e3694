// The list of modes, and what is worked out from it. Their views are listed in views/views.ts.

import { disperseFlat } from '../experiments/dispersion.ts';
import { scoreWith, type Score } from '../scoring/score.ts';
import { findTargets, timeAllowed, type Targets } from '../scoring/targets.ts';
import type { Flight } from '../sim/flight.ts';
import { MAX_FLIGHT_SECONDS } from '../sim/limits.ts';
import type { Setup } from '../sim/setup.ts';
import { campaign } from './campaign/campaign.ts';
import { CLASSIC, classic } from './classic.ts';
import { course } from './course/course.ts';
import { daily } from './daily.ts';
import { eagle } from './eagle/eagle.ts';
import type { Mission, Mode, Player } from './mode.ts';
import { school } from './school.ts';
import { workshop } from './workshop.ts';

export { CRAFT_PARAMS } from './campaign/site.ts';

const LIST = [classic, school, campaign, course, daily, eagle, workshop];
/** A touchdown just before a deadline still needs time to come to rest. */
const SETTLING_SECONDS = 30;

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
  if (!modeOf(id).unlisted) return findMission(id) ?? { ...CLASSIC, id };
  const longest = Math.max(
    timeAllowed(setup),
    (setup.deadline ?? 0) + SETTLING_SECONDS,
    // A flight round a whole world takes as long as any.
    ...(setup.params.radius > 0 ? eagle.missions.map((each) => each.timeLimit) : []),
  );
  const timeLimit = Math.min(longest, MAX_FLIGHT_SECONDS);
  return { ...CLASSIC, id, timeLimit, setup: (seed) => ({ ...setup, seed }) };
}

/** An unknown mission is played by the plainest rules, which are the campaign's. */
export function modeOf(missionId: string): Mode<ModeId> {
  const hasIt = ({ missions, unlisted }: Mode): boolean =>
    unlisted?.hasId(missionId) ?? missions.some(({ id }) => id === missionId);
  return MODES.find(hasIt) ?? campaign;
}

/** The seed of a flight that names none, at a time in milliseconds since 1970. */
export function defaultSeed(missionId: string, time: number): number {
  return modeOf(missionId).seedAt?.(time) ?? 1;
}

export function nextMission(player: Player): string {
  return MODES.map((mode) => mode.next?.(player)).find(Boolean) ?? RUN_MISSION.id;
}

/** Null for a flight that is not flown for time. */
export function* targetsOf(setup: Setup): Generator<void, Targets | null> {
  return modeOf(setup.mission).chases === 'time'
    ? yield* findTargets(missionOf(setup), setup)
    : null;
}

export function scoreFlight(flight: Flight): Score {
  const fuel = modeOf(flight.setup.mission).fuelScore(flight);
  return scoreWith(flight, { fuel, touchdown: flownAs(flight.setup).touchdownScore?.(flight) });
}

/** Whose cockpit and whose errors suit a flight. Only Eagle's can dock, or fly a site on a round world. */
export function flownAs({ mission, params, other }: Setup): Mode<ModeId> {
  const mode = modeOf(mission);
  return other || (mode.unlisted && params.radius > 0) ? eagle : mode;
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
  const [alike] = modeOf(setup.mission).unlisted
    ? missions.toSorted((a, b) => gapTo(a) - gapTo(b))
    : [];
  return { ...ofMode({ ...setup, mission: alike?.id ?? setup.mission }), mission: setup.mission };
}

/** Whether a setup differs from its mission's. In a run, any leg and any fuel carried are fair. */
export function isCustom(setup: Setup): boolean {
  const { unlisted } = modeOf(setup.mission);
  if (unlisted) return setup.mission !== unlisted.idOf(setup);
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
