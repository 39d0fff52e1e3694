// The addresses for writing pilots: the list of exercises, a task's code, and a shared pilot.

import { decodePilotLink } from '../../exercises/link.ts';
import { findTask, firstSeedOf, starterOf, type Task } from '../../exercises/tasks.ts';
import type { Game } from '../../game/game.ts';
import { loadCodeText } from '../../i18n/code-text.ts';
import { RouteError } from '../../navigation/addresses.ts';
import type { ShowPage, Visit } from '../../navigation/router.ts';
import { seedIn } from '../../play/plan.ts';
import { cleanCallSign } from '../../progress/friends.ts';
import { pilotStoreOf } from '../../storage/pilot-store.ts';
import { siteStoreOf } from '../../storage/site-store.ts';
import { viewOf } from '../../views/views.ts';
import type { Opening } from './code-page.ts';
import { exercisesPage } from './exercises-page.ts';

/** #/code, and #/code/<task>. `?pilot=` names one of the player's pilots, or else it is the latest for that task. */
export async function codeRoute(game: Game, visit: Visit): Promise<ShowPage> {
  const { rest, query } = visit.address;
  if (rest === '') {
    const words = await loadCodeText(game.locale);
    return () => exercisesPage(game, { ...game.locale, words });
  }
  const task = taskOf(game, rest);
  const all = pilotStoreOf(game).list();
  const stored =
    all.find(({ key }) => key === query.get('pilot')) ?? all.find((each) => each.task === task.id);
  const { name, source } = stored ?? { name: '', source: starterOf(task) };
  // On another task it is another pilot, and the one that it came from stays as it is.
  const own = stored?.task === task.id ? stored : null;
  return open(game, visit, { task, name, source, stored: own });
}

/** #/pilot/<code>. Nothing of it is run or kept until the player asks. */
export function pilotRoute(game: Game, visit: Visit): Promise<ShowPage> {
  const { rest, query } = visit.address;
  const { name, source, task } = decodePilotLink(rest);
  const by = cleanCallSign(query.get('by') ?? '');
  return open(game, visit, { task: taskOf(game, task), name, source, stored: null, by });
}

function taskOf(game: Game, id: string): Task {
  const task = findTask(id);
  if (!task) throw new RouteError(game.locale.text.noGo.mission(id));
  // A race on a site goes by the title that is remembered here.
  if (task.label)
    siteStoreOf(game).remember({ ...task.label, setup: task.mission.setup(task.seed ?? 1) });
  return task;
}

async function open(
  game: Game,
  { address }: Visit,
  opening: Omit<Opening, 'seed' | 'view'>,
): Promise<ShowPage> {
  const seed = seedIn(game, address.query) ?? firstSeedOf(opening.task, game.now());
  const [words, view, { codePage }] = await Promise.all([
    loadCodeText(game.locale),
    viewOf(opening.task.mission.setup(seed)),
    import('./code-page.ts'),
  ]);
  return () => codePage(game, { ...game.locale, words }, { ...opening, seed, view });
}
