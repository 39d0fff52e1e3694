// The friends' table for one flight. Every row is flown again first, so no time is taken on trust.

import type { Game } from '../game/game.ts';
import { raceAddress } from '../navigation/addresses.ts';
import type { FriendsFlight } from '../progress/friends.ts';
import { bestOnGround, groundOf, quickestOn, type Ground } from '../progress/records.ts';
import { rankFlights, type Standing } from '../scoring/ranking.ts';
import { hashFlight } from '../sim/hash.ts';
import { fairTimeOf, flyStoredLink, friendsOn } from '../storage/friends.ts';
import { h, link } from '../ui/dom.ts';
import { section } from '../ui/forms.ts';
import { iconButton, ICONS, named, pictured } from '../ui/icons.ts';
import { callSignField } from './call-sign.ts';

interface Row extends FriendsFlight, Omit<Standing, 'time'> {
  isOwn: boolean;
}

export async function friendsTable(
  game: Game,
  flight: Ground,
  signal: AbortSignal,
): Promise<HTMLElement> {
  const { text, format } = game.locale;
  const words = text.friends;
  const list = h('ol', 'friends');
  const about = h('p', 'dim', words.about);
  const paste = pictured(ICONS.link, words.paste, '#/paste');
  let rows = await rowsOn(game, flight, signal);

  function show(): void {
    // A copy would take a place, so the rest are ranked without it.
    const originals = rankFlights(rows, (row) => row).flatMap(({ entry, copyOf }) =>
      copyOf ? [] : [entry],
    );
    const placings = rankFlights(originals, (row) => row);
    list.replaceChildren(...placings.map(({ entry, rank }) => item(entry, rank ?? 0)));
    list.hidden = rows.length === 0;
    about.hidden = rows.some(({ isOwn }) => !isOwn);
  }

  function item(row: Row, rank: number): HTMLElement {
    const name = row.isOwn ? words.you : row.by || words.nameless;
    const race = named(link(words.race, raceAddress(row.link, row.by)), text.race.against(name));
    const cross = iconButton(ICONS.close, words.remove(name), () => remove(row));
    return h(
      'li',
      { class: row.isOwn && 'own', value: rank },
      h('bdi', '', name),
      h('span', '', format.seconds(row.time)),
      race,
      cross,
    );
  }

  async function remove({ hash }: Row): Promise<void> {
    const copies = rows.filter((row) => row.hash === hash);
    rows = rows.filter((row) => row.hash !== hash);
    show();
    paste.focus({ preventScroll: true });
    await (await game.logbook).removeFriends(copies);
  }

  show();
  return section(words.title, list, about, callSignField(game), paste);
}

/** The player's best and the friends' flights, if they are fair landings on this very ground. */
async function rowsOn(game: Game, flight: Ground, signal: AbortSignal): Promise<Row[]> {
  const [logbook, ground] = [await game.logbook, groundOf(flight)];
  const { records } = await game.progress.sync();
  const best = quickestOn(records, flight) ?? bestOnGround(records, flight);
  const own = best && (await logbook.recordingOf(best.flightId));
  const sent = await friendsOn(logbook, ground);

  const rows: Row[] = [];
  for (const { link: code, by } of [...(own ? [{ link: own, by: '' }] : []), ...sent]) {
    const flown = await flyStoredLink(code, signal);
    const time = flown && groundOf(flown.flight.setup) === ground ? fairTimeOf(flown) : null;
    if (!flown || time === null) continue;
    rows.push({
      ground,
      link: code,
      by,
      time,
      hash: hashFlight(flown.flight),
      isOwn: code === own,
    });
  }
  return rows;
}
