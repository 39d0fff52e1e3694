// Which page each address opens. A route loads what it needs, and then says how to show the page.

import { OverrideError } from '../experiments/overrides.ts';
import type { Game } from '../game/game.ts';
import { dailySeed } from '../modes/calendar.ts';
import { RouteError, TITLE_ADDRESS } from '../navigation/addresses.ts';
import type { ShowPage, Visit } from '../navigation/router.ts';
import { refusalText } from '../play/links.ts';
import { InputError } from '../replay/errors.ts';
import { flightRoute, resumeRoute, runRoute } from './flight/routes.ts';
import { messagePage } from './message.ts';
import { titleRoute } from './title.ts';

const DAY_CHECK_MS = 1000;

type Route = (game: Game, visit: Visit) => ShowPage | Promise<ShowPage>;

/** Those behind `import()` are downloaded when they are first opened. */
const ROUTES = new Map<string, () => Route | Promise<Route>>([
  ['', () => titleRoute],
  ['fly', () => flightRoute],
  ['race', () => flightRoute],
  ['run', () => runRoute],
  ['resume', () => resumeRoute],
  ['settings', async () => (await import('./settings/settings.ts')).settingsRoute],
  ['missions', async () => (await import('./missions.ts')).missionsRoute],
  ['logbook', async () => (await import('./logbook/logbook.ts')).logbookRoute],
  ['flights', async () => (await import('./logbook/flights.ts')).flightsRoute],
  ['patch', async () => (await import('./logbook/patch-page.ts')).patchRoute],
  ['finale', async () => (await import('./finale/finale.ts')).finaleRoute],
  ['install', async () => (await import('./install.ts')).installRoute],
  ['paste', async () => (await import('./paste.ts')).pasteRoute],
  ['table', async () => (await import('./table.ts')).tableRoute],
  ['lab', async () => (await import('./lab/lab.ts')).labRoute],
  ['workshop', async () => (await import('./workshop/workshop.ts')).workshopRoute],
  ['site', async () => (await import('./workshop/site-route.ts')).siteRoute],
  ['editor', async () => (await import('./editor/route.ts')).editorRoute],
  ['code', async () => (await import('./code/routes.ts')).codeRoute],
  ['pilot', async () => (await import('./code/routes.ts')).pilotRoute],
  ['train', async () => (await import('./train/train-page.ts')).trainRoute],
  ['class', async () => (await import('./class/class-page.ts')).classRoute],
  ['replay', async () => (await import('./viewer/routes.ts')).replayRoute],
  ['recording', async () => (await import('./viewer/routes.ts')).recordingRoute],
]);

export function startRoutes(game: Game): Promise<void> {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    const [file] = files;
    if (!file) return;
    event.preventDefault();
    if (game.router.page.takeFiles) return game.router.page.takeFiles(files);
    game.router.page.interrupt?.();
    void import('./open-file.ts').then(
      ({ openFile }) => openFile(game, file),
      () => game.notices.show('file', game.locale.text.replay.cannotOpen(file.name)),
    );
  });
  followTheDay(game);
  return game.router.start((visit) => load(game, visit));
}

function followTheDay({ router, now }: Game): void {
  let day = dailySeed(now());
  setInterval(() => {
    const today = dailySeed(now());
    if (today !== day && router.page.reopensAtMidnight)
      router.replace(location.hash || TITLE_ADDRESS);
    day = today;
  }, DAY_CHECK_MS);
}

async function load(game: Game, visit: Visit): Promise<ShowPage> {
  const { noGo, lab } = game.locale.text;
  const refuse =
    (lines: string[]): ShowPage =>
    () =>
      messagePage(game, noGo.title, lines);
  try {
    const route = await ROUTES.get(visit.address.name)?.();
    return route ? await route(game, visit) : refuse([noGo.route(visit.address.whole)]);
  } catch (error) {
    if (error instanceof RouteError) return refuse([error.message]);
    if (error instanceof OverrideError) {
      // The exact cause is worded in English only.
      const changes = visit.address.query.getAll('set').join(' ');
      return refuse([lab.unflyable, game.locale.language === 'en' ? error.message : changes]);
    }
    if (error instanceof InputError) return refuse(refusalText(game.locale, error));
    throw error;
  }
}
