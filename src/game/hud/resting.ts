// What to tell a player who stands on the ground with goals still to go.

import { toldApart } from '../../i18n/format.ts';
import { isRefuelling } from '../../pilot/legs.ts';
import { finesseAsked } from '../../rules/stars.ts';
import { briefingOf, type Flight } from '../../sim/flight.ts';
import { hoverThrottle } from '../../sim/forecast.ts';
import { nextStop } from '../../sim/stops.ts';
import { padIndexAt } from '../../sim/verdict.ts';
import type { CockpitGame } from '../cockpit.ts';
import { finesseFormat } from '../goals.ts';
import { howTo, type Prompt } from './prompts.ts';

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
  const { kind, limit } = finesseAsked(flight.setup);
  if (kind !== 'all-soft' || flight.hardestSink <= limit) return '';
  return `${text.errand.hardStop(toldApart(finesseFormat(format, kind), flight.hardestSink, limit)[0])} `;
}
