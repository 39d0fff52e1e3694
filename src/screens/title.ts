// #/: one main action, which is always the next thing to do, and the other ways to fly below it.

import type { Game } from '../game/game.ts';
import { flightName, missionName, missionText } from '../i18n/mission-names.ts';
import { MS_PER_DAY } from '../modes/calendar.ts';
import type { Mode } from '../modes/mode.ts';
import { modeOf, MODES, nextMission, type ModeId } from '../modes/modes.ts';
import { flightAddress, randomSeed, resumeAddress, RUN_ADDRESS } from '../navigation/addresses.ts';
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
import { quickestOn, starCount, streakAt } from '../progress/records.ts';
import type { Run } from '../progress/run.ts';
import { button, h, link, setText, type Child } from '../ui/dom.ts';
import { panel } from '../ui/screens.ts';
import { starRow, wings } from '../ui/stars.ts';

/** The records say what is next, but a logbook that is stuck must not hold the title up. */
const LOGBOOK_TIMEOUT_MS = 500;
const CLOCK_MS = 10_000;
const MS_PER_MINUTE = 60_000;

export async function titleRoute(game: Game): Promise<ShowPage> {
  const synced = game.progress.sync();
  const isLate = await Promise.race([
    synced.then(() => false),
    delay(LOGBOOK_TIMEOUT_MS).then(() => true),
  ]);
  return () => {
    const timeLeft = h('span');
    const tick = (): void => setText(timeLeft, timeLeftToday(game));
    const timer = setInterval(tick, CLOCK_MS);
    let screen: HTMLElement;
    const show = (): void =>
      game.screens.show((screen = titleScreen(game, game.progress.read(), timeLeft)));
    tick();
    show();
    if (isLate)
      void synced.then(({ records }) => screen.isConnected && records.totals.flights > 0 && show());
    return { leave: () => clearInterval(timer), isDated: true };
  };
}

function timeLeftToday({ locale: { text }, now }: Game): string {
  const minutes = Math.ceil((MS_PER_DAY - (now() % MS_PER_DAY)) / MS_PER_MINUTE);
  return minutes > 60
    ? text.daily.hoursLeft(Math.floor(minutes / 60))
    : text.daily.minutesLeft(minutes);
}

function titleScreen(game: Game, progress: Progress, timeLeft: HTMLElement): HTMLElement {
  const { text } = game.locale;
  const words = text.title;
  const inTheAir = savedFlights(progress);
  const run = runToContinue(progress);
  const cards = [
    ...inTheAir.map((flight) =>
      flight.run ? runCard(game, flight.run) : resumeCard(game, flight),
    ),
    ...(inTheAir.length > 0 ? [] : [nextCard(game, progress)]),
    ...(run && !inTheAir.some((flight) => flight.run) ? [runCard(game, run)] : []),
  ];
  cards[0]?.classList.add('primary');
  const tiles = MODES.flatMap((mode) =>
    mode.onTitle === 'tile' ? tileOf(game, progress, mode) : [],
  );
  const canInstall = !isInstalled() && location.protocol !== 'file:';

  const screen = panel(
    'title',
    'title',
    text.name,
    h(
      'nav',
      { class: 'stack cover', 'aria-labelledby': 'screen-title' },
      ...cards,
      ...MODES.flatMap((mode) =>
        mode.onTitle === 'day' ? dayCard(game, progress, mode, timeLeft) : [],
      ),
      h('div', 'row tiles', ...tiles),
      h(
        'div',
        'row tight',
        link(words.logbook, '#/logbook', 'quiet'),
        link(text.modes.workshop.tile, '#/workshop', 'quiet'),
        link(words.settings, '#/settings', 'quiet'),
        canInstall
          ? button(
              words.install,
              () => game.installer.prompt() || game.router.go('#/install'),
              'quiet',
            )
          : link(words.paste, '#/paste', 'quiet'),
      ),
    ),
  );
  // The lander flies between the name and the cards.
  screen.classList.remove('cover');
  screen.prepend(h('header', 'cover', screen.firstChild, h('p', 'tagline', words.tagline)));
  return screen;
}

/** Its note stands above its name, though it is read after it. */
function cardFace(name: Child[], ...note: Child[]): HTMLElement {
  return h('span', '', h('b', '', ...name), ' ', h('small', '', ...note));
}

function resumeCard({ locale, router }: Game, flight: SavedFlight): HTMLElement {
  const { text, format } = locale;
  const face = cardFace(
    [text.pause.resume],
    `${missionName(locale, flight.mission)} · ${format.clock(flight.seconds)}`,
  );
  return button(face, () => router.go(resumeAddress(slotOf(flight))), 'card');
}

function runCard({ locale: { text, format } }: Game, { leg, score }: Run): HTMLElement {
  const face = cardFace(
    [text.title.continueRun],
    `${text.hud.site(leg)} · ${format.number(score)}`,
  );
  return link(face, RUN_ADDRESS, 'card');
}

function nextCard({ locale: { text } }: Game, progress: Progress): HTMLElement {
  const id = nextMission(playerOf(progress));
  const isNew = progress.records.totals.flights === 0;
  const note = `${text.modes[modeOf(id).id].name} · ${isNew ? text.title.start : text.title.next}`;
  return link(cardFace([missionText(text, id).name], note), flightAddress(id), 'card');
}

function dayCard(
  { locale, now }: Game,
  { records }: Progress,
  mode: Mode<ModeId>,
  timeLeft: HTMLElement,
): HTMLElement {
  const { text, format } = locale;
  const today = { mission: mode.missions[0]?.id ?? '', seed: mode.seedAt?.(now()) ?? 0, leg: 1 };
  const [best, streak] = [quickestOn(records, today), streakAt(records, now())];
  const result = best
    ? [format.seconds(best.time), ' ', starRow(locale, best.stars), best.wings && wings(locale)]
    : [text.modes[mode.id].note];
  const card = link(
    cardFace(result, flightName(locale, today), ' · ', timeLeft),
    flightAddress(today.mission),
    'card',
  );
  const days = cardFace(
    [text.daily.calendar],
    streak > 0 ? text.logbook.streak(format.number(streak)) : text.daily.noStreak,
  );
  return h('div', 'row day', card, link(days, `#/missions/${mode.id}`, 'card'));
}

function tileOf(
  { locale: { text, format } }: Game,
  progress: Progress,
  mode: Mode<ModeId>,
): HTMLElement {
  const { tile, note } = text.modes[mode.id];
  const { records } = progress;
  if (mode.hasRuns) {
    const best = records.bestRun && text.title.best(format.number(records.bestRun.score));
    return link(
      cardFace([tile], best ?? note),
      flightAddress(mode.missions[0]?.id ?? '', { seed: randomSeed() }),
      'card',
    );
  }
  const stars = mode.chases === 'time' && starCount(records);
  if (stars)
    return link(cardFace([tile], `★ ${stars.earned} / ${stars.most}`), '#/missions', 'card');
  return link(cardFace([tile], note), `#/missions/${mode.id}`, 'card');
}
