// The end of a run: its total, a flag for each site, and why it is over.

import type { Game } from '../game/game.ts';
import type { Page } from '../navigation/router.ts';
import type { Run } from '../progress/run.ts';
import { h } from '../ui/dom.ts';
import { icon } from '../ui/icons.ts';
import { startNewRun } from './result/actions.ts';
import { headingOf, showCard, tag, type Card, type Tick } from './result/card.ts';
import type { Report } from './result/report.ts';
import type { ResultActions } from './result/result.ts';

const FLAG = 'M6 21V4h13l-3 4.5 3 4.5H6';
/** More would not fit. */
const MOST_FLAGS = 24;

export function runOverPage(game: Game, run: Run): Page {
  showRunOver(game, run);
  return { act: (action) => action === 'retry' && startNewRun(game) };
}

/** `last` is the flight that ended it, if that has only just been flown. */
export function showRunOver(
  game: Game,
  run: Run,
  last?: { report: Report; actions: ResultActions } & Pick<Card, 'wait' | 'onReveal'>,
): Tick {
  const { text, format } = game.locale;
  const words = text.run;
  const sites = run.leg - 1;
  const isBest = run.score > 0 && run.score >= (game.progress.read().records.bestRun?.score ?? 0);
  const flags = Array.from({ length: Math.min(sites, MOST_FLAGS) }, () => icon(FLAG));
  const cause = run.fuel > 0 ? words.tooLittle(format.percent(run.fuel, 1)) : words.dry;
  const again = { label: words.newRun, choose: () => startNewRun(game) };
  return showCard(game, {
    name: 'run-over',
    heading: headingOf(words.over, format.number(run.score), text.result.units.points),
    below: [
      h('p', 'tags', isBest && tag(text.result.bestRun)),
      h('p', { class: 'planted', role: 'img', 'aria-label': `${words.sites} ${sites}` }, ...flags),
      h('div', { id: 'outcome', class: 'advice' }, cause),
    ],
    options: [again, last && { label: text.replay.watch, choose: last.actions.watch }],
    again,
    share: (more) => more.shareRun(game, run),
    details: (more) => more.runDetails(game, run, last?.report),
    // A thumb may still be mashing, even where there is no ending to wait for.
    wait: last ? last.wait : 0,
    onReveal: last?.onReveal,
  });
}
