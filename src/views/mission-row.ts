// A mission in a list, with what has been earned on it.

import type { Game } from '../game/game.ts';
import { missionText } from '../i18n/mission-names.ts';
import type { Mission } from '../modes/mode.ts';
import { flightAddress, resumeAddress } from '../navigation/addresses.ts';
import { savedFlights, isAtStake, slotOf } from '../progress/progress.ts';
import type { Quickest } from '../progress/records.ts';
import { h } from '../ui/dom.ts';
import { checklistRow } from '../ui/forms.ts';
import { starRow, wings } from '../ui/stars.ts';

/** `own` may give it another name, and a note in place of the bare invitation to fly. */
export function missionRow(
  game: Game,
  { id, par }: Mission,
  own: { name?: string; note?: string } = {},
): HTMLElement {
  const { text, format } = game.locale;
  const progress = game.progress.read();
  const { name: usual, brief } = missionText(text, id);
  const name = own.name ?? usual;
  const left = savedFlights(progress).find((flight) => flight.mission === id && isAtStake(flight));
  const landed = progress.records.missions.has(id)
    ? [text.list.landed, own.note].filter(Boolean).join(' · ')
    : (own.note ?? text.list.notYet);
  const earned = par === undefined ? landed : earnings(game, progress.records.times.get(id));
  const row = left
    ? checklistRow(
        resumeAddress(slotOf(left)),
        name,
        `${text.pause.resume} · ${format.clock(left.seconds)}`,
      )
    : checklistRow(flightAddress(id), name, earned);
  row.append(h('small', '', brief));
  return row;
}

export function earnings({ locale }: Game, best: Quickest | undefined): HTMLElement {
  const stars = starRow(locale, best?.stars ?? [false, false, false]);
  return h(
    'span',
    '',
    best?.wings && wings(locale),
    ' ',
    best && locale.format.seconds(best.time),
    ' ',
    stars,
  );
}
