// #/patch/<id>: one patch, what it asks next, and the mission to fly for that.

import './logbook.css';
import type { Game } from '../../game/game.ts';
import { modeOf } from '../../modes/modes.ts';
import {
  CODE_ADDRESS,
  flightAddress,
  randomSeed,
  RouteError,
  RUN_ADDRESS,
} from '../../navigation/addresses.ts';
import type { ShowPage, Visit } from '../../navigation/router.ts';
import { autopilotPatch, patchesOf } from '../../progress/patches.ts';
import { runToContinue, type Progress } from '../../progress/progress.ts';
import { pilotStoreOf } from '../../storage/pilot-store.ts';
import { h, link } from '../../ui/dom.ts';
import { paintedLander } from '../../views/rewards/paints.ts';
import { patchPicture, patchProgress } from '../../views/rewards/patch.ts';
import { showFullPage } from '../full-page.ts';

export async function patchRoute(game: Game, { address }: Visit): Promise<ShowPage> {
  const { text, format } = game.locale;
  const progress = await game.progress.sync();
  const autopilot = autopilotPatch(pilotStoreOf(game).awards());
  const patch = [...patchesOf(progress.records), autopilot].find(({ id }) => id === address.rest);
  if (!patch) throw new RouteError(text.noGo.route(address.whole));
  const { id, level, task, have, need, paint, mission } = patch;
  const words = text.patch;
  const hasCount = need > 1 && level !== 'gold';
  const terms = h(
    'div',
    'stack',
    h('h2', '', level === 'earned' ? words.forGold : words.levels[level]),
    h('p', 'task', words.tasks[task](format.number(need))),
    hasCount &&
      h('label', '', h('progress', { value: have, max: need }), patchProgress(game.locale, patch)),
    paint &&
      h(
        'p',
        'gift',
        paintedLander(paint),
        h('span', '', h('small', '', text.paint.title), ' ', text.paint.names[paint]),
      ),
    level !== 'gold' &&
      (patch === autopilot
        ? link(text.title.code, CODE_ADDRESS, 'primary')
        : link(words.fly, addressOf(mission, progress), 'primary')),
  );
  return () => {
    // Here it is shown in its colours, so that the player sees what there is to want.
    const picture = patchPicture(level === 'locked' ? { ...patch, level: 'earned' } : patch);
    showFullPage(game, { name: 'patch', title: text.patches[id] }, picture, terms);
    return {};
  };
}

function addressOf(mission: string, progress: Progress): string {
  if (!modeOf(mission).hasRuns) return flightAddress(mission);
  return runToContinue(progress) ? RUN_ADDRESS : flightAddress(mission, { seed: randomSeed() });
}
