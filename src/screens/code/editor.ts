// The code editor, which is CodeMirror. It lives in a shadow root, where it adopts its styles. In the
// document it would add a <style>, which the page's security policy refuses.

import { autocompletion, type CompletionSource } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from '@codemirror/commands';
import { javascriptLanguage, localCompletionSource } from '@codemirror/lang-javascript';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from '@codemirror/language';
import { EditorState, StateEffect, StateField } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { CodeText } from '../../i18n/code-text.ts';
import { LIMITS } from '../../sandbox/limits.ts';
import { DEFAULT_PARAMS } from '../../sim/params.ts';
import { h } from '../../ui/dom.ts';

export interface Editor {
  element: HTMLElement;
  source(): string;
  /** As one step that `undo` takes back. */
  replace(source: string): void;
  undo(): void;
  /** Marks the line of an error, until the code is next changed. */
  markLine(line: number | null): void;
  focus(): void;
  destroy(): void;
}

interface Handlers {
  onChange: () => void;
  onTooLong: () => void;
  fly: () => void;
}

const THEME = EditorView.theme(
  {
    '&': { height: '100%', fontSize: 'inherit' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--mono)', fontWeight: '400', lineHeight: '1.65' },
    '.cm-content': { caretColor: 'var(--ink)', padding: '8px 0' },
    // A line that wraps goes on further in than code is usually indented.
    '.cm-line': { paddingLeft: 'calc(8ch + 4px)', textIndent: '-8ch' },
    '.cm-gutters': { border: '0', background: 'var(--desk)', color: '#85868f' },
    '.cm-lineNumbers .cm-gutterElement': { padding: '0 8px 0 10px' },
    '.cm-fault': { background: '#f28b6b33', boxShadow: 'inset 3px 0 var(--failed)' },
    '&.cm-focused .cm-matchingBracket': { background: '#ffffff26' },
    '.cm-tooltip': { border: '1px solid var(--line)', background: 'var(--raised)' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--mono)' },
    '.cm-tooltip-autocomplete ul li[aria-selected]': { background: '#ffffff26' },
    '.cm-completionDetail': { color: 'var(--dim)', font: '0.95em Jost, system-ui, sans-serif' },
  },
  { dark: true },
);

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--gold)' },
  { tag: [tags.number, tags.bool, tags.string], color: 'var(--safe)' },
  { tag: tags.comment, color: '#9a9ba3' },
]);

const markFault = StateEffect.define<number | null>();

const faultLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const effect = effects.find((each) => each.is(markFault));
    if (!effect) return docChanged ? Decoration.none : marks;
    return effect.value === null
      ? Decoration.none
      : Decoration.set(Decoration.line({ class: 'cm-fault' }).range(effect.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function createEditor(words: CodeText, source: string, handlers: Handlers): Editor {
  const element = h('div', 'source');
  const root = element.attachShadow({ mode: 'open' });
  const view = new EditorView({
    doc: source,
    parent: root,
    root,
    extensions: [
      THEME,
      lineNumbers(),
      highlightSpecialChars(),
      history(),
      javascriptLanguage,
      syntaxHighlighting(COLOURS),
      indentOnInput(),
      bracketMatching(),
      faultLine,
      EditorView.lineWrapping,
      // Nothing is chosen until an arrow is pressed, so Enter always does what a beginner expects.
      autocompletion({ override: [completionsIn(words)], selectOnOpen: false, icons: false }),
      // Tab is not bound, so it leaves the editor.
      keymap.of([
        { key: 'Mod-Enter', run: () => (handlers.fly(), true) },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({
        'aria-label': words.editor,
        'aria-description': words.keys,
      }),
      EditorView.domEventHandlers({
        // The page opens a file that is dropped, so it is not to be pasted in as well.
        drop: (event) => Boolean(event.dataTransfer?.files.length),
        beforeinput: typeOverSelection,
      }),
      EditorState.changeFilter.of(({ newDoc }) => {
        if (newDoc.length > LIMITS.sourceLength) handlers.onTooLong();
        return newDoc.length <= LIMITS.sourceLength;
      }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && handlers.onChange()),
    ],
  });
  // Its keys are not the game's, where Esc goes back and a held Space is ignored.
  element.addEventListener('keydown', (event) => event.stopPropagation());

  return {
    element,
    source: () => view.state.doc.toString(),
    replace: (insert) =>
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        annotations: isolateHistory.of('full'),
      }),
    undo: () => void undo(view),
    markLine(line) {
      if (line === null) return view.dispatch({ effects: markFault.of(null) });
      const { from } = view.state.doc.line(Math.min(line, view.state.doc.lines));
      view.dispatch({ effects: [markFault.of(from), EditorView.scrollIntoView(from)] });
    },
    focus: () => view.focus(),
    destroy: () => view.destroy(),
  };
}

/** Left to Chromium, this would copy the selection's colour into an inline style, which the policy refuses. */
function typeOverSelection(event: InputEvent, view: EditorView): boolean {
  // Only Chromium's shadow roots have a selection of their own. The editor's may not have caught up with it.
  const selected = (view.root as Partial<Document>).getSelection?.();
  if (event.inputType !== 'insertText' || event.data === null || selected?.type !== 'Range')
    return false;
  const range = selected.getRangeAt(0);
  const from = view.posAtDOM(range.startContainer, range.startOffset);
  const to = view.posAtDOM(range.endContainer, range.endOffset);
  const insert = view.state.toText(event.data);
  const selection = { anchor: from + insert.length };
  view.dispatch({ changes: { from, to, insert }, selection, userEvent: 'input.type' });
  return true;
}

/** The briefing's and the telemetry's names with their meanings, and then the pilot's own. */
function completionsIn({ names }: CodeText): CompletionSource {
  const meanings = { ...names.readings, ...names.others };
  const given = Object.entries(meanings).map(([label, detail]) => ({ label, detail }));
  const membersOf = new Map([
    ['params', Object.keys(DEFAULT_PARAMS)],
    ['Math', ['abs', 'min', 'max', 'sign', 'sqrt', 'round', 'sin', 'cos', 'atan2', 'random', 'PI']],
    ['console', ['log']],
  ]);
  return (context) => {
    const typed = context.matchBefore(/[\w$]*\.?[\w$]*/)?.text ?? '';
    const [word = '', owner] = typed.split('.').reverse();
    if (/^\d/.test(typed) || (typed === '' && !context.explicit)) return null;
    const from = context.pos - word.length;
    const members = membersOf.get(owner ?? '');
    if (members) return { from, options: members.map((label) => ({ label })) };
    const locals = owner === undefined ? (localCompletionSource(context)?.options ?? []) : [];
    const own = locals.filter(({ label }) => label !== word && !Object.hasOwn(meanings, label));
    return { from, options: [...given, ...own] };
  };
}
