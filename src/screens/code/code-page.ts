// The code screen: a pilot's code, its flight beside that, and its test on a hundred sites.

import '../../ui/styles/table.css';
import './code-page.css';
import { EXERCISES } from '../../exercises/exercises.ts';
import { pilotAddress } from '../../exercises/link.ts';
import { cleanPilotName, MAX_PILOT_NAME, type Program } from '../../exercises/program.ts';
import { sitesOf, starterOf, type Task } from '../../exercises/tasks.ts';
import { TEST } from '../../exercises/trial.ts';
import type { Game } from '../../game/game.ts';
import { nextOf } from '../../modes/mode.ts';
import { isCustom, targetsOf } from '../../modes/modes.ts';
import { CODE_ADDRESS, codeAddress, parseAddress, withQuery } from '../../navigation/addresses.ts';
import type { Page } from '../../navigation/router.ts';
import { pickFile } from '../../platform/files.ts';
import { inSlices } from '../../platform/slices.ts';
import { senderName } from '../../play/challenge.ts';
import type { ModeView } from '../../play/mode-view.ts';
import { marksOf } from '../../progress/class.ts';
import { autopilotPatch, type PilotAward } from '../../progress/patches.ts';
import { InputError } from '../../replay/errors.ts';
import { recordingOf } from '../../replay/recording.ts';
import { resimulateInSlices } from '../../replay/resimulate.ts';
import { MAX_SEED } from '../../sim/random.ts';
import type { Setup } from '../../sim/setup.ts';
import { pilotStoreOf, type StoredPilot } from '../../storage/pilot-store.ts';
import { button, h } from '../../ui/dom.ts';
import { field } from '../../ui/forms.ts';
import { iconButton, ICONS, named } from '../../ui/icons.ts';
import { celebration } from '../../views/rewards/celebration.ts';
import { openFile } from '../open-file.ts';
import { createEditor } from './editor.ts';
import { createFindings } from './findings.ts';
import { createFlightView } from './flight-view.ts';
import { createLesson } from './lesson.ts';
import { racePilot, savePilotFile, sharePilot } from './pilots.ts';
import { runPilot, type Job, type Run } from './run-pilot.ts';
import { createSitesGrid } from './sites-grid.ts';
import { taskChoice, wholeNumberField } from './task-choice.ts';
import { atItsCause, faultText, withCode, type Voice } from './wording.ts';

export interface Opening {
  task: Task;
  name: string;
  source: string;
  /** Null until it has been changed here, and so saved. */
  stored: StoredPilot | null;
  /** Only a pilot that came by a link has it: its sender's call sign, or empty. */
  by?: string;
  seed: number;
  view: ModeView;
}

