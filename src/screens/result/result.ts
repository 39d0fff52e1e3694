// The result screen: the verdict and the way on first, and the debrief for whoever scrolls.

import { TITLE_ADDRESS } from '../../game/addresses.ts';
import type { Game } from '../../game/game.ts';
import { saveRecording } from '../../game/links.ts';
import { modeOf } from '../../modes/modes.ts';
import { runAtStake } from '../../progress/progress.ts';
import {
  bestOnGround,
  bestsOf,
  countsForStreak,
  streakAt,
  type Records,
} from '../../progress/records.ts';
import { CRASH_FUEL_COST, isRunOver, type Run } from '../../progress/run.ts';
import { button, h, link } from '../../ui/dom.ts';
import { panel } from '../../ui/screens.ts';
import { starRow } from '../../ui/stars.ts';
import { backOption, menuOption, optionRow } from '../message.ts';
import { showRunOver } from '../run-over.ts';
import { shareFlight } from '../sharing.ts';
import { onward, raceAgainst } from './actions.ts';
import { adviceText } from './advice.ts';
import { debrief } from './debrief.ts';
import type { Report } from './report.ts';
import { headline, labelsOf, verdict } from './verdict.ts';

interface ResultActions {
  again: () => void;
  watch: () => void;
}

/** Where the debrief has room to be open from the start. */
const ROOMY = '(min-width: 1000px) and (min-height: 700px)';

export function showResult(game: Game, report: Report, actions: ResultActions): void {
  if (report.run && isRunOver(report.run))
    return showRunOver(game, report.run, { ...report, watch: actions.watch });
  const screen = resultScreen(game, report, actions);
  game.mashGuard.guard(screen);
  game.screens.show(screen, menuOption(game).choose);
  if (report.stars?.every(Boolean)) game.feedback.play('star');
}

function resultScreen(game: Game, report: Report, { again, watch }: ResultActions): HTMLElement {
  const { locale } = game;
  const { text, format } = locale;
  const { plan, flight, result, score, stars, recording } = report;
  const tag = (label: string): HTMLElement => h('span', 'tag', label);
  const tags = h('span', 'tags', ...labelsOf(text, result).map(tag));
  const raceBest = button(text.race.best, () => raceAgainst(game, plan, 'best'));
  raceBest.hidden = true;

  // What is a record depends on the logbook, which may still be opening.
  void game.progress.sync().then(({ records }) => {
    tags.append(...recordsSet(game, records, report).map(tag));
    raceBest.hidden = bestOnGround(records, result) === undefined;
  });

  const options = [{ label: text.again, choose: again }, onward(game, report)];
  const main = optionRow(result.status === 'landed' ? options.toReversed() : options);
  // The focus goes to the main action, so a screen reader is told the verdict along with it.
  main.firstElementChild?.setAttribute('aria-describedby', 'screen-title outcome');
  const back = backOption(game);
  const points = score.total > 0 && h('span', 'score', format.number(score.total));

  return panel(
    'result',
    'result',
    h('span', 'headline', headline(text, flight), ' ', points),
    h(
      'div',
      { id: 'outcome' },
      h(
        'p',
        '',
        stars && score.total > 0 && starRow(locale, stars),
        verdict(locale, flight),
        ' ',
        tags,
      ),
      h('p', '', doesNotCount(game, report)),
      h('p', 'dim', runLine(game, report)),
      h('p', 'dim', raceLine(game, report)),
    ),
    h('p', 'advice', adviceText(locale, report.advice, report.how)),
    main,
    h(
      'div',
      'row tight',
      button(text.share.action, () => shareFlight(game, report), 'quiet'),
      button(text.replay.watch, watch, 'quiet'),
      back && button(back.label, back.choose, 'quiet'),
      link(text.toTitle, TITLE_ADDRESS, 'quiet'),
    ),
    h(
      'details',
      { open: matchMedia(ROOMY).matches },
      h('summary', '', text.result.debrief),
      debrief(locale, report),
      h(
        'div',
        'row',
        raceBest,
        button(text.race.autopilot, () => raceAgainst(game, plan, 'autopilot')),
        button(text.replay.save, () => saveRecording(recording)),
      ),
    ),
  );
}

function recordsSet(
  { locale: { text, format } }: Game,
  records: Records,
  { result }: Report,
): string[] {
  const isBest = bestsOf(records).some(({ flightId }) => flightId === result.id);
  const streak = text.logbook.streak(format.number(streakAt(records, result.at)));
  return [...(isBest ? [text.result.newBest] : []), ...(countsForStreak(result) ? [streak] : [])];
}

function doesNotCount({ locale: { text } }: Game, { help, custom, run }: Report): string {
  const words = text.result;
  if (help) return `${words.help[help]} ${run ? words.noPoints : words.noRecords}`;
  return custom ? `${words.changed} ${words.noRecords}` : '';
}

function runLine({ locale: { text, format }, progress }: Game, { run, result }: Report): string {
  const soFar = ({ score, fuel }: Run): string =>
    text.run.soFar(format.number(score), format.percent(fuel));
  if (run && result.status === 'landed') return soFar(run);
  if (run) return `${text.run.failureCost(format.percent(CRASH_FUEL_COST))} ${soFar(run)}`;
  const other = modeOf(result.mission).hasRuns && runAtStake(progress.read());
  return other ? `${text.run.untouched} ${soFar(other)}` : '';
}

function raceLine(
  { locale: { text, format } }: Game,
  { plan: { ghost }, score, help }: Report,
): string {
  if (!ghost) return '';
  if (help) return text.race.assisted;
  const outcome = score.total > ghost.score ? 'won' : score.total < ghost.score ? 'lost' : 'tied';
  return text.race[outcome](format.number(ghost.score));
}
