// A mission in a list, with what has been earned on it.

import type { Game } from '../game/game.ts';
import { missionText } from '../i18n/mission-names.ts';
import { listedMedalTimes } from '../modes/ace-times.ts';
import type { Mission } from '../modes/mode.ts';
import { flightAddress, resumeAddress } from '../navigation/addresses.ts';
import { medalOf } from '../progress/awards.ts';
import { savedFlights, isAtStake, slotOf } from '../progress/progress.ts';
import type { Quickest } from '../progress/records.ts';
import type { MedalTimes } from '../scoring/medals.ts';
import { h } from '../ui/dom.ts';
import { checklistRow } from '../ui/forms.ts';
import { medal } from '../ui/medals.ts';
import { starRow } from '../ui/stars.ts';

/** `own` may give it another name, and a note. */
export function missionRow(
  game: Game,
  { id, par }: Mission,
  own: { name?: string; note?: string } = {},
): HTMLElement {
  const { text, format } = game.locale;
  const progress = game.progress.read();
  const name = own.name ?? missionText(text, id).name;
  const left = savedFlights(progress).find((flight) => flight.mission === id && isAtStake(flight));
  const landed = progress.records.missions.has(id)
    ? [text.list.landed, own.note].filter(Boolean).join(' · ')
    : own.note;
  const earned =
    par === undefined
      ? landed
      : earnings(game, progress.records.times.get(id), listedMedalTimes(id));
  return left
    ? checklistRow(
        resumeAddress(slotOf(left)),
        name,
        `${text.pause.resume} · ${format.clock(left.seconds)}`,
      )
    : checklistRow(flightAddress(id), name, earned);
}

/** The medal, time and stars of the best on a ground. With no `times`, only wings are known. */
export function earnings(
  { locale }: Game,
  best: Pick<Quickest, 'time' | 'stars' | 'wings'> | undefined,
  times: MedalTimes | null = null,
): HTMLElement {
  const held = medalOf(best, times);
  const time = best && locale.format.seconds(best.time);
  const stars = starRow(locale, best?.stars ?? [false, false, false]);
  return h('span', '', held && medal(locale, held), ' ', time, ' ', stars);
}