export function codePage(game: Game, voice: Voice, opening: Opening): Page {
  const { words, text } = voice;
  const { task } = opening;
  const { mission, exercise } = task;
  const store = pilotStoreOf(game);
  let { name, stored, by, seed } = opening;
  /** The code whose flight is on screen. */
  let shownSource: string | undefined;
  /** One flight and one test can be under way together. A new one stops the last of its kind. */
  let [flying, testing] = [new AbortController(), new AbortController()];

  const editor = createEditor(words, opening.source, {
    onChange: save,
    onTooLong: () => game.notices.show('pilot', words.tooLong),
    fly,
  });
  const lesson = createLesson(voice, task, senderNote(voice, opening), {
    useSolution: replaceSource,
    onHint: () => turnTo('code'),
  });
  const findings = createFindings(voice, exercise?.hold);
  const flightView = createFlightView(game, voice, opening, (lander) =>
    findings.showMoment(lander),
  );
  const sites = createSitesGrid(voice, task, () => {
    testing.abort();
    flyManyButton.focus();
  });
  const faultLine = h('p', { class: 'fault', role: 'alert' });
  const reward = h('div', 'stack');
  const hashLine = h('small');

  const program = (): Program => ({ name, task: task.id, source: editor.source() });
  const job = (source: string, setups: Setup[]): Job => ({
    source,
    setups,
    maxTime: mission.timeLimit,
    isWatched: setups.length === 1,
  });

  function save(): void {
    const before = stored;
    stored = store.save(program(), before);
    by = undefined;
    // Its Undo would take back this change, and not the one that it names.
    game.notices.dismiss('replaced');
    if (stored.key === before?.key) return;
    if (before) game.notices.show('pilot', words.forked);
    // So that a reload comes back to this very pilot, whatever another tab has done.
    const seeds = parseAddress(location.hash).query.getAll('seed');
    game.router.rename(codeAddress(task.id, { pilot: stored.key, seed: seeds }));
  }

  function replaceSource(source: string): void {
    editor.replace(source);
    turnTo('code');
    editor.focus();
    const offer = { accept: () => editor.undo(), acceptLabel: words.undo, declineLabel: words.ok };
    game.notices.show('replaced', words.replaced, offer);
  }

  /** A narrow screen has room for one at a time. */
  function turnTo(side: 'code' | 'flight'): void {
    screen.dataset.side = side;
    turnButton.textContent = side === 'code' ? words.flight : words.code;
  }

  function showFault(found: Run['fault'], onSeed?: number): void {
    const fault = found && found !== 'unavailable' ? atItsCause(found, editor.source()) : found;
    const where = onSeed === undefined || onSeed === seed ? '' : words.onSite(onSeed);
    const sentence = fault ? `${where} ${faultText(voice, fault)}`.trim() : '';
    faultLine.replaceChildren(...(sentence ? withCode(sentence) : []));
    if (fault) turnTo('code');
    editor.markLine(fault && fault !== 'unavailable' ? fault.line : null);
  }

  function fly(): void {
    void watch(editor.source(), mission.setup(seed));
  }

  async function watch(source: string, setup: Setup): Promise<void> {
    flying.abort();
    const { signal } = (flying = new AbortController());
    shownSource = source;
    showFault(null);
    flyButton.ariaBusy = 'true';
    try {
      const run = await runPilot(job(source, [setup]), signal);
      if (run) await showRun(run, setup, signal);
    } catch (error) {
      if (error instanceof InputError) faultLine.textContent = text.refused[error.code];
      else if (!signal.aborted) throw error;
    }
    if (!signal.aborted) flyButton.ariaBusy = null;
  }

  async function showRun(run: Run, setup: Setup, signal: AbortSignal): Promise<void> {
    const [trial] = run.trials;
    if (!trial?.script) {
      findings.show(run);
      flightView.showStart(setup);
      return showFault(run.fault, setup.seed);
    }
    const recorder = await inSlices(resimulateInSlices(trial.script), signal);
    const mayWinMedal = !trial.failure && !exercise && !isCustom(setup);
    const targets = mayWinMedal ? await inSlices(targetsOf(setup), signal) : null;
    const { flight } = recorder;
    const { medal } = marksOf(flight, targets);
    const recording = recordingOf(recorder);
    turnTo('flight');
    findings.show(run, recording);
    const isPassed = store.awards().some((each) => each.mission === mission.id);
    const isReady = exercise !== undefined && !trial.failure && !isPassed && setup.seed === seed;
    const advice = isReady ? words.works : '';
    game.screens.announce(flightView.play({ trial, flight, recording, medal, advice }));
    hashLine.textContent = words.hash(trial.hash);
    flyManyButton.classList.toggle('suggested', isReady);
    if (medal) grant(medal);
  }

  async function flyMany(): Promise<void> {
    testing.abort();
    const { signal } = (testing = new AbortController());
    const source = editor.source();
    const setups = sitesOf(task, seed, TEST.sites);
    if (source !== shownSource) clearFlight();
    showFault(null);
    turnTo('flight');
    reward.replaceChildren();
    flyManyButton.classList.remove('suggested');
    sites.begin(setups, (setup) => void watch(source, setup));
    sites.element.scrollIntoView({ block: 'nearest' });
    const run = await runPilot(job(source, setups), signal, (trials) => sites.show(trials));
    // Another test has taken over the squares.
    if (signal !== testing.signal) return;
    const passes = sites.end(run?.fault === null);
    if (!run) return;
    if (run.fault) return showFault(run.fault, setups[run.trials.length]?.seed);
    const isPassed = exercise && passes >= TEST.toPass;
    const tally = (exercise?.hold ? words.held : words.landed)(passes);
    game.screens.announce(isPassed ? `${tally}. ${words.passed}` : tally);
    if (isPassed) showPass();
  }

  /** An earlier pilot's crash must not stand beside this one's test. */
  function clearFlight(): void {
    flying.abort();
    flyButton.ariaBusy = null;
    findings.show({ plots: new Map(), printed: [] });
    flightView.showStart(mission.setup(seed));
  }

  function showPass(): void {
    const next = nextOf(EXERCISES, mission.id);
    // In place of this exercise, so that Back always leads to the list.
    const goOn = (): void => game.router.replace(next ? codeAddress(next) : CODE_ADDRESS);
    const onward = button(words.next, goOn, 'primary');
    reward.append(h('div', 'passed', h('b', '', words.passed), onward));
    grant('passed');
    reward.scrollIntoView({ block: 'nearest' });
  }

  /** Someone else's pilot earns the player nothing. */
  function grant(award: PilotAward['award']): void {
    const before = autopilotPatch(store.awards());
    if (by !== undefined || !store.grant({ mission: mission.id, award })) return;
    game.feedback.celebrate('medal');
    const patch = autopilotPatch(store.awards());
    if (patch.level !== before.level) reward.append(celebration(game, [patch]));
  }

  function moreOptions(): HTMLElement {
    const nameField = h('input', { type: 'text', maxlength: MAX_PILOT_NAME, value: name });
    nameField.addEventListener('input', () => {
      name = cleanPilotName(nameField.value);
      save();
    });
    const seedField = wholeNumberField(seed, [0, MAX_SEED], (chosen) => {
      seed = chosen;
      game.router.rename(withQuery(location.hash, { seed }));
      flightView.showStart(mission.setup(seed));
    });
    let otherTask = task;
    // A keyboard passes over each choice on its way down the list, so choosing alone goes nowhere.
    const tasks = taskChoice(game, voice, task, (chosen) => (otherTask = chosen));
    function moveOn(): void {
      if (by !== undefined)
        return game.router.go(pilotAddress({ ...program(), task: otherTask.id }));
      if (!stored) save();
      game.router.go(codeAddress(otherTask.id, { pilot: stored?.key ?? '' }));
    }
    const race = (): Promise<void> =>
      racePilot(game, editor.source(), mission.setup(seed), leaving.signal);
    return h(
      'div',
      { class: 'stack more-options', hidden: true },
      h(
        'div',
        'row',
        !exercise &&
          named(button(text.friends.race, race), text.race.against(text.race.rivals.pilot)),
        button(text.replay.save, () => savePilotFile(game, program())),
        button(words.openFile, () => pickFile(takeFile)),
        button(words.startAgain, () => replaceSource(starterOf(task))),
      ),
      field(words.name, nameField),
      field(words.seed, seedField),
      h('div', 'other-task', field(words.task, tasks), button(text.paste.open, moveOn)),
      hashLine,
    );
  }

  function takeFile(file: File | undefined): void {
    if (file) void openFile(game, file, task.id);
  }

  const leaving = new AbortController();
  const back = (): void =>
    game.router.cameFrom() ? game.router.back() : game.router.go(CODE_ADDRESS);
  const flyButton = button(words.fly, fly, 'primary');
  flyButton.title = words.keys;
  const flyManyButton = button(words.flyMany(TEST.sites), flyMany);
  const turnButton = button(
    '',
    () => turnTo(screen.dataset.side === 'code' ? 'flight' : 'code'),
    'quiet turn-over',
  );
  const options = moreOptions();
  const more = button(
    text.share.more,
    () => {
      options.hidden = !options.hidden;
      more.ariaExpanded = String(!options.hidden);
    },
    'quiet',
  );
  more.ariaExpanded = 'false';
  const share = button(
    text.share.action,
    () => sharePilot(game, program(), { by, holder: actions }),
    'quiet',
  );
  const actions = h(
    'div',
    'stack code-actions cover',
    h(
      'div',
      'row',
      h('div', 'row', flyButton, flyManyButton),
      h('div', 'row', turnButton, lesson.hintButton, share, more),
    ),
    options,
  );
  const screen = h(
    'section',
    { class: 'code-screen', 'data-screen': 'code', 'aria-labelledby': 'screen-title' },
    h('header', 'cover', iconButton(ICONS.back, text.back, back), lesson.heading),
    h('div', 'writing cover', lesson.brief, editor.element, faultLine),
    actions,
    flightView.element,
    h(
      'div',
      { class: 'findings cover', tabindex: 0, role: 'group', 'aria-label': words.flight },
      findings.plot,
      sites.element,
      reward,
      findings.printed,
      findings.readings,
    ),
  );

  turnTo('code');
  game.screens.show(screen, back);
  // The brief is to be read first.
  lesson.heading.querySelector('h1')?.focus();
  flightView.showStart(mission.setup(seed));
  return {
    hasOwnScene: true,
    flight: flightView.flight,
    takeFiles: ([file]) => takeFile(file),
    leave() {
      for (const each of [flying, testing, leaving]) each.abort();
      game.notices.dismiss('replaced');
      editor.destroy();
      game.stage.stop();
    },
  };
}

function senderNote(voice: Voice, { name, by }: Opening): string {
  return by === undefined
    ? ''
    : [name, by && voice.text.share.sent(senderName(voice, by))].filter(Boolean).join(' · ');
}
