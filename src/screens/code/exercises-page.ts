// #/code: the exercises, the missions with the medals that pilots have won, and the player's pilots.

import './exercises-page.css';
import type { Task } from '../../exercises/tasks.ts';
import type { Game } from '../../game/game.ts';
import { RUN_MISSION } from '../../modes/modes.ts';
import { codeAddress } from '../../navigation/addresses.ts';
import type { Page } from '../../navigation/router.ts';
import { pickFile } from '../../platform/files.ts';
import { autopilotPatch, type PilotAward } from '../../progress/patches.ts';
import { pilotStoreOf, type StoredPilot } from '../../storage/pilot-store.ts';
import { button, h, link, type Child } from '../../ui/dom.ts';
import { checklistRow, fold, section } from '../../ui/forms.ts';
import { icon, iconButton, ICONS, named } from '../../ui/icons.ts';
import { medal } from '../../ui/medals.ts';
import { patchAddress, patchPicture, patchProgress } from '../../views/rewards/patch.ts';
import { showFullPage } from '../full-page.ts';
import { openFile } from '../open-file.ts';
import { taskGroups } from './task-choice.ts';
import { knownTask, taskName, type Voice } from './wording.ts';

const TICK_ICON = 'm5 13 4 4L19 7';

export function exercisesPage(game: Game, voice: Voice): Page {
  const { words, text } = voice;
  const awards = pilotStoreOf(game).awards();
  const awardOn = ({ mission }: Task): PilotAward['award'] | undefined =>
    awards.find((each) => each.mission === mission.id)?.award;
  const [exercises, ...missions] = taskGroups(game, voice);
  const next = exercises?.tasks.find((task) => !awardOn(task));

  function row(task: Task, at: number): HTMLElement {
    const award = awardOn(task);
    const mark: Child =
      award === 'passed'
        ? h('span', 'ticked', icon(TICK_ICON), h('span', 'unseen', words.passed))
        : award && medal(voice, award);
    const item = checklistRow(codeAddress(task.id), taskName(voice, task), mark);
    if (task.exercise) item.prepend(h('i', '', String(at + 1)));
    item.classList.toggle('primary', task === next);
    return item;
  }

  const patch = autopilotPatch(awards);
  const patchLink = named(
    h('a', { class: 'autopilot-patch', href: patchAddress(patch) }, patchPicture(patch)),
    `${text.patches.autopilot} ${patchProgress(voice, patch)}`,
  );
  const others = missions.map(({ name, tasks }) =>
    tasks.length === 1 && tasks[0] ? row(tasks[0], 0) : fold(ICONS.medal, name, ...tasks.map(row)),
  );
  showFullPage(
    game,
    { name: 'exercises', title: words.title },
    h(
      'div',
      'stack',
      checklistRow('#/train', words.train.title, words.train.noCode),
      section(words.list.exercises, h('div', 'checklist', ...(exercises?.tasks.map(row) ?? []))),
    ),
    section(words.list.missions, h('div', 'checklist', ...others)),
    h(
      'div',
      'stack',
      patchLink,
      pilotList(game, voice),
      h(
        'div',
        'row',
        button(words.openFile, () => pickFile((file) => void openFile(game, file))),
        link(words.class.title, '#/class'),
      ),
    ),
  );
  return {};
}

function pilotList(game: Game, voice: Voice): HTMLElement {
  const { words, text } = voice;
  const store = pilotStoreOf(game);
  const list = h('div', { class: 'checklist', tabindex: -1 });
  const element = section(words.list.pilots, list);

  function row(pilot: StoredPilot): HTMLElement {
    const task = knownTask(pilot.task);
    const taskTitle = task ? taskName(voice, task) : words.pilot;
    const name = pilot.name || taskTitle;
    function remove(): void {
      store.remove(pilot.key);
      show();
      list.focus();
      game.notices.show('pilot', words.removed(name), {
        accept: () => (store.merge([pilot]), show()),
        acceptLabel: words.undo,
        declineLabel: words.ok,
      });
    }
    const address = codeAddress(task?.id ?? RUN_MISSION.id, { pilot: pilot.key });
    return h(
      'div',
      'own-pilot',
      checklistRow(address, name, pilot.name && taskTitle),
      iconButton(ICONS.close, text.friends.remove(name), remove),
    );
  }

  function show(): void {
    list.replaceChildren(...store.list().map(row));
    element.hidden = store.list().length === 0;
  }
  show();
  return element;
}
