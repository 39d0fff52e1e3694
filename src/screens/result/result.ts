// The result screen: the reward and the way on first, and the debrief for whoever scrolls.

import type { Game } from '../../game/game.ts';
import { starLabels } from '../../i18n/star-terms.ts';
import { tableAddress, TITLE_ADDRESS } from '../../navigation/addresses.ts';
import { saveRecording } from '../../play/links.ts';
import { bestOnGround, groundOf } from '../../progress/records.ts';
import { isRunOver } from '../../progress/run.ts';
import { friendsOn } from '../../storage/friends.ts';
import { button, h, link } from '../../ui/dom.ts';
import { panel } from '../../ui/screens.ts';
import { starRow, wings } from '../../ui/stars.ts';
import { backOption, menuOption, optionRow } from '../message.ts';
import { showRunOver } from '../run-over.ts';
import { copyFlightLink, saveFlightPicture, shareFlight } from '../sharing.ts';
import { onward, raceAgainst, ladderScale, nextRace } from './actions.ts';
import { adviceText } from './advice.ts';
import { debrief } from './debrief.ts';
import {
  bestLine,
  claimLine,
  doesNotCount,
  raceLine,
  recordsSet,
  runLine,
  tomorrowLine,
} from './lines.ts';
import type { Report } from './report.ts';
import { figureOf, headline, labelsOf, verdict } from './verdict.ts';

interface ResultActions {
  again: () => void;
  watch: () => void;
  /** Opens a page that Back returns here from. */
  visit: (address: string) => void;
}

/** Where the debrief has room to be open from the start. */
const ROOMY = '(min-width: 1000px) and (min-height: 700px)';
/** As in the styles, where the stars land one by one. */
const STAR_MS = 280;

export function showResult(game: Game, report: Report, actions: ResultActions): void {
  if (report.run && isRunOver(report.run))
    return showRunOver(game, report.run, { ...report, watch: actions.watch });
  const screen = resultScreen(game, report, actions);
  game.mashGuard.guard(screen);
  game.screens.show(screen, menuOption(game).choose);
  const rewards = [...(report.stars ?? []), report.result.wings];
  rewards.forEach((isEarned, place) =>
    setTimeout(
      () => isEarned && screen.isConnected && game.feedback.reward(place),
      STAR_MS * (place + 1),
    ),
  );
}

function resultScreen(game: Game, report: Report, actions: ResultActions): HTMLElement {
  const { locale } = game;
  const { text } = locale;
  const { plan, flight, result, stars, targets } = report;
  const tag = (label: string): HTMLElement => h('span', 'tag', label);
  const tags = h('span', 'tags', ...labelsOf(text, result).map(tag));
  // The streak depends on the logbook, which may still be opening.
  void game.progress
    .sync()
    .then(({ records }) => tags.append(...recordsSet(game, records, report).map(tag)));

  const details = h(
    'details',
    { open: matchMedia(ROOMY).matches },
    h('summary', '', text.result.debrief),
    debrief(locale, report),
    races(game, report),
  );

  const own = result.status === 'landed' && plan.view.ending?.(locale, flight);
  const figure = own ? own.figure : figureOf(locale, report);
  const screen = panel(
    'result',
    'result',
    h(
      'span',
      'headline',
      h('span', '', own ? own.headline : headline(locale, report)),
      ' ',
      figure && h('span', own ? 'score words' : 'score', figure),
    ),
    h(
      'div',
      { id: 'outcome' },
      result.wings && h('p', 'gold', wings(locale), ' ', text.result.earnedWings),
      ...(own ? own.parts : []),
      h('p', report.isNewBest ? 'safe' : 'dim', bestLine(game, report)),
      h('p', '', raceLine(game, report) || claimLine(game, report)),
      h('p', figure ? 'dim' : '', !own && verdict(locale, report), ' ', tags),
      h('p', '', doesNotCount(game, report)),
      h('p', 'dim', runLine(game, report), tomorrowLine(game, report)),
    ),
    stars && targets && result.time !== undefined && ladderScale(locale, targets, result.time),
    h('p', 'advice', adviceText(locale, report.advice)),
    mainActions(game, report, actions),
    otherActions(game, report, actions),
    details,
  );
  if (stars?.[0] && targets)
    screen.prepend(starRow(locale, stars, starLabels(locale, targets, plan.setup)));
  return screen;
}

function mainActions(game: Game, report: Report, { again }: ResultActions): HTMLElement {
  const repeat = { label: game.locale.text.again, choose: again };
  const [next, race] = [onward(game, report), nextRace(game, report, [])];
  const row = optionRow(report.result.status === 'landed' ? [next, race, repeat] : [repeat, next]);
  // The focus goes to the main action, so a screen reader is told the verdict along with it.
  row.firstElementChild?.setAttribute('aria-describedby', 'screen-title outcome');
  if (!race) return row;

  // A friend may stand on a nearer rung, once the logbook has said.
  void game.logbook.then(async (logbook) => {
    const friends = await friendsOn(logbook, groundOf(report.result));
    Object.assign(race, nextRace(game, report, friends));
    row.children[next ? 1 : 0]?.replaceChildren(race.label);
  });
  return row;
}

function otherActions(game: Game, report: Report, { watch, visit }: ResultActions): HTMLElement {
  const { text } = game.locale;
  const back = backOption(game);
  return h(
    'div',
    'row tight',
    button(
      text.share.action,
      () => shareFlight(game, report),
      report.stars?.[0] ? 'quiet gold' : 'quiet',
    ),
    button(text.replay.watch, watch, 'quiet'),
    button(text.share.copyLink, () => copyFlightLink(game, report), 'quiet'),
    report.targets && button(text.friends.short, () => visit(tableAddress(report.result)), 'quiet'),
    back && button(back.label, back.choose, 'quiet'),
    link(text.toTitle, TITLE_ADDRESS, 'quiet'),
  );
}

/** Every ghost, for a player who wants another than the ladder's next. */
function races(game: Game, report: Report): HTMLElement {
  const { plan, result, recording, targets } = report;
  const { race, replay, share } = game.locale.text;
  const against = (kind: 'best' | 'autopilot' | 'ace'): HTMLElement =>
    button(race.against(race.rivals[kind]), () => raceAgainst(game, plan, kind));
  const best = against('best');
  best.hidden = true;
  void game.progress.sync().then(({ records }) => (best.hidden = !bestOnGround(records, result)));
  return h(
    'div',
    'row',
    best,
    against('autopilot'),
    targets && against('ace'),
    button(replay.save, () => saveRecording(recording)),
    button(share.savePicture, () => saveFlightPicture(game, report)),
  );
}
