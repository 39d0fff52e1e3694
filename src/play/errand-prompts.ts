// What to tell a player who stands on the ground with goals still to go.

import type { Prompt } from '../hud/hud.ts';
import { toldApart } from '../i18n/format.ts';
import { precisionFormat } from '../i18n/star-terms.ts';
import { isRefuelling } from '../pilot/legs.ts';
import { precisionAsked } from '../scoring/stars.ts';
import { briefingOf, type Flight } from '../sim/flight.ts';
import { hoverThrottle } from '../sim/forecast.ts';
import type { Goal } from '../sim/goals.ts';
import { shortestWay } from '../sim/maths.ts';
import { nextStop } from '../sim/stops.ts';
import { padIndexAt } from '../sim/verdict.ts';
import type { CockpitGame } from './cockpit.ts';
import { howTo } from './prompts.ts';

export function restingPrompt(game: CockpitGame, flight: Flight): Prompt {
  const { errand } = game.locale.text;
  const { release, lift } = howTo(game);
  const { setup, terrain, params, telemetry, events } = flight;
  if (flight.isCut) return { text: release };
  if (isRefuelling(briefingOf(flight), telemetry)) return { text: errand.refuelling };
  if (hoverThrottle(params, telemetry.fuel) >= 1) return { text: errand.tooHeavy };

  const arrival = events.findLast(({ name }) => name === 'pad');
  const here = events.filter(({ tick }) => tick === arrival?.tick).map(({ name }) => name);
  const next = errand.next[nextStop(setup, terrain, telemetry)?.goal?.kind ?? 'land'];
  const isOffPad = params.padsRequired > 0 && padIndexAt(flight, flight.motion) < 0;
  const news = isOffPad ? errand.offPad : here.includes('load') ? errand.loaded : next;
  return { text: `${lostStar(game, flight)}${news} ${lift}` };
}

/** Said at once, so that a player who wants the star need not fly on to find that it has gone. */
function lostStar({ locale: { text, format } }: CockpitGame, flight: Flight): string {
  const { kind, limit } = precisionAsked(flight.setup);
  if (kind !== 'all-soft' || flight.hardestSink <= limit) return '';
  return `${text.errand.hardStop(toldApart(precisionFormat(format, kind), flight.hardestSink, limit)[0])} `;
}

/** Metres past it, so that a gate that is being passed is not called missed. */
const PAST = 2;

/** The function returned says whether the next gate is now on the other side from where it was. */
export function watchGates(flight: Flight): () => boolean {
  let first: { goal: Goal; side: number } | undefined;
  return () => {
    const { setup, terrain, telemetry } = flight;
    const goal = nextStop(setup, terrain, telemetry)?.goal;
    if (goal?.kind !== 'gate') return false;
    const way = shortestWay(telemetry.x, goal.x, terrain.width);
    if (first?.goal !== goal) first = { goal, side: Math.sign(way) };
    return first.side * way < -PAST;
  };
}
