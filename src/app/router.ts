// Opens the page that the address names. All but the title and a Classic flight load on demand.

import { loadMoreText, text } from '../i18n/text.ts';
import { showScreen } from '../ui/screen.ts';
import { showMessage } from '../ui/screens/message.ts';
import { showBackdrop } from './backdrop.ts';
import { flightPage } from './flight/page.ts';
import { planFlight } from './flight/plan.ts';
import type { Game } from './game.ts';
import { closePage, DeadEnd, goTo, openAddress, setOpenAddress } from './navigation.ts';
import type { Opener, Route } from './navigation.ts';
import { titlePage } from './pages/title.ts';

type Loader = (route: Route) => Promise<Opener>;

const PAGES = {
  missions: () => import('./pages/missions.ts'),
  logbook: () => import('./pages/logbook.ts'),
  settings: () => import('./pages/settings.ts'),
  lab: () => import('./pages/lab.ts'),
  replay: () => import('./pages/replay.ts'),
  recording: () => import('./pages/recording.ts'),
  race: () => import('./pages/race.ts'),
  resume: () => import('./pages/resume.ts'),
} satisfies Record<string, () => Promise<{ load: Loader }>>;

export async function startRouter(game: Game): Promise<void> {
  let visits = 0;

  async function open(): Promise<void> {
    if (location.hash === openAddress) return;
    setOpenAddress(location.hash);
    const visit = ++visits;
    closePage(game);
    showScreen(null);
    const opener = await load(location.hash).catch(deadEndPage);
    // The address may have changed again while this page was loading.
    if (visit === visits) game.page = opener(game);
  }

  addEventListener('hashchange', () => void open());
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void PAGES.recording().then(({ openFile }) => openFile(file));
  });
  await open();
}

async function load(address: string): Promise<Opener> {
  const [, name = '', rest = '', search] = /^#?\/?([^/?]*)\/?([^?]*)(.*)$/s.exec(address) ?? [];
  const route = { rest, query: new URLSearchParams(search) };
  if (name === '' && rest === '') return titlePage;
  if (name === 'fly' || name === 'run') {
    return flightPage(await planFlight(name === 'fly' ? route : null));
  }
  if (!Object.hasOwn(PAGES, name)) throw new DeadEnd(text.deadEnd.route(address));
  const [page] = await Promise.all([PAGES[name as keyof typeof PAGES](), loadMoreText()]);
  const loader: Loader = page.load;
  return loader(route);
}

function deadEndPage(error: unknown): Opener {
  if (!(error instanceof DeadEnd)) throw error;
  return (game) => {
    showMessage(text.deadEnd.title, [error.message, error.detail], () => goTo('#/'));
    showBackdrop(game);
    return {};
  };
}
