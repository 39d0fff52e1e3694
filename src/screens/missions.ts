// #/missions: the campaign's map, and a tile for each other mode that has a page: #/missions/<mode>.

import type { Game } from '../game/game.ts';
import type { Mode } from '../modes/mode.ts';
import { MODES, type ModeId } from '../modes/modes.ts';
import { RouteError } from '../navigation/addresses.ts';
import type { ShowPage, Visit } from '../navigation/router.ts';
import { h } from '../ui/dom.ts';
import { missionRow } from '../views/mission-row.ts';
import { modeTile, pageAddress } from '../views/tiles.ts';
import { VIEWS } from '../views/views.ts';
import { showFullPage } from './full-page.ts';

const MAIN: ModeId = 'campaign';

export async function missionsRoute(game: Game, { address, signal }: Visit): Promise<ShowPage> {
  const { text } = game.locale;
  const mode = MODES.find(({ id }) => id === (address.rest || MAIN));
  if (!mode) throw new RouteError(text.noGo.route(address.whole));
  await game.progress.sync();
  const view = await VIEWS[mode.id]();
  const parts = (await view.page?.(game, signal)) ?? [plainList(game, mode)];
  const isMain = mode.id === MAIN;
  return () => {
    const heading = { name: 'missions', title: text.modes[mode.id].tile, isBesideScene: !isMain };
    showFullPage(game, heading, ...parts, isMain && otherModes(game));
    return { reopensAtMidnight: true };
  };
}

function otherModes(game: Game): HTMLElement {
  // The course stands for the first daily too.
  const others = MODES.filter(
    ({ id, hasRuns, unlisted }) => id !== MAIN && id !== 'daily' && !hasRuns && !unlisted,
  );
  return h('div', 'tiles', ...others.map((mode) => modeTile(game, mode, pageAddress(mode))));
}

function plainList(game: Game, { missions }: Mode<ModeId>): HTMLElement {
  const landed = game.progress.read().records.missions;
  const rows = missions.map((mission) => missionRow(game, mission));
  rows[missions.findIndex(({ id }) => !landed.has(id))]?.classList.add('primary');
  return h('div', 'checklist', ...rows);
}
