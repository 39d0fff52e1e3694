// #/: one main action, which is always the next thing to do, and the other ways to fly below it.

import type { Game } from '../game/game.ts';
import { missionName, missionText } from '../i18n/mission-names.ts';
import { nextAwardLine } from '../i18n/next-award.ts';
import { listedFlight } from '../modes/ace-times.ts';
import { modeOf, MODES, nextMission } from '../modes/modes.ts';
import {
  CODE_ADDRESS,
  flightAddress,
  resumeAddress,
  RUN_ADDRESS,
} from '../navigation/addresses.ts';
import type { ShowPage } from '../navigation/router.ts';
import { isInstalled } from '../platform/install.ts';
import { delay } from '../platform/slices.ts';
import {
  savedFlights,
  playerOf,
  runToContinue,
  slotOf,
  type Progress,
  type SavedFlight,
} from '../progress/progress.ts';
import type { Run } from '../progress/run.ts';
import { button, h, link, type Child } from '../ui/dom.ts';
import { iconButton, iconLink, ICONS, pictured } from '../ui/icons.ts';
import { panel } from '../ui/screens.ts';
import { starRow } from '../ui/stars.ts';
import { modeTile } from '../views/tiles.ts';

/** The records say what is next, but a logbook that is stuck must not hold the title up. */
const LOGBOOK_TIMEOUT_MS = 500;

const CODE_ICON = 'm8 7-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14';

export async function titleRoute(game: Game): Promise<ShowPage> {
  const synced = game.progress.sync();
  const isLate = await Promise.race([
    synced.then(() => false),
    delay(LOGBOOK_TIMEOUT_MS).then(() => true),
  ]);
  return () => {
    let screen: HTMLElement;
    const show = (): void => game.screens.show((screen = titleScreen(game)));
    show();
    if (isLate)
      void synced.then(({ records }) => screen.isConnected && records.totals.flights > 0 && show());
    return { reopensAtMidnight: true };
  };
}

function titleScreen(game: Game): HTMLElement {
  const progress = game.progress.read();
  const inTheAir = savedFlights(progress);
  const run = runToContinue(progress);
  const [first, ...others] = [
    ...inTheAir.map((flight) =>
      flight.run ? runCard(game, flight.run) : resumeCard(game, flight),
    ),
    ...(inTheAir.length > 0 ? [] : [nextCard(game, progress)]),
    ...(run && !inTheAir.some((flight) => flight.run) ? [runCard(game, run)] : []),
  ];
  first?.classList.add('primary');
  const tiles = MODES.filter((mode) => mode.onTitle).map((mode) => modeTile(game, mode));

  const screen = panel(
    'title',
    'title',
    game.locale.text.name,
    h(
      'nav',
      { class: 'stack cover', 'aria-labelledby': 'screen-title' },
      h('div', 'lead', first, progress.records.totals.flights > 0 && patchSlot(game)),
      ...others,
      h('div', 'tiles', ...tiles),
      otherPages(game),
    ),
  );
  // The lander flies between the name and the cards.
  screen.classList.remove('cover');
  screen.prepend(h('header', 'cover', screen.firstChild));
  return screen;
}

/** The patch's picture is a download of its own, which the title does not wait for. */
function patchSlot(game: Game): HTMLElement {
  const slot = h('div', 'next-patch');
  void import('../views/next-patch.ts')
    .then(
      ({ nextPatch }) => nextPatch(game),
      () => null,
    )
    .then((patch) => (patch ? slot.append(patch) : slot.remove()));
  return slot;
}

function otherPages({ locale: { text }, installer, router }: Game): HTMLElement {
  const words = text.title;
  const canInstall = !isInstalled() && location.protocol !== 'file:';
  return h(
    'div',
    'row tight pages',
    pictured(ICONS.medal, words.logbook, '#/logbook'),
    pictured(ICONS.edit, text.modes.workshop.tile, '#/workshop'),
    // A phone's row has no room for a third word.
    (innerWidth < 420 ? iconLink : pictured)(CODE_ICON, words.code, CODE_ADDRESS),
    iconLink(ICONS.settings, words.settings, '#/settings'),
    canInstall
      ? iconButton(ICONS.save, words.install, () => installer.prompt() || router.go('#/install'))
      : link(words.paste, '#/paste'),
  );
}

function cardFace(name: string, ...notes: Child[]): HTMLElement {
  return h('span', '', h('b', '', name), ' ', ...notes);
}

function resumeCard({ locale, router }: Game, flight: SavedFlight): HTMLElement {
  const note = h('small', '', missionName(locale, flight.mission));
  const face = cardFace(locale.text.pause.resume, note);
  return button(face, () => router.go(resumeAddress(slotOf(flight))), 'card');
}

function runCard({ locale: { text, format } }: Game, { score }: Run): HTMLElement {
  const note = score > 0 && h('small', '', text.result.points(format.number(score)));
  return link(cardFace(text.title.continueRun, note), RUN_ADDRESS, 'card');
}

/** The next mission, with the stars that it has given and the next thing to earn there. */
function nextCard({ locale }: Game, progress: Progress): HTMLElement {
  const { text } = locale;
  const id = nextMission(playerOf(progress));
  const [flight, best] = [listedFlight(id), progress.records.times.get(id)];
  const face = cardFace(
    progress.records.totals.flights === 0 ? text.title.start : missionText(text, id).name,
    flight && starRow(locale, best?.stars ?? [false, false, false]),
    flight && best && h('small', '', nextAwardLine(locale, flight, best)),
    h('span', 'unseen', ' ', text.modes[modeOf(id).id].name),
  );
  return link(face, flightAddress(id), 'card');
}
