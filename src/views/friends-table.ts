// The friends' table for one flight. Every row is flown again first, so no time is taken on trust.

import type { Game } from '../game/game.ts';
import { isCustom } from '../modes/modes.ts';
import { raceAddress } from '../navigation/addresses.ts';
import { inSlices } from '../platform/slices.ts';
import { cleanCallSign, MAX_CALL_SIGN } from '../progress/friends.ts';
import { bestOnGround, groundOf, quickestOn, type Ground } from '../progress/records.ts';
import { InputError } from '../replay/errors.ts';
import { decodeLink } from '../replay/link.ts';
import { resimulateInSlices } from '../replay/resimulate.ts';
import { timeOf } from '../scoring/targets.ts';
import { h, link } from '../ui/dom.ts';
import { field, section } from '../ui/forms.ts';

export async function friendsTable(
  game: Game,
  flight: Ground,
  signal: AbortSignal,
): Promise<HTMLElement> {
  const { text, format } = game.locale;
  const words = text.friends;
  const logbook = await game.logbook;
  const { records } = await game.progress.sync();
  const best = quickestOn(records, flight) ?? bestOnGround(records, flight);
  const own = best && (await logbook.recordingOf(best.flightId));
  const sent = (await logbook.friends(groundOf(flight))).filter(({ link: code }) => code !== own);

  const rows = [];
  for (const { link: code, by } of [...(own ? [{ link: own, by: '' }] : []), ...sent]) {
    const time = await verifiedTime(code, flight, signal);
    const name = code === own ? words.you : cleanCallSign(by) || words.nameless;
    if (time !== null)
      rows.push({ time, name, isOwn: code === own, address: raceAddress(code, by) });
  }
  const items = rows
    .sort((a, b) => a.time - b.time)
    .map(({ time, name, isOwn, address }) => {
      const race = link(words.race, address);
      race.setAttribute('aria-label', text.race.against(name));
      return h(
        'li',
        isOwn ? 'own' : '',
        h('bdi', '', name),
        h('span', '', format.seconds(time)),
        race,
      );
    });
  return section(
    words.title,
    items.length > 0 && h('ol', 'friends', ...items),
    h('p', 'dim', words.about),
    callSignField(game),
    link(words.paste, '#/paste'),
  );
}

export function callSignField({ settings, locale: { text } }: Game): HTMLElement {
  const input = h('input', {
    type: 'text',
    autocomplete: 'nickname',
    value: settings.current.callSign,
  });
  input.addEventListener('input', () => settings.change({ callSign: cleanCallSign(input.value) }));
  input.addEventListener('change', () => (input.value = settings.current.callSign));
  return field(text.friends.callSign, input, text.friends.callSignNote(MAX_CALL_SIGN));
}

/** Null unless it is a fair landing on this very ground. */
async function verifiedTime(
  code: string,
  ground: Ground,
  signal: AbortSignal,
): Promise<number | null> {
  try {
    const { flight, assisted } = await inSlices(resimulateInSlices(decodeLink(code)), signal);
    const isFair =
      !assisted && !isCustom(flight.setup) && groundOf(flight.setup) === groundOf(ground);
    return isFair ? timeOf(flight) : null;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}
