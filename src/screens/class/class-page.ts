// #/class: a teacher brings in everything that came back from a class, and has it flown and ranked.

import '../../ui/styles/table.css';
import './class-page.css';
import { EXERCISES } from '../../exercises/exercises.ts';
import { pilotAddress } from '../../exercises/link.ts';
import { findTask, firstSeedOf, sitesOf, type Task } from '../../exercises/tasks.ts';
import { TEST } from '../../exercises/trial.ts';
import type { Game } from '../../game/game.ts';
import { loadCodeText } from '../../i18n/code-text.ts';
import { replayAddress, withCallSign, withQuery } from '../../navigation/addresses.ts';
import type { Page, ShowPage } from '../../navigation/router.ts';
import { readFile, saveFile } from '../../platform/files.ts';
import { inSlices } from '../../platform/slices.ts';
import { linkOf } from '../../play/links.ts';
import { checkFlight, type KnownTargets } from '../../progress/class.ts';
import { InputError } from '../../replay/errors.ts';
import { MAX_FILE_BYTES } from '../../replay/limits.ts';
import { MAX_SEED } from '../../sim/random.ts';
import { encodeSiteLink } from '../../sites/link.ts';
import { button, h } from '../../ui/dom.ts';
import { choice, field, section } from '../../ui/forms.ts';
import { iconButton, ICONS } from '../../ui/icons.ts';
import { runPilot } from '../code/run-pilot.ts';
import { taskChoice, wholeNumberField } from '../code/task-choice.ts';
import { taskName, type Voice } from '../code/wording.ts';
import { showFullPage } from '../full-page.ts';
import { entriesInFile, entriesInText, identityOf, type Entry } from './entries.ts';
import {
  decimalMarkOf,
  standingsCsv,
  standingsOf,
  type DecimalMark,
  type Marked,
  type Standing,
} from './standings.ts';

const MOST_SITES = 1000;

interface Roll {
  task: Task;
  seed: number;
  sites: number;
  mark: DecimalMark;
  /** By `identityOf`. */
  marked: Map<string, Marked>;
  /** Pasted lines are numbered on from one paste to the next, so that no two share a name. */
  linesPasted: number;
}

/** It lasts for the visit, so that the teacher can watch a flight and come back. Students' work is not stored. */
const rolls = new WeakMap<Game, Roll>();

export async function classRoute(game: Game): Promise<ShowPage> {
  const words = await loadCodeText(game.locale);
  const roll = rolls.get(game) ?? newRoll();
  rolls.set(game, roll);
  return () => classPage(game, { ...game.locale, words }, roll);
}

function newRoll(): Roll {
  const task = findTask(EXERCISES[0]?.id ?? '');
  if (!task) throw new Error('There are no exercises.');
  const mark = decimalMarkOf(navigator.language);
  return { task, seed: 1, sites: TEST.sites, mark, marked: new Map(), linesPasted: 0 };
}

