// #/missions: every mission, with what has been earned on it.

import { flightAddress, resumeAddress } from '../game/addresses.ts';
import type { Game } from '../game/game.ts';
import type { ShowPage } from '../game/router.ts';
import { missionText } from '../i18n/mission-names.ts';
import type { MissionSection } from '../modes/mode-view.ts';
import { MISSIONS, type ModeId } from '../modes/modes.ts';
import { VIEWS } from '../modes/views.ts';
import { flightsInTheAir, isLong, slotOf, type Progress } from '../progress/progress.ts';
import { bestAt, type Records } from '../progress/records.ts';
import type { Mission } from '../rules/mission.ts';
import { h, type Child } from '../ui/dom.ts';
import { checklistRow, section } from '../ui/forms.ts';
import { starRow } from '../ui/stars.ts';
import { showFullPage } from './full-page.ts';

export async function missionsRoute(game: Game): Promise<ShowPage> {
  const progress = await game.progress.sync();
  const byMode = await Promise.all(
    (Object.keys(VIEWS) as ModeId[]).map((id) => sectionsOf(game, id)),
  );
  return () => {
    const sections = byMode.flat().map(({ name, about, missions, picture }) => {
      const rows = missions.map((mission) => missionRow(game, progress, mission));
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

function missionRow(game: Game, progress: Progress, mission: Mission): HTMLElement {
  const { text, format } = game.locale;
  const { name, brief } = missionText(text, mission.id);
  const left = flightsInTheAir(progress).find((flight) => flight.mission === mission.id);
  const row =
    left && isLong(left)
      ? checklistRow(
          resumeAddress(slotOf(left)),
          name,
          `${text.pause.resume} · ${format.clock(left.seconds)}`,
        )
      : checklistRow(flightAddress(mission.id), name, earned(game, progress.records, mission));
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
