// #/paste: a place to paste a link or progress, or to choose a file. An installed app has no address bar.

import type { Game } from '../game/game.ts';
import { addressIn } from '../navigation/pasted.ts';
import type { Page, ShowPage } from '../navigation/router.ts';
import { pickFile } from '../platform/files.ts';
import { refusalText } from '../play/links.ts';
import { InputError } from '../replay/errors.ts';
import { holdsFile } from '../replay/json.ts';
import { h } from '../ui/dom.ts';
import { panel } from '../ui/screens.ts';
import { optionRow } from './message.ts';
import { openFile } from './open-file.ts';

export function pasteRoute(game: Game): ShowPage {
  return () => pastePage(game);
}

function pastePage(game: Game): Page {
  const { text } = game.locale;
  const words = text.paste;
  const field = h('input', {
    type: 'text',
    'aria-label': words.about,
    placeholder: words.here,
    autocapitalize: 'none',
    spellcheck: 'false',
  });
  const complaint = h('p', { role: 'alert' });
  const back = (): void => game.router.back();

  function open(): void {
    const pasted = field.value.trim();
    try {
      if (holdsFile(pasted)) void openFile(game, new File([pasted], words.text));
      else game.router.go(addressIn(pasted));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      complaint.textContent = refusalText(game.locale, error).join(' ');
    }
  }
  field.addEventListener('keydown', ({ key }) => key === 'Enter' && open());

  const actions = optionRow([
    { label: words.open, choose: open },
    { label: words.chooseFile, choose: () => pickFile((file) => void openFile(game, file)) },
    { label: text.back, choose: back },
  ]);
  game.screens.show(
    panel('paste', '', words.title, h('div', 'copy-box', field), complaint, actions),
    back,
  );
  return {};
}
