// The title: a checklist of ways to fly, with the autopilot landing behind it.

import { text } from '../../i18n/text.ts';
import { button, h, link } from '../dom.ts';
import { panel } from '../screen.ts';

export interface TitleChoices {
  /** On a first launch, flight school comes first. */
  firstLesson: string | null;
  newRun: string;
  /** The leg that a run in progress has reached. */
  runLeg: number | null;
  install: (() => void) | null;
}

export function titleScreen({ firstLesson, newRun, runLeg, install }: TitleChoices): HTMLElement {
  const words = text.title;
  const rows = [
    firstLesson && checklistRow(firstLesson, words.school, words.schoolNote),
    runLeg && checklistRow('#/run', words.continueRun, text.hud.site(runLeg)),
    checklistRow(newRun, words.classic, firstLesson ? words.skipSchool : words.classicNote),
    checklistRow('#/fly/daily', words.daily, words.dailyNote),
    checklistRow('#/missions', words.missions, words.missionsNote),
  ].filter((row) => row instanceof HTMLElement);
  rows[0]?.classList.add('primary');

  return panel(
    'title',
    text.name,
    h('p', 'tagline', words.tagline),
    h('nav', { class: 'checklist', 'aria-labelledby': 'screen-title' }, ...rows),
    h(
      'div',
      'row',
      link(words.logbook, '#/logbook', 'quiet'),
      link(words.lab, '#/lab', 'quiet'),
      link(words.settings, '#/settings', 'quiet'),
      install && button(words.install, install, 'quiet'),
    ),
  );
}

export function checklistRow(href: string, name: string, note: Node | string): HTMLElement {
  return h('a', { class: 'button item', href }, h('b', '', name), ' ', h('span', '', note));
}
