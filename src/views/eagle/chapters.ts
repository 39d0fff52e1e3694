// The page that lists the flight's chapters, with the landing first because most players want that.

import './chapters.css';
import type { Game } from '../../game/game.ts';
import { eagle } from '../../modes/eagle/eagle.ts';
import { h } from '../../ui/dom.ts';
import { section } from '../../ui/forms.ts';
import { missionRow } from '../mission-row.ts';
import { eagleWords } from './words.ts';

type Id = (typeof eagle.missions)[number]['id'];

/** In the order that it happened, with the minutes that each takes when warp is used. */
export const CHAPTERS: [Id, number][] = [
  ['eagle-orbit', 4],
  ['eagle-pdi', 4],
  ['eagle-high-gate', 3],
  ['eagle-low-gate', 2],
  ['eagle-liftoff', 4],
  ['eagle-rendezvous', 2],
  ['eagle-docking', 2],
];

export function chaptersPage(game: Game): HTMLElement[] {
  const { modes } = game.locale.text;
  const { story } = eagleWords(game.locale);
  function row(id: Id, minutes: number, name?: string): HTMLElement[] {
    return eagle.missions
      .filter((mission) => mission.id === id)
      .map((mission) => missionRow(game, mission, { name, note: story.minutes(minutes) }));
  }
  const [landing] = row('eagle-low-gate', 2, story.lead);
  landing?.classList.add('primary');
  const chapters = CHAPTERS.map(([id, minutes]) => h('li', '', ...row(id, minutes)));
  return [
    section(
      modes.eagle.name,
      h('p', 'dim', modes.eagle.about),
      h('div', 'checklist', landing, ...row('eagle-school', 1)),
    ),
    section(
      story.chapters,
      h('ol', 'checklist chapters', ...chapters),
      h('p', 'dim', story.footnote),
    ),
  ];
}
