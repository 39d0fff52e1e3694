// The store of the player's pilots, and of what those have earned. It uses localStorage, so each
// keystroke is saved before the next. Each change reads the stored list first, since tabs share it.

import * as v from 'valibot';
import { programSchema, type Program } from '../exercises/program.ts';
import type { PilotAward } from '../progress/patches.ts';
import { MEDALS } from '../scoring/medals.ts';
import type { LocalStore } from './local.ts';
import { newId } from './schemas.ts';

/** From the least to the best. An exercise is passed, and a mission gives a medal. */
const AWARDS = ['passed', ...MEDALS] as const;

export const storedPilotSchema = v.object({
  key: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
  ...programSchema.entries,
});

export const pilotAwardSchema = v.object({ mission: v.string(), award: v.picklist(AWARDS) });

export type StoredPilot = v.InferOutput<typeof storedPilotSchema>;

export interface PilotStore {
  /** The one that was changed last comes first. */
  list(): StoredPilot[];
  /** Optimistic concurrency: if another tab has saved over `last`, both versions are kept. */
  save(program: Program, last: StoredPilot | null): StoredPilot;
  remove(key: string): void;
  /** Adds those that it lacks, and replaces none. Gives how many that was. */
  merge(arriving: StoredPilot[]): number;
  /** The best on each exercise, mission or site. They are no part of the player's own records. */
  awards(): PilotAward[];
  /** False if it is no better than the one held. */
  grant(award: PilotAward): boolean;
}

interface Dependencies {
  local: LocalStore;
  now: () => number;
}

/** One for each LocalStore, because it alone holds this visit's pilots if storage is blocked. */
const stores = new WeakMap<LocalStore, PilotStore>();

export function pilotStoreOf(dependencies: Dependencies): PilotStore {
  const store = stores.get(dependencies.local) ?? createPilotStore(dependencies);
  stores.set(dependencies.local, store);
  return store;
}

function isSame(a: Program, b: Program): boolean {
  return a.source === b.source && a.name === b.name && a.task === b.task;
}

function createPilotStore({ local, now }: Dependencies): PilotStore {
  const pilots = local.item('pilots', v.array(storedPilotSchema));
  const earned = local.item('pilot-awards', v.array(pilotAwardSchema));
  const list = (): StoredPilot[] => pilots.read() ?? [];
  const without = (key: string): StoredPilot[] => list().filter((each) => each.key !== key);
  const awards = (): PilotAward[] => earned.read() ?? [];

  return {
    list,
    awards,
    save({ name, task, source }, last) {
      const existing = list().find(({ key }) => key === last?.key);
      const isOwn = last !== null && (!existing || isSame(existing, last));
      const pilot = { key: isOwn ? last.key : newId(now()), name, task, source };
      pilots.write([pilot, ...without(pilot.key)]);
      return pilot;
    },
    remove: (key) => void pilots.write(without(key)),
    merge(arriving) {
      const all = [...list()];
      const before = all.length;
      for (const pilot of arriving) {
        if (all.some((each) => isSame(each, pilot))) continue;
        // If a pilot has diverged on two devices, both versions are kept.
        const isTaken = all.some(({ key }) => key === pilot.key);
        all.push(isTaken ? { ...pilot, key: newId(now()) } : pilot);
      }
      if (all.length > before) pilots.write(all);
      return all.length - before;
    },
    grant(won) {
      const held = awards().find(({ mission }) => mission === won.mission);
      if (held && AWARDS.indexOf(held.award) >= AWARDS.indexOf(won.award)) return false;
      earned.write([...awards().filter(({ mission }) => mission !== won.mission), won]);
      return true;
    },
  };
}
