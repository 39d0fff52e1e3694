// Every mission, with what has been earned on it.

import { date, number } from '../../i18n/format.ts';
import { more } from '../../i18n/text.ts';
import { dailySeed } from '../../rules/daily.ts';
import type { Mission } from '../../rules/mission.ts';
import { MISSIONS } from '../../rules/missions.ts';
import { streakOf, type Summary } from '../../storage/summary.ts';
import { skyline } from '../charts/skyline.ts';
import { h } from '../dom.ts';
import { briefOf, nameOf } from '../mission-names.ts';
import { section } from '../page.ts';
import { starRow } from '../stars.ts';
import { checklistRow } from './title.ts';

const NO_STARS = [false, false, false];

export function missionSections(
  summary: Summary,
  addressOf: (id: string) => string,
): HTMLElement[] {
  const words = more.list;
  const ofKind = (kind: Mission['kind']): Mission[] =>
    MISSIONS.filter((each) => each.kind === kind);
  const today = dailySeed(Date.now());

  function row(mission: Mission): HTMLElement {
    const record = summary.missions[mission.id];
    const best = mission.kind === 'daily' ? summary.daily[today] : record?.bestScore;
    const earned =
      mission.kind === 'campaign'
        ? starRow(record?.stars ?? NO_STARS)
        : best === undefined
          ? words.notYet
          : more.result.points(number(best));
    const item = checklistRow(addressOf(mission.id), nameOf(mission.id), earned);
    item.append(h('small', '', briefOf(mission)));
    return item;
  }

  const list = (title: string, note: string, missions: Mission[], picture?: Element): HTMLElement =>
    section(title, picture, h('p', 'dim', note), h('div', 'checklist', ...missions.map(row)));

  const day = date(Date.now(), { dateStyle: 'long', timeZone: 'UTC' });
  const streak = more.logbook.streak(number(streakOf(summary, today)));
  const sites = Object.entries(words.sites).map(([site, { name, about }]) => {
    const missions = ofKind('campaign').filter((mission) => mission.site === site);
    return list(name, about, missions, skyline(missions.map((mission) => mission.setup(1))));
  });
  return [
    list(words.eagle, words.eagleAbout, ofKind('eagle')),
    list(words.school, words.schoolAbout, ofKind('school')),
    ...sites,
    list(words.daily, `${day} · ${streak}`, ofKind('daily')),
  ];
}
