// A task is whatever a pilot is written for: an exercise, a mission or a player's site.

import type { Mission } from '../modes/mode.ts';
import { defaultSeed, disperse, findMission, missionOf } from '../modes/modes.ts';
import type { Setup } from '../sim/setup.ts';
import { canonicalForm } from '../sites/id.ts';
import type { SiteLabel } from '../sites/label.ts';
import { decodeSiteLink, looksLikeSiteLink } from '../sites/link.ts';
import { findExercise, type Exercise, type ExerciseId } from './exercises.ts';
import { FIRST_PILOT, PROGRAMS } from './programs.ts';

export interface Task {
  /** As it stands in an address: an exercise's id, a mission's, or the code of a site's link. */
  id: string;
  mission: Mission;
  exercise?: Exercise<ExerciseId>;
  /** Only a site has these. */
  label?: SiteLabel;
  seed?: number;
}

/** Throws an InputError for a site's code that is no use. */
export function findTask(id: string): Task | undefined {
  const exercise = findExercise(id.toLowerCase());
  const mission = exercise ?? findMission(id.toLowerCase());
  if (mission) return { id: mission.id, mission, exercise };
  if (!looksLikeSiteLink(id)) return undefined;
  const { setup, ...label } = decodeSiteLink(id);
  return { id, mission: missionOf(setup), label, seed: setup.seed };
}

/** At a time in milliseconds since 1970. */
export function firstSeedOf({ mission, seed }: Task, time: number): number {
  return seed ?? defaultSeed(mission.id, time);
}

export function starterOf({ exercise }: Task): string {
  return exercise ? PROGRAMS[exercise.id].starter : FIRST_PILOT;
}

/** Consecutive seeds. Where the seed changes nothing, each gets the errors of `--dispersed`. */
export function sitesOf({ mission }: Task, firstSeed: number, count: number): Setup[] {
  // After the last seed comes seed 0.
  const setupAt = (index: number): Setup => mission.setup((firstSeed + index) >>> 0);
  const isFixed = canonicalForm(setupAt(0)) === canonicalForm(setupAt(1));
  return Array.from({ length: count }, (_, at) => (isFixed ? disperse(setupAt(at)) : setupAt(at)));
}
