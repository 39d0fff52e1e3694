// #/: what the player is in the middle of, and a checklist of ways to fly.

import { flightAddress, randomSeed, resumeAddress, RUN_ADDRESS } from '../game/addresses.ts';
import type { Game } from '../game/game.ts';
import type { ShowPage } from '../game/router.ts';
import { missionText } from '../i18n/mission-names.ts';
import { MODES } from '../modes/modes.ts';
import { isInstalled } from '../platform/install.ts';
import {
  flightsInTheAir,
  playerOf,
  runToContinue,
  slotOf,
  type Progress,
} from '../progress/progress.ts';
import { button, h, link } from '../ui/dom.ts';
import { checklistRow } from '../ui/forms.ts';
import { panel } from '../ui/screens.ts';

/** The records say which lesson is next, but a logbook that is stuck must not hold the title up. */
const PATIENCE_MS = 500;

export async function titleRoute(game: Game): Promise<ShowPage> {
  await Promise.race([game.progress.sync(), new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  return () => {
    game.screens.show(titleScreen(game, game.progress.read()));
    game.showBackdrop();
    return {};
  };
}

function titleScreen(game: Game, progress: Progress): HTMLElement {
  const { text } = game.locale;
  const words = text.title;
  const rows = [
    ...unfinishedRows(game, progress),
    ...modeRows(game, progress),
    checklistRow('#/missions', words.missions, words.missionsNote),
  ];
  rows[0]?.classList.add('primary');
  const canInstall = !isInstalled() && location.protocol !== 'file:';

  return panel(
    'title',
    'title',
    text.name,
    h('p', 'tagline', words.tagline),
    h('nav', { class: 'checklist', 'aria-labelledby': 'screen-title' }, ...rows),
    h(
      'div',
      'row',
      link(words.logbook, '#/logbook', 'quiet'),
      link(words.lab, '#/lab', 'quiet'),
      link(words.settings, '#/settings', 'quiet'),
      canInstall
        ? button(
            words.install,
            () => game.installer.prompt() || game.router.go('#/install'),
            'quiet',
          )
        : link(words.paste, '#/paste', 'quiet'),
    ),
  );
}

/** Every flight in the air, the latest first, and the run. */
function unfinishedRows(
  { locale: { text, format }, router }: Game,
  progress: Progress,
): HTMLElement[] {
  const rows: HTMLElement[] = flightsInTheAir(progress)
    .filter((flight) => !flight.run)
    .map((flight) => {
      const row = button(
        h('b', '', text.pause.resume),
        () => router.go(resumeAddress(slotOf(flight))),
        'item',
      );
      const note = `${missionText(text, flight.mission).name} · ${format.clock(flight.seconds)}`;
      row.append(' ', h('span', '', note));
      return row;
    });
  const run = runToContinue(progress);
  if (!run) return rows;
  const note = `${text.hud.site(run.leg)} · ${format.number(run.score)}`;
  return [...rows, checklistRow(RUN_ADDRESS, text.title.continueRun, note)];
}

function modeRows({ locale: { text } }: Game, progress: Progress): HTMLElement[] {
  const offers = MODES.flatMap((mode) => {
    const offer = mode.onTitle?.(playerOf(progress));
    return offer ? [{ mode, isIntroduction: false, ...offer }] : [];
  }).sort((a, b) => Number(b.isIntroduction) - Number(a.isIntroduction));

  return offers.map(({ mode, missionId }) => {
    const { name, note } = text.modes[mode.id];
    const isBegun = missionId !== mode.missions[0]?.id;
    const next = isBegun ? missionText(text, missionId).name : note;
    if (!mode.hasRuns) return checklistRow(flightAddress(missionId), name, next);
    const address = flightAddress(missionId, { seed: randomSeed() });
    return checklistRow(address, name, offers[0]?.isIntroduction ? text.title.skipSchool : note);
  });
}
