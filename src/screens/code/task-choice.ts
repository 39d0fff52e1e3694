// A list to choose a task from: the exercises, each mode's missions, and the workshop's sites.

import './task-choice.css';
import { EXERCISES } from '../../exercises/exercises.ts';
import type { Task } from '../../exercises/tasks.ts';
import type { Game } from '../../game/game.ts';
import { MODES } from '../../modes/modes.ts';
import { clamp } from '../../sim/maths.ts';
import { siteStoreOf } from '../../storage/site-store.ts';
import { h } from '../../ui/dom.ts';
import { knownTask, taskName, type Voice } from './wording.ts';

export interface TaskGroup {
  name: string;
  tasks: Task[];
}

/** The first is the exercises. None is empty. */
export function taskGroups(game: Game, { text, words }: Voice): TaskGroup[] {
  const group = (name: string, ids: string[]): TaskGroup => ({
    name,
    tasks: [...new Set(ids)].flatMap((id) => knownTask(id) ?? []),
  });
  const idsOf = (missions: { id: string }[]): string[] => missions.map(({ id }) => id);
  const sites = siteStoreOf(game).list();
  return [
    group(words.list.exercises, idsOf(EXERCISES)),
    ...MODES.map(({ id, missions, unlisted }) =>
      group(text.modes[id].name, unlisted ? sites.map(({ code }) => code) : idsOf(missions)),
    ),
  ].filter(({ tasks }) => tasks.length > 0);
}

export function taskChoice(
  game: Game,
  voice: Voice,
  chosen: Task,
  onChange: (task: Task) => void,
): HTMLSelectElement {
  const groups = taskGroups(game, voice);
  const listed = groups.flatMap(({ tasks }) => tasks);
  const option = (task: Task): HTMLElement =>
    h('option', { value: task.id, selected: task.id === chosen.id }, taskName(voice, task));
  const list = h(
    'select',
    '',
    !listed.some(({ id }) => id === chosen.id) && option(chosen),
    ...groups.map(({ name, tasks }) => h('optgroup', { label: name }, ...tasks.map(option))),
  );
  list.addEventListener('change', () =>
    onChange(listed.find(({ id }) => id === list.value) ?? chosen),
  );
  return list;
}

/** A field for a whole number. What is typed is brought within the range. */
export function wholeNumberField(
  value: number,
  [min, max]: [number, number],
  onChange: (value: number) => void,
): HTMLInputElement {
  const input = h('input', { type: 'number', class: 'whole-number', min, max, value });
  input.addEventListener('change', () => {
    if (input.value !== '') value = clamp(Math.round(input.valueAsNumber), min, max);
    input.valueAsNumber = value;
    onChange(value);
  });
  return input;
}
