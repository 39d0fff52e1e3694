// #/logbook: all that the player has earned, and the way to their flights and their files.

import './logbook.css';
import type { Game } from '../../game/game.ts';
import type { ShowPage } from '../../navigation/router.ts';
import { pickFile } from '../../platform/files.ts';
import { autopilotPatch, patchesOf, type Patch } from '../../progress/patches.ts';
import { streakAt } from '../../progress/records.ts';
import { pilotStoreOf } from '../../storage/pilot-store.ts';
import { button, h, link } from '../../ui/dom.ts';
import { section } from '../../ui/forms.ts';
import { paintPicker } from '../../views/rewards/paints.ts';
import { patchAddress, patchPicture, patchProgress } from '../../views/rewards/patch.ts';
import { journeyLink, tally } from '../../views/rewards/tally.ts';
import { showFullPage } from '../full-page.ts';
import { openFile } from '../open-file.ts';
import { exportLogbook } from './transfer.ts';

/** Between one new patch's landing and the next. */
const STAMP_MS = 180;

export async function logbookRoute(game: Game): Promise<ShowPage> {
  const { records } = await game.progress.sync();
  return () => {
    const { text, format } = game.locale;
    const words = text.logbook;
    const patches = [...patchesOf(records), autopilotPatch(pilotStoreOf(game).awards())];
    const streak = streakAt(records, game.now());
    const days = streak > 1 && text.daily.streak(format.number(streak));
    const files = h(
      'div',
      'row',
      link(words.flights, '#/flights'),
      button(words.export, () => exportLogbook(game)),
      button(words.import, () => pickFile((file) => void openFile(game, file))),
    );
    showFullPage(
      game,
      { name: 'logbook', title: words.title },
      tally(game.locale, records, days),
      patchBoard(game, patches),
      section(text.paint.title, paintPicker(game, patches)),
      h(
        'div',
        'stack',
        journeyLink(game.locale, records),
        files,
        h('small', '', words.onThisDevice),
      ),
    );
    return { reopensAtMidnight: true };
  };
}

/** Those that the player has yet to see here land one by one, as they do after an import. */
function patchBoard({ locale, settings, feedback }: Game, patches: Patch[]): HTMLElement {
  const { learned } = settings.current;
  const markOf = ({ id, level }: Patch): string => `patch/${id}/${level}`;
  const unseen = patches.filter(
    (each) => each.level !== 'locked' && !learned.includes(markOf(each)),
  );
  for (const patch of unseen) settings.learn(markOf(patch));
  if (unseen.length > 0) feedback.celebrate('patch');
  const links = patches.map((patch) => {
    const { id, level } = patch;
    const name = locale.text.patches[id];
    const note =
      level === 'locked'
        ? h('small', '', patchProgress(locale, patch))
        : h('small', 'unseen', locale.text.patch.levels[level]);
    const style = unseen.includes(patch) ? 'stamped' : undefined;
    const item = h(
      'a',
      { href: patchAddress(patch), class: style },
      patchPicture(patch),
      name,
      ' ',
      note,
    );
    item.style.setProperty('--after', `${STAMP_MS * unseen.indexOf(patch)}ms`);
    return item;
  });
  return h('div', 'patches', ...links);
}
