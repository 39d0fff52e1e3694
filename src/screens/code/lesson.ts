// The top of the code screen: what is asked, and the hints that end in a solution.

import { EXERCISES } from '../../exercises/exercises.ts';
import { PROGRAMS } from '../../exercises/programs.ts';
import type { Task } from '../../exercises/tasks.ts';
import { button, h } from '../../ui/dom.ts';
import { holdText, taskName, withCode, type Voice } from './wording.ts';

export interface Lesson {
  heading: HTMLElement;
  brief: HTMLElement;
  /** Only an exercise has it. */
  hintButton: HTMLElement | null;
}

/** Only a pilot that came by a link has a `note`. It stands over the title, in place of the exercise's number. */
export function createLesson(
  voice: Voice,
  task: Task,
  note: string,
  { useSolution, onHint }: { useSolution: (source: string) => void; onHint: () => void },
): Lesson {
  const { words } = voice;
  const { exercise } = task;
  const number = exercise && words.numbered(EXERCISES.indexOf(exercise) + 1, EXERCISES.length);
  const heading = h(
    'div',
    '',
    h('p', 'overline', note ? h('bdi', '', note) : (number ?? words.pilot)),
    h('h1', { id: 'screen-title', tabindex: -1 }, taskName(voice, task)),
  );
  const text = exercise && words.exercises[exercise.id];
  const hints = h('div', { class: 'stack hints', 'aria-live': 'polite' });
  const brief = h(
    'div',
    { class: 'stack what-to-do', tabindex: 0, role: 'group', 'aria-labelledby': 'screen-title' },
    h(
      'p',
      '',
      ...withCode(
        text?.brief ?? (task.label?.briefing || (note ? words.sharedBrief : words.missionBrief)),
      ),
    ),
    exercise?.hold && h('p', 'to-hold', ...withCode(holdText(voice, exercise.hold))),
    hints,
  );
  if (!exercise || !text) return { heading, brief, hintButton: null };

  const { solution } = PROGRAMS[exercise.id];
  let given = 0;
  function nextHint(): void {
    const hint = text?.hints[given++];
    hints.querySelector('.solution')?.remove();
    const shown = hint ? h('p', '', ...withCode(hint)) : solutionBox();
    hints.append(shown);
    if (given >= (text?.hints.length ?? 0)) hintButton.textContent = words.solution;
    onHint();
    shown.scrollIntoView({ block: 'nearest' });
  }

  function solutionBox(): HTMLElement {
    const use = button(words.useSolution, () => {
      box.remove();
      useSolution(solution);
    });
    const box = h('div', 'stack solution', use, h('pre', '', solution));
    return box;
  }

  const hintButton = button(words.hint, nextHint, 'quiet');
  return { heading, brief, hintButton };
}
