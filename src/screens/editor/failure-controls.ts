// The editor's lists for a failure: what fails, and when.

import type { FailingParam, Failure } from '../../sim/failures.ts';
import { setFailure, setWhen, whenOf, type When } from '../../sites/failure-edits.ts';
import { h } from '../../ui/dom.ts';
import { choice } from '../../ui/forms.ts';
import { apply } from './inputs.ts';
import type { EditorState } from './state.ts';
import { editorWords } from './words.ts';

const SECONDS = [5, 10, 15, 20, 30, 45, 60];

/** The editor adds one failure. A site from a file may have several, and each has its row. */
export function failureRows(
  state: EditorState,
  nameGoal: (index: number) => string,
): HTMLElement[] {
  const { draft } = state;
  const { format } = state.game.locale;
  const words = editorWords(state.game);
  const { failures = [], goals = [], anyOrder } = draft.setup;

  function whatList(failure: Failure | undefined, index: number): HTMLElement {
    const options = Object.entries(words.failures) as [FailingParam | 'none', string][];
    const list = choice(options, failure?.parameter ?? 'none', (what) =>
      apply(state, setFailure(draft.setup, index, what === 'none' ? null : what)),
    );
    list.setAttribute('aria-label', words.failure);
    return list;
  }

  function whenList(failure: Failure, index: number): HTMLElement {
    const times = new Set('time' in failure ? [...SECONDS, failure.time] : SECONDS);
    // By the last goal the flight is over.
    const isOffered = (goal: number): boolean =>
      anyOrder === true || goal < goals.length - 1 || ('goal' in failure && failure.goal === goal);
    const whens: When[] = [
      ...[...times].sort((a, b) => a - b).map((time) => ({ time })),
      ...[...goals.keys()].filter(isOffered).map((goal) => ({ goal })),
    ];
    const inWords = (when: When): string =>
      'time' in when
        ? words.atTime(format.number(when.time, when.time % 1 ? 1 : 0))
        : words.atGoal(nameGoal(when.goal));
    const list = choice(
      whens.map((when) => [JSON.stringify(when), inWords(when)]),
      JSON.stringify(whenOf(failure)),
      (when) => apply(state, setWhen(draft.setup, index, JSON.parse(when) as When)),
    );
    list.setAttribute('aria-label', words.when);
    return list;
  }

  return (failures.length > 0 ? failures : [undefined]).map((failure, index) =>
    h('div', 'pair', whatList(failure, index), failure && whenList(failure, index)),
  );
}
