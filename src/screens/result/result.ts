// The result of a flight: its stars, its figure, its medal, one line, and the way on.

import type { Game } from '../../game/game.ts';
import { starLabels } from '../../i18n/star-terms.ts';
import { medalOf } from '../../progress/awards.ts';
import { groundOf } from '../../progress/records.ts';
import { isRunOver, type Run } from '../../progress/run.ts';
import { friendsOn } from '../../storage/friends.ts';
import { h } from '../../ui/dom.ts';
import { medalTrack } from '../../ui/medals.ts';
import { starRow } from '../../ui/stars.ts';
import { showRunOver } from '../run-over.ts';
import { nextRace, onward } from './actions.ts';
import { headingOf, showCard, tag, type Tick } from './card.ts';
import { recordsSet } from './lines.ts';
import type { Report } from './report.ts';
import { labelsOf } from './verdict.ts';
import { wordingOf } from './wording.ts';

export interface ResultActions {
  again: () => void;
  watch: () => void;
  /** Opens a page that Back returns here from. */
  visit: (address: string) => void;
}

/** As in the styles, where the stars land one by one and then the medal. */
const STAR_MS = 280;
const MEDAL_MS = 1450;

/** `wait` is the seconds to leave to the ending. It is left out on coming back to a result. */
export function showResult(
  game: Game,
  report: Report,
  actions: ResultActions,
  wait?: number,
): Tick {
  const { locale } = game;
  const { result, run, stars, targets, times, before, earned } = report;
  const onReveal = (screen: HTMLElement): void => cheer(game, report, screen);
  if (run && isRunOver(run)) return showRunOver(game, run, { report, actions, wait, onReveal });

  const { headline, figure, unit, wants, standing, line } = wordingOf(game, report);
  const hasStars = stars?.[0] && targets;
  const tags = h('p', 'tags', ...labelsOf(locale.text, result).map(tag));
  // The streak depends on the logbook, which may still be opening.
  void game.progress
    .sync()
    .then(({ records }) => tags.append(...recordsSet(game, records, report).slice(0, 1).map(tag)));

  const again = { label: locale.text.again, choose: actions.again };
  const next = onward(game, report);
  const race = next ? undefined : nextRace(game, report, []);
  const tick = showCard(game, {
    name: 'result',
    above:
      hasStars &&
      starRow(locale, stars, { terms: starLabels(locale, targets, report.plan.setup), wants }),
    heading: headingOf(headline, figure, unit),
    below: [
      tags,
      hasStars &&
        times &&
        medalTrack(locale, {
          times,
          time: result.time,
          held: medalOf(before, times),
          fresh: earned.medal,
        }),
      run && tank(standing, run, report.flight.telemetry.fuel),
      h('div', { id: 'outcome', class: earned.medal ? 'advice gold' : 'advice' }, line),
    ],
    options: result.status === 'landed' ? [next ?? race, again] : [again, next],
    again,
    share: (more) => more.shareFlight(game, report),
    details: (more) => more.flightDetails(game, report, actions),
    wait,
    onReveal,
  });

  // A friend may stand on a nearer rung, once the logbook has said.
  const primary = game.screens.current()?.querySelector('.primary');
  if (race)
    void game.logbook.then(async (logbook) => {
      Object.assign(race, nextRace(game, report, await friendsOn(logbook, groundOf(result))));
      primary?.replaceChildren(race.label);
    });
  return tick;
}

/** Sounds each star and a new medal as it lands. A new patch takes the place of the line. */
function cheer(game: Game, { stars, earned }: Report, screen: HTMLElement): void {
  const { feedback } = game;
  const after = (ms: number, play: () => void): unknown =>
    setTimeout(() => screen.isConnected && play(), ms);
  stars?.forEach(
    (isEarned, at) => isEarned && after(STAR_MS * (at + 1), () => feedback.reward(at)),
  );
  if (earned.medal === 'wings') after(MEDAL_MS, () => feedback.reward(3));
  else if (earned.medal) after(MEDAL_MS, () => feedback.celebrate('medal'));
  if (earned.patches.length === 0) return;
  void import('../../views/rewards/celebration.ts').then(
    ({ celebration }) =>
      screen.querySelector('#outcome')?.replaceChildren(celebration(game, earned.patches)),
    // With no connection, the patch is still in the logbook.
    () => {},
  );
}

/** What a run has left. The part in amber is what a failure has just cost it. */
function tank([fuel, total]: string[], run: Run, fuelBefore: number): HTMLElement {
  const bar = h('u');
  bar.style.setProperty('--fuel', `${run.fuel}%`);
  bar.style.setProperty('--fuel-before', `${fuelBefore}%`);
  return h('p', 'tank', h('span', '', fuel), bar, total && h('span', '', total));
}
