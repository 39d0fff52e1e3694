// #/missions: every mission, with what has been earned on it.

import { flightAddress } from '../game/addresses.ts';
import type { Game } from '../game/game.ts';
import type { ShowPage } from '../game/router.ts';
import { missionText } from '../i18n/mission-names.ts';
import type { MissionSection } from '../modes/mode-view.ts';
import { MISSIONS, type ModeId } from '../modes/modes.ts';
import { VIEWS } from '../modes/views.ts';
import { bestAt, type Records } from '../progress/records.ts';
import type { Mission } from '../rules/mission.ts';
import { h, type Child } from '../ui/dom.ts';
import { checklistRow, section } from '../ui/forms.ts';
import { starRow } from '../ui/stars.ts';
import { showFullPage } from './full-page.ts';

export async function missionsRoute(game: Game): Promise<ShowPage> {
  const { records } = await game.progress.sync();
  const byMode = await Promise.all(
    (Object.keys(VIEWS) as ModeId[]).map((id) => sectionsOf(game, id)),
  );
  return () => {
    const sections = byMode.flat().map(({ name, about, missions, picture }) => {
      const rows = missions.map((mission) => missionRow(game, records, mission));
      return section(name, picture, h('p', 'dim', about), h('div', 'checklist', ...rows));
    });
    showFullPage(game, { name: 'missions', title: game.locale.text.list.title }, ...sections);
    game.showBackdrop();
    return {};
  };
}

async function sectionsOf(game: Game, id: ModeId): Promise<MissionSection[]> {
  const view = await VIEWS[id]();
  const missions = MISSIONS.filter(({ kind }) => kind === id);
  return view.sections?.(game) ?? [{ ...game.locale.text.modes[id], missions }];
}

function missionRow(game: Game, records: Records, mission: Mission): HTMLElement {
  const { name, brief } = missionText(game.locale.text, mission.id);
  const row = checklistRow(flightAddress(mission.id), name, earned(game, records, mission));
  row.append(h('small', '', brief));
  return row;
}

function earned({ locale, now }: Game, records: Records, { id, par }: Mission): Child {
  const { text, format } = locale;
  if (par !== undefined)
    return starRow(locale, records.missions.get(id)?.stars ?? [false, false, false]);
  const best = bestAt(records, id, now());
  return best ? text.result.points(format.number(best.score)) : text.list.notYet;
}
