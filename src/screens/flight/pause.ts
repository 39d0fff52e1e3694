// The pause menu, and the question that it asks before a costly flight is given up.

import type { Game } from '../../game/game.ts';
import { missionName } from '../../i18n/mission-names.ts';
import { TITLE_ADDRESS } from '../../navigation/addresses.ts';
import type { Attempt } from '../../play/attempt.ts';
import { isLong } from '../../progress/progress.ts';
import { groundOf, quickestOn } from '../../progress/records.ts';
import {
  afterFailure,
  costOfGivingUp,
  isRunOver,
  setupOfLeg,
  type Run,
} from '../../progress/run.ts';
import { button, h, link } from '../../ui/dom.ts';
import { panel } from '../../ui/screens.ts';
import { termsOf } from '../../views/terms.ts';
import { backOption, showQuestion } from '../message.ts';
import { otherGround } from '../result/actions.ts';

const RECENT_FLIGHTS = 50;

interface PauseActions {
  resume: () => void;
  again: () => void;
  settings: () => void;
}

export function showPause(game: Game, attempt: Attempt, actions: PauseActions): void {
  const { text, format } = game.locale;
  const { view, address, setup, targets, custom } = attempt.plan;
  const best = custom ? undefined : quickestOn(game.progress.read().records, setup);
  const back = view.exit?.(game, address) ?? backOption(game);
  const options = [back, ...(view.pauseOptions?.(game, address, setup) ?? [])];
  const menu = link(text.toTitle, TITLE_ADDRESS);
  const screen = panel(
    'pause',
    'paused',
    text.pause.title,
    button(text.pause.resume, actions.resume, 'primary'),
    h(
      'div',
      'row',
      button(text.again, actions.again),
      button(text.title.settings, actions.settings),
      ...options.map((option) => option && button(option.label, option.choose)),
      menu,
    ),
    h('p', 'unsafe', costLine(game, attempt)),
    targets && !custom && termsOf(game.locale, { targets, setup }, best),
    best && h('p', 'gold', text.goals.best(format.seconds(best.time))),
    h('div', 'help dim', ...attempt.cockpit.help().map((line) => h('p', '', line))),
  );
  game.screens.show(screen, actions.resume);
  if (attempt.phase === 'waiting' && attempt.plan.run)
    void offerNewSite(game, attempt.plan.run, menu);
}

/** A failure earns another site, even if its result has been left or the page reloaded. */
async function offerNewSite(game: Game, run: Run, menu: HTMLElement): Promise<void> {
  await game.progress.sync();
  const latest = await (await game.logbook).recent(RECENT_FLIGHTS);
  const hasFailed = latest.some(
    (flight) => flight.status !== 'landed' && groundOf(flight) === groundOf(setupOfLeg(run)),
  );
  const option = hasFailed && otherGround(game, run);
  if (option) menu.before(button(option.label, option.choose));
}

export function askToGiveUp(
  game: Game,
  attempt: Attempt,
  { giveUp, keep }: Record<'giveUp' | 'keep', () => void>,
): void {
  const { text, format } = game.locale;
  const words = text.ask.flight;
  const name = missionName(game.locale, attempt.plan.mission.id);
  const loss = words.lose(name, format.clock(attempt.recorder.flight.telemetry.time));
  showQuestion(game, {
    title: words.title,
    line: `${loss} ${costLine(game, attempt)}`,
    options: [
      { label: words.keep, choose: keep },
      { label: words.giveUp, choose: giveUp },
    ],
    back: keep,
  });
}

/** Whether Again would cost so much that the player must be asked first. */
export function isCostlyToGiveUp(attempt: Attempt): boolean {
  const { setup, telemetry } = attempt.recorder.flight;
  // A hoop comes within seconds, and whoever races through hoops wants to start again at once.
  const hasStopped = setup.goals?.some(
    ({ kind }, goal) => kind !== 'gate' && telemetry.done?.[goal],
  );
  return isLong(telemetry.time) || hasStopped || wouldEndRun(attempt);
}

function wouldEndRun({ plan: { run }, recorder }: Attempt): boolean {
  if (!run || costOfGivingUp(run) === 0) return false;
  return isRunOver(afterFailure(run, recorder.flight.telemetry.fuel));
}

function costLine({ locale: { text, format } }: Game, attempt: Attempt): string {
  const { plan, phase } = attempt;
  const cost = plan.run && phase === 'flying' ? costOfGivingUp(plan.run) : 0;
  if (cost === 0) return '';
  const costs = text.run.givingUpCosts(format.percent(cost));
  return wouldEndRun(attempt) ? `${costs} ${text.run.givingUpEnds}` : costs;
}
