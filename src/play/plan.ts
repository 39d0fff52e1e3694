// Turns an address into a plan: the mission, its setup, its view, any ghost, and the targets to beat.

import { applyOverrides, parseOverrides } from '../experiments/overrides.ts';
import type { Game } from '../game/game.ts';
import type { Mission } from '../modes/mode.ts';
import {
  defaultSeed,
  findMission,
  isCustom,
  targetsOf,
  missionOf,
  modeOf,
} from '../modes/modes.ts';
import { randomSeed, RouteError, type Address } from '../navigation/addresses.ts';
import type { Visit } from '../navigation/router.ts';
import { inSlices } from '../platform/slices.ts';
import { setupOfLeg, startRun, type Run } from '../progress/run.ts';
import type { Targets } from '../scoring/targets.ts';
import { MAX_LEG } from '../sim/limits.ts';
import { MAX_SEED } from '../sim/random.ts';
import type { Setup } from '../sim/setup.ts';
import { claimIn, type Claim } from './challenge.ts';
import { findGhost, ghostOf, openLink, type Ghost } from './ghosts.ts';
import type { ModeView } from './mode-view.ts';

export interface FlightPlan {
  address: Address;
  mission: Mission;
  view: ModeView;
  setup: Setup;
  /** The run that it is a leg of. */
  run: Run | null;
  /** Its setup is not its mission's, so it sets no record. */
  custom: boolean;
  ghost: Ghost | null;
  /** The time that a challenge says is to be beaten. */
  claim: Claim | null;
  /** Only a flight that is flown for time has them. */
  targets: Targets | null;
}

export type Start = Pick<FlightPlan, 'setup' | 'run'>;

/** A site passes its own start, and so does a flight that is being resumed. */
export async function planFlight(
  game: Game,
  visit: Visit,
  viewOf: (setup: Setup) => Promise<ModeView>,
  given?: Start,
): Promise<FlightPlan> {
  const { address, signal } = visit;
  const claim = claimIn(game.locale, address);
  const friend = address.name === 'race' ? await openLink(game, visit) : null;
  const { setup, run } =
    given ?? (friend ? { setup: friend.recorder.flight.setup, run: null } : startAt(game, address));
  const mission = missionOf(setup);
  const view = await viewOf(setup);
  const rival = address.query.get('ghost');
  let ghost: Ghost | null = null;
  // A link that holds a pilot's flight says so. As a friend's, it would be assisted, and nobody could win.
  if (friend && rival === 'pilot') ghost = ghostOf({ kind: 'pilot' }, friend.recorder);
  else if (rival !== null) ghost = await findGhost(game, rival, { setup, mission, view }, signal);
  else if (friend) ghost = ghostOf({ kind: 'friend', by: friend.by }, friend.recorder);
  // A run's leg may start on any fuel, so that is a change only when it was asked for.
  const isOnOtherFuel = setup.start.fuel !== mission.setup(setup.seed).start.fuel;
  const custom = isCustom(setup) || (address.query.has('set') && isOnOtherFuel);
  const targets = await inSlices(targetsOf(setup), signal);
  return { address, mission, view, setup, run, custom, ghost, claim, targets };
}

/** Whether the address would now give another flight, as the daily's does after midnight. */
export function isOutOfDate({ address, mission, setup }: FlightPlan, time: number): boolean {
  const followsTheDay = address.name === 'fly' && !address.query.has('seed');
  return followsTheDay && setup.seed !== defaultSeed(mission.id, time);
}

export function startAt(game: Game, { name, rest: id, query }: Address): Start {
  if (name === 'run') return legOf(game.progress.read().run ?? startRun(randomSeed()));

  const { noGo } = game.locale.text;
  const mission = findMission(id.toLowerCase());
  if (!mission) throw new RouteError(noGo.mission(id));
  const seed = seedIn(game, query) ?? defaultSeed(mission.id, game.now());
  const isAlone = ['set', 'ghost', 'leg', 'beat'].some((each) => query.has(each));
  if (modeOf(mission.id).hasRuns && !isAlone) return legOf(startRun(seed));

  const leg = wholeNumber(query.get('leg'), [1, MAX_LEG], noGo.leg) ?? 1;
  return {
    setup: applyOverrides(
      mission.setup(seed, { leg, fuel: 100 }),
      parseOverrides(query.getAll('set')),
    ),
    run: null,
  };
}

export function seedIn({ locale }: Game, query: URLSearchParams): number | null {
  const complaint = (given: string): string => locale.text.noGo.seed(given, MAX_SEED);
  return wholeNumber(query.get('seed'), [0, MAX_SEED], complaint);
}

function legOf(run: Run): Start {
  return { setup: setupOfLeg(run), run };
}

function wholeNumber(
  given: string | null,
  [least, most]: [number, number],
  complaint: (given: string) => string,
): number | null {
  if (given === null) return null;
  if (/^\d+$/.test(given) && Number(given) >= least && Number(given) <= most) return Number(given);
  throw new RouteError(complaint(given));
}
