// All that a result keeps under More. It is downloaded once a flight's first picture is up.

import type { Game } from '../../game/game.ts';
import { missionText } from '../../i18n/mission-names.ts';
import { RUN_MISSION } from '../../modes/modes.ts';
import { flightAddress, tableAddress } from '../../navigation/addresses.ts';
import type { Shared } from '../../platform/share.ts';
import { saveRecording } from '../../play/links.ts';
import { medalOf } from '../../progress/awards.ts';
import { bestOnGround, groundOf } from '../../progress/records.ts';
import { CRASH_FUEL_COST, type Run } from '../../progress/run.ts';
import { MEDALS, rankOf } from '../../scoring/medals.ts';
import { friendsOn } from '../../storage/friends.ts';
import { button, h, type Child } from '../../ui/dom.ts';
import { figures } from '../../ui/figures.ts';
import type { Option } from '../../ui/screens.ts';
import { backOption } from '../message.ts';
import { savePostcard } from '../postcard.ts';
import { copyFlightLink, saveFlightPicture, shareLines } from '../sharing.ts';
import { nextRace, onward, raceOption } from './actions.ts';
import { debrief } from './debrief.ts';
import { bestLine, claimLine, raceLine, runLine, tomorrowLine } from './lines.ts';
import type { Report } from './report.ts';
import type { ResultActions } from './result.ts';
import { outcomeLine, verdict } from './verdict.ts';
import { wordingOf } from './wording.ts';

export { shareFlight } from '../sharing.ts';

export function flightDetails(game: Game, report: Report, actions: ResultActions): Child[] {
  const { locale } = game;
  const { text } = locale;
  const { plan, flight, result, recording, targets } = report;
  const own = result.status === 'landed' && plan.view.ending?.(locale, flight);
  const { figure, line } = wordingOf(game, report);
  const facts = [
    own ? '' : verdict(locale, report),
    raceLine(game, report) || claimLine(game, report),
    bestLine(game, report),
    runLine(game, report),
    tomorrowLine(game, report),
  ];
  const table = (): void => actions.visit(tableAddress(result));
  return [
    buttons([
      { label: text.replay.watch, choose: actions.watch },
      { label: text.share.copyLink, choose: () => copyFlightLink(game, report) },
      targets ? { label: text.friends.title, choose: table } : undefined,
      ...(plan.view.pauseOptions?.(game, plan.address, plan.setup) ?? []),
      backOption(game),
    ]),
    races(game, report),
    ...(own ? own.parts : []),
    h(
      'div',
      '',
      ...facts.filter((fact) => fact !== figure && fact !== line).map((fact) => h('p', '', fact)),
    ),
    debrief(locale, report),
    buttons([
      { label: text.replay.save, choose: () => saveRecording(recording) },
      { label: text.share.savePicture, choose: () => saveFlightPicture(game, report) },
    ]),
  ];
}

function buttons(options: (Option | undefined)[]): HTMLElement {
  return h('div', 'row', ...options.map((option) => option && button(option.label, option.choose)));
}

/** The next rival on the ladder comes first, unless it is the result's main action already. */
function races(game: Game, report: Report): HTMLElement {
  const { plan, result, targets, times, best } = report;
  const row = h('div');
  async function fill(): Promise<void> {
    const { records } = await game.progress.sync();
    const next = nextRace(game, report, await friendsOn(await game.logbook, groundOf(result)));
    const medal = times && MEDALS[rankOf(medalOf(best, times))];
    const kinds = [
      bestOnGround(records, result) && 'best',
      'autopilot',
      medal !== 'wings' && medal,
      targets && 'ace',
    ] as const;
    const others = kinds
      .flatMap((kind) => (kind ? raceOption(game, plan, { kind }) : []))
      .filter(({ label }) => label !== next?.label);
    row.replaceWith(buttons([onward(game, report) && next, ...others]));
  }
  void fill();
  return row;
}

export function runDetails(game: Game, run: Run, last?: Report): Child[] {
  const { text, format } = game.locale;
  const words = text.run;
  const best = Math.max(run.score, game.progress.read().records.bestRun?.score ?? 0);
  const hasFailed = last !== undefined && last.result.status !== 'landed';
  const savePicture = (): void => savePostcard(game, runMessage(game, run).lines);
  return [
    buttons([{ label: text.share.savePicture, choose: savePicture }]),
    h(
      'div',
      '',
      last && h('p', '', words.lastFlight(outcomeLine(game.locale, last))),
      hasFailed && h('p', '', words.failureCost(format.percent(CRASH_FUEL_COST))),
    ),
    figures([
      [words.total, format.number(run.score)],
      [words.sites, format.number(run.leg - 1)],
      [text.result.bestRun, format.number(best)],
    ]),
  ];
}

export function shareRun(game: Game, run: Run): Promise<void> {
  return shareLines(game, runMessage(game, run));
}

function runMessage({ locale: { text, format } }: Game, run: Run): Shared {
  const lines = [
    `${text.name} · ${missionText(text, RUN_MISSION.id).name}`,
    text.run.shared(format.number(run.score), format.number(run.leg - 1)),
  ];
  return { lines, whole: flightAddress(RUN_MISSION.id, { seed: run.seed }) };
}