function classPage(game: Game, voice: Voice, roll: Roll): Page {
  const words = voice.words.class;
  const targets: KnownTargets = new Map();
  const settings = h('div', 'stack');
  const tables = h('div', 'stack standings');
  const status = h('p', { class: 'dim', role: 'status', tabindex: -1 });
  const bar = h('progress', { 'aria-label': voice.text.working, hidden: true });
  const toggle = button('', () => (working ? stop() : void markAll()));
  let working: AbortController | null = null;

  const waiting = (): Marked[] =>
    [...roll.marked.values()].filter(
      ({ entry, run, flight, error }) => entry.kind !== 'unreadable' && !(run ?? flight ?? error),
    );
  const standings = (): Standing[] =>
    standingsOf(voice, [...roll.marked.values()], {
      ...roll,
      setup: roll.task.mission.setup(roll.seed),
    });

  async function markOne(marked: Marked, signal: AbortSignal): Promise<void> {
    const { entry } = marked;
    const done = roll.marked.size - waiting().length;
    const showPart = (part: number): void => void (bar.value = (done + part) / roll.marked.size);
    showPart(0);
    if (entry.kind === 'flight')
      marked.flight = await inSlices(checkFlight(entry.stored, targets), signal);
    if (entry.kind !== 'pilot') return;
    const job = {
      source: entry.program.source,
      setups: sitesOf(roll.task, roll.seed, roll.sites),
      maxTime: roll.task.mission.timeLimit,
      isWatched: false,
    };
    marked.run =
      (await runPilot(job, signal, ({ length }) => showPart(length / roll.sites))) ?? undefined;
  }

  async function markAll(): Promise<void> {
    working?.abort();
    const { signal } = (working = new AbortController());
    for (let [next] = waiting(); next && !signal.aborted; [next] = waiting()) {
      show();
      try {
        await markOne(next, signal);
      } catch (error) {
        if (error instanceof InputError) next.error = error;
        else if (!signal.aborted) throw error;
      }
    }
    if (!signal.aborted) stop();
  }

  function stop(): void {
    working?.abort();
    working = null;
    show();
  }

  /** Pilots are flown again. A flight by hand stays as it was checked, and is only judged again. */
  function changeExam(changes: Partial<Roll>): void {
    Object.assign(roll, changes);
    for (const marked of roll.marked.values()) delete marked.run;
    void markAll();
  }

  function chooseTask(task: Task): void {
    const seed = firstSeedOf(task, game.now());
    seedField.valueAsNumber = seed;
    changeExam({ task, seed });
  }

  function add(entries: Entry[]): void {
    const work = entries.filter(({ kind }) => kind !== 'site');
    for (const entry of work) {
      if (!roll.marked.has(identityOf(entry))) roll.marked.set(identityOf(entry), { entry });
    }
    const site = entries.find((entry) => entry.kind === 'site')?.site;
    // A reply may quote a site, which must not take the place of one that the teacher chose.
    const task = site && (work.length === 0 || !roll.task.label) && findTask(encodeSiteLink(site));
    if (!task) return void markAll();
    chooseTask(task);
    showSettings();
    game.notices.show('file', words.siteChosen(taskName(voice, task)));
  }

  async function takeFiles(files: File[]): Promise<void> {
    const entries: Entry[] = [];
    for (const file of files) {
      const bytes = await readFile(file, MAX_FILE_BYTES).catch(() => null);
      if (bytes) entries.push(...entriesInFile(file.name, bytes));
      else game.notices.show('file', voice.text.replay.cannotOpen(file.name));
    }
    if (status.isConnected) add(entries);
  }

  function takePasted(): void {
    const entries = entriesInText(pasted.value, (line) => words.pasted(roll.linesPasted + line));
    if (entries.length === 0) return void (status.textContent = words.nothing);
    roll.linesPasted += pasted.value.trimEnd().split('\n').length;
    pasted.value = '';
    add(entries);
  }

  function remove(entry: Entry): void {
    roll.marked.delete(identityOf(entry));
    status.focus();
    show();
  }

  function show(): void {
    const left = waiting().length;
    const all = standings();
    bar.hidden = !working || left === 0;
    toggle.hidden = left === 0;
    toggle.textContent = working ? voice.words.stop : words.resume;
    output.hidden = roll.marked.size === 0;
    status.textContent = roll.marked.size > 0 ? words.checked(all.length, roll.marked.size) : '';
    const titles = { pilot: words.pilots, flight: words.flights, unreadable: words.unreadable };
    tables.replaceChildren(
      ...Object.entries(titles).flatMap(([kind, title]) => {
        const rows = all.filter((each) => each.kind === kind);
        return rows.length > 0 ? [section(title, tableOf(voice, roll, rows, remove))] : [];
      }),
    );
  }

  function showSettings(): void {
    const sites = wholeNumberField(roll.sites, [1, MOST_SITES], (count) =>
      changeExam({ sites: count }),
    );
    settings.replaceChildren(
      field(words.exercise, taskChoice(game, voice, roll.task, chooseTask)),
      field(words.firstSeed, seedField),
      field(words.sites, sites),
    );
  }

  const seedField = wholeNumberField(roll.seed, [0, MAX_SEED], (seed) => changeExam({ seed }));
  const pasted = h('textarea', {
    rows: 3,
    placeholder: words.paste,
    'aria-label': words.paste,
    spellcheck: 'false',
  });
  const picker = h('input', { type: 'file', multiple: true, hidden: true });
  picker.addEventListener('change', () => {
    void takeFiles([...(picker.files ?? [])]);
    picker.value = '';
  });
  const saveCsv = (): void =>
    saveFile(
      'apollo11-class.csv',
      new Blob([standingsCsv(standings(), roll.mark)], { type: 'text/csv' }),
    );
  const marks = choice<DecimalMark>(
    [
      ['.', '1.5'],
      [',', '1,5'],
    ],
    roll.mark,
    (mark) => (roll.mark = mark),
  );
  function clear(): void {
    roll.marked.clear();
    roll.linesPasted = 0;
    stop();
    pasted.focus();
  }
  const output = h(
    'div',
    'class-output',
    button(words.saveCsv, saveCsv),
    field(words.numbers, marks),
    button(words.clear, clear, 'quiet'),
  );

  showSettings();
  showFullPage(
    game,
    { name: 'class', title: words.title },
    settings,
    h(
      'div',
      'stack',
      pasted,
      picker,
      h(
        'div',
        'row',
        button(words.add, takePasted, 'primary'),
        button(words.chooseFiles, () => picker.click()),
      ),
    ),
    h(
      'div',
      'stack class-results',
      h('div', 'class-progress', status, bar, toggle),
      tables,
      output,
    ),
  );
  void markAll();
  return { takeFiles: (files) => void takeFiles(files), leave: () => working?.abort() };
}

function tableOf(
  voice: Voice,
  roll: Roll,
  rows: Standing[],
  remove: (entry: Entry) => void,
): HTMLElement {
  const { text, format } = voice;
  const heads = Object.values(voice.words.class.columns).map((name) =>
    h('th', { scope: 'col' }, name),
  );
  function row(standing: Standing): HTMLElement {
    const { entry, kind, rank, name, passed, flights, seconds, notes } = standing;
    const href = kind !== 'unreadable' && addressOf(entry, roll);
    const label = h('bdi', '', name);
    return h(
      'tr',
      '',
      h('td', '', rank === null ? '–' : format.number(rank)),
      h(
        'th',
        { scope: 'row' },
        href ? h('a', { href }, label) : label,
        h('small', '', notes.join(' · ')),
      ),
      h('td', '', passed !== null && `${passed}/${flights}`),
      h('td', '', seconds !== null && format.seconds(seconds)),
      h(
        'td',
        '',
        iconButton(ICONS.close, text.friends.remove(name), () => remove(entry)),
      ),
    );
  }
  return h('table', '', h('tr', '', ...heads, h('td')), ...rows.map(row));
}

/** Where to watch it. */
function addressOf(entry: Entry, { task, seed }: Roll): string {
  if (entry.kind === 'pilot') {
    const address = pilotAddress({ ...entry.program, task: task.id });
    return withCallSign(withQuery(address, { seed }), entry.by);
  }
  const code = entry.kind === 'flight' && linkOf(entry.stored);
  return code ? replayAddress(code, entry.by) : '';
}
