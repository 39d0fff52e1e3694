// The result screen: the verdict and the way on first, and the debrief for whoever scrolls.

import { number, percent } from '../../i18n/format.ts';
import { more, text } from '../../i18n/text.ts';
import { isOver, type Run } from '../../rules/run.ts';
import { button, h, link } from '../dom.ts';
import { panel } from '../screen.ts';
import { starRow } from '../stars.ts';
import { adviceText } from './advice.ts';
import { debrief } from './debrief.ts';
import type { News, Report, WaysOn } from './report.ts';
import { headline, labelsOf, verdict } from './verdict.ts';

/** Where the debrief has room to be open from the start. */
const ROOMY = '(min-width: 1000px) and (min-height: 700px)';

export function resultScreen(report: Report, ways: WaysOn, news: Promise<News>): HTMLElement {
  const { flight, score, stars, run, ghostScore, recording, custom } = report;
  const words = more.result;
  const tag = (label: string): HTMLElement => h('span', 'tag', label);
  const tags = h('span', 'tags', ...labelsOf({ assisted: recording.assisted, custom }).map(tag));
  const raceBest = button(more.race.best, ways.raceBest);
  raceBest.hidden = true;

  void news.then(({ newBest, bestRun, streak, hasGhost }) => {
    if (newBest) tags.append(tag(words.newBest));
    if (bestRun) tags.append(tag(words.bestRun));
    if (streak > 0) tags.append(tag(more.logbook.streak(number(streak))));
    raceBest.hidden = !hasGhost;
  });

  const main = ways.main.map(({ label, go }, index) => button(label, go, index ? '' : 'primary'));
  // The focus goes to the main action, so a screen reader is told the verdict along with it.
  main[0]?.setAttribute('aria-describedby', 'screen-title outcome');
  const points = score.total > 0 && h('span', 'score', number(score.total));

  return panel(
    'result',
    h('span', 'headline', headline(flight), ' ', points),
    h(
      'div',
      { id: 'outcome' },
      h('p', '', stars && score.total > 0 && starRow(stars), verdict(flight), ' ', tags),
      run && h('p', 'dim', runLine(run)),
      ghostScore !== null && h('p', 'dim', raceLine(score.total, ghostScore)),
    ),
    h('p', 'advice', adviceText(report.advice)),
    h('div', 'row', ...main),
    h(
      'div',
      'row tight',
      button(more.share.action, ways.share, 'quiet'),
      button(more.replay.watch, ways.watch, 'quiet'),
      link(text.toTitle, '#/', 'quiet'),
    ),
    h(
      'details',
      { open: matchMedia(ROOMY).matches },
      h('summary', '', words.debrief),
      debrief(report),
      h(
        'div',
        'row',
        raceBest,
        button(more.race.autopilot, ways.raceAutopilot),
        button(more.replay.save, ways.save),
      ),
    ),
  );
}

function runLine(run: Run): string {
  const [landings, score] = [number(run.leg - 1), number(run.score)];
  return isOver(run)
    ? more.result.runOver(landings, score)
    : more.result.runSoFar(score, percent(run.fuel));
}

function raceLine(score: number, ghostScore: number): string {
  const outcome = score > ghostScore ? 'won' : score < ghostScore ? 'lost' : 'tied';
  return more.race[outcome](number(ghostScore));
}
