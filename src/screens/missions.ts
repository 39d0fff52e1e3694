// #/missions: the map, with the other missions below it. #/missions/<mode> is one mode's alone.

import type { Game } from '../game/game.ts';
import { MISSIONS, MODES, type ModeId } from '../modes/modes.ts';
import { RouteError } from '../navigation/addresses.ts';
import type { ShowPage, Visit } from '../navigation/router.ts';
import { playerOf } from '../progress/progress.ts';
import { h } from '../ui/dom.ts';
import { section } from '../ui/forms.ts';
import { missionRow } from '../views/mission-row.ts';
import { VIEWS } from '../views/views.ts';
import { showFullPage } from './full-page.ts';

export async function missionsRoute(game: Game, { address, signal }: Visit): Promise<ShowPage> {
  const { text } = game.locale;
  const only = MODES.find(({ id }) => id === address.rest)?.id;
  if (address.rest && !only) throw new RouteError(text.noGo.route(address.whole));
  await game.progress.sync();
  const ids = only ? [only] : (Object.keys(VIEWS) as ModeId[]);
  const parts = await Promise.all(
    ids.map(async (id) => {
      const view = await VIEWS[id]();
      if (view.hasOwnPage && !only) return [];
      return (await view.page?.(game, signal)) ?? [plainList(game, id)];
    }),
  );
  return () => {
    const title = only ? text.modes[only].tile : text.list.title;
    showFullPage(game, { name: 'missions', title }, ...parts.flat());
    return { isDated: true };
  };
}

function plainList(game: Game, id: ModeId): HTMLElement {
  const { text } = game.locale;
  const { name, about } = text.modes[id];
  const player = playerOf(game.progress.read());
  const isFinished = MODES.find((mode) => mode.id === id)?.isFinished?.(player);
  const rows = MISSIONS.filter(({ kind }) => kind === id).map((mission) =>
    missionRow(game, mission),
  );
  return section(
    isFinished ? text.list.finished(name) : name,
    h('p', 'dim', about),
    h('div', 'checklist', ...rows),
  );
}
