// The ladder of ghosts on one flight: where this landing stands on it, and whom to race next.

import type { Game } from '../../game/game.ts';
import type { Locale } from '../../i18n/locale.ts';
import { raceAddress } from '../../navigation/addresses.ts';
import { nameOf, type Rival } from '../../play/ghosts.ts';
import type { FriendsFlight } from '../../progress/friends.ts';
import { nextRival } from '../../scoring/race.ts';
import type { Targets } from '../../scoring/targets.ts';
import { clamp } from '../../sim/maths.ts';
import { h } from '../../ui/dom.ts';
import type { Option } from '../../ui/screens.ts';
import { raceAgainst } from './actions.ts';
import type { Report } from './report.ts';

interface Rung extends Rival {
  time: number;
  link?: string;
}

/** Where the autopilot and the ace stand along the scale, in percent. */
const SCALE = { autopilot: 22, ace: 78 };

/** After a fair landing: the slowest ghost that the player has yet to beat. */
export function nextRace(game: Game, report: Report, friends: FriendsFlight[]): Option | undefined {
  const { plan, result, before, targets } = report;
  const { time } = result;
  if (!targets || time === undefined || result.assisted || result.custom) return undefined;
  const others: Rung[] = [
    ...(['autopilot', 'ace'] as const).map((kind) => ({ kind, time: targets[kind] ?? Infinity })),
    ...friends.map((friend) => ({ ...friend, kind: 'friend' as const })),
  ];
  const best: Rung = { kind: 'best', time };
  // A flight that fell short of the player's own best has that to beat first.
  const rung = (before && before.time < time ? undefined : nextRival(others, time)) ?? best;
  return {
    label: game.locale.text.race.against(nameOf(game.locale, rung)),
    choose: () =>
      rung.kind === 'friend'
        ? game.router.replace(raceAddress(rung.link ?? '', rung.by))
        : raceAgainst(game, plan, rung.kind),
  };
}

export function ladderScale(
  { text, format }: Locale,
  { autopilot, ace }: Targets,
  time: number,
): HTMLElement | null {
  if (autopilot === null || ace === null || ace >= autopilot) return null;
  const dot = h('i');
  const along =
    SCALE.autopilot + ((SCALE.ace - SCALE.autopilot) * (autopilot - time)) / (autopilot - ace);
  dot.style.left = `${clamp(along, 3, 97)}%`;
  return h(
    'div',
    'ladder',
    h('u', '', dot),
    h('span', '', text.goals.autopilot(format.seconds(autopilot))),
    h('span', '', text.goals.ace(format.seconds(ace))),
  );
}
